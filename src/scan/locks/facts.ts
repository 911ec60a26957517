import type { Lock } from './lock.js';
import { compareVersions, detailsOf, releasesOf, stepsBetween } from './releases.js';
import type { Release, Step } from './releases.js';

/** In the order of reading: the alarming ones first. */
const KINDS = [
  'hash changed, version did not',
  'hash vanished, version did not',
  'source changed',
  'source',
  'no hash',
  'new install script',
  'hash added, version unchanged',
  'added',
  'removed',
  'upgraded',
  'downgraded',
  'some hashes dropped, version unchanged',
  'dependencies changed',
  'placement changed',
  'other fields',
  'outside the packages',
] as const;

type Fact = readonly [kind: (typeof KINDS)[number], text: string];

/** Fields that describe a release, and so are expected to come with a new one. */
const DESCRIPTIVE =
  /^(license|description|homepage|keywords|authors|funding|support|time|engines|cpu|os|libc|dev|optional|devOptional|peer|peerDependencies|peerDependenciesMeta|transitivePeerDependencies|python-versions|extras|category|groups|require-dev|suggest|conflict)[.:]|^(languageName: node|linkType: hard|type: library|notification-url: https:\/\/packagist\.org\/downloads\/)$/;

const NONE: ReadonlySet<string> = new Set();

const without = (items: Iterable<string>, others: Pick<Set<string>, 'has'>): string[] =>
  [...items].filter((item) => !others.has(item)).sort();

const edits = (before: ReadonlySet<string>, after: ReadonlySet<string>): string[] => [
  ...without(before, after).map((item) => `-${item}`),
  ...without(after, before).map((item) => `+${item}`),
];

const about = (kind: Fact[0], { label }: Release, items: string[]): Fact[] =>
  items.length === 0 ? [] : [[kind, `${label}: ${items.join('; ')}`]];

function hashFacts(before: Release, after: Release): Fact[] {
  const lost = without(before.hashes, after.hashes).length > 0;
  const gained = without(after.hashes, before.hashes).length > 0;
  // An untouched copy keeps the old hash in the set, and must not cover for an edited one.
  const replaced = after.hashesByCopy.some(
    (hashes) => hashes.length > 0 && !hashes.some((hash) => before.hashes.has(hash)),
  );
  if ((lost && gained) || (replaced && before.hashes.size > 0))
    return [['hash changed, version did not', after.label]];
  if (after.hasUnhashedCopy && (lost || !before.hasUnhashedCopy)) {
    return [['hash vanished, version did not', after.label]];
  }
  if (gained) return [['hash added, version unchanged', after.label]];
  return lost ? [['some hashes dropped, version unchanged', after.label]] : [];
}

function sourceFacts(before: Release | undefined, after: Release): Fact[] {
  const fresh = without(after.sources.keys(), before?.sources ?? NONE);
  const facts = fresh.flatMap((location): Fact[] => {
    const concern = after.sources.get(location);
    return concern ? [['source', `${after.label}: ${concern}: ${location}`]] : [];
  });
  // Spelling out the usual registry changes nothing.
  if (before === undefined || (before.sources.size === 0 && facts.length === 0)) return facts;
  const [from, to] = [before, after].map(
    ({ sources }) => [...sources.keys()].sort().join(' and ') || 'the default',
  );
  return from === to ? facts : [['source changed', `${after.label}: ${from} -> ${to}`], ...facts];
}

function newReleaseFacts(before: Release | undefined, after: Release, hashed: boolean): Fact[] {
  const names = ({ edges }: Release): Set<string> =>
    new Set([...edges].map((edge) => edge.split(' ', 1).join('')));
  const details = edits(before?.details ?? NONE, after.details).filter(
    (edit) => !DESCRIPTIVE.test(edit.slice(1)),
  );
  const facts = about('other fields', after, details);
  if (after.hasUnhashedCopy && (before ? !before.hasUnhashedCopy : hashed)) {
    facts.push(['no hash', after.label]);
  }
  if (before === undefined) return [...facts, ['added', after.label]];
  const kind = compareVersions(before.version, after.version) > 0 ? 'downgraded' : 'upgraded';
  const needs = without(names(after), names(before));
  const note = needs.length > 0 ? ` (now needs ${needs.join(', ')})` : '';
  return [...facts, [kind, `${after.name} ${before.version} -> ${after.version}${note}`]];
}

/** `moves` maps an exact edge to what it becomes when its target changes version. */
function sameReleaseFacts(before: Release, after: Release, moves: Map<string, string>): Fact[] {
  const followed = [...before.edges].map((edge) => {
    const moved = moves.get(edge);
    return moved !== undefined && after.edges.has(moved) ? moved : edge;
  });
  return [
    ...hashFacts(before, after),
    ...about('dependencies changed', after, edits(new Set(followed), after.edges)),
    ...about('placement changed', after, edits(before.places, after.places)),
    ...about('other fields', after, edits(before.details, after.details)),
  ];
}

const moveOf = ({ before, after }: Step): [string, string][] =>
  before && after ? [[`${before.name} ${before.version}`, `${after.name} ${after.version}`]] : [];

/** What differs between two locks, one line a fact. */
export function factsBetween(base: Lock, head: Lock): string[] {
  const steps = stepsBetween(releasesOf(base), releasesOf(head));
  const moves = new Map(steps.flatMap(moveOf));
  const hashed = head.packages.some(({ hashes }) => hashes.length > 0);
  const facts = steps.flatMap(({ before, after }): Fact[] => {
    if (after === undefined) return before ? [['removed', before.label]] : [];
    const script: Fact[] =
      after.installScript && !before?.installScript ? [['new install script', after.label]] : [];
    return [
      ...sourceFacts(before, after),
      ...script,
      ...(before?.label === after.label
        ? sameReleaseFacts(before, after, moves)
        : newReleaseFacts(before, after, hashed)),
    ];
  });
  const outside = edits(new Set(detailsOf(base.rest)), new Set(detailsOf(head.rest)));
  const all = [...facts, ...outside.map((edit): Fact => ['outside the packages', edit])];
  return KINDS.flatMap((kind) => {
    const lines = all.filter(([each]) => each === kind).map(([, text]) => `${kind}: ${text}`);
    return kind === 'outside the packages' ? lines : lines.sort();
  });
}
