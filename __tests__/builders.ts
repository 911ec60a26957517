import { createHash } from 'node:crypto';
import { structuredPatch } from 'diff';
import { defaultPolicy } from '../src/core/policy.js';
import { splitLines } from '../src/core/change/tree.js';

/** Every blob and state that a test has built, by id, as a repository would hold them. */
const objects = new Map();

function store(value) {
  const id = createHash('sha1')
    .update(typeof value === 'string' ? value : JSON.stringify(value))
    .digest('hex');
  objects.set(id, value);
  return id;
}

const entry = (path, text, kind = 'file') => ({ path, kind, oid: store(text) });

function hunksOf(before, after) {
  return structuredPatch('a', 'b', before, after, '', '', { context: 3 }).hunks.map((hunk) => {
    let [base, head] = [hunk.oldStart, hunk.newStart];
    const kinds = { '+': 'added', '-': 'removed', ' ': 'context' };
    const lines = hunk.lines
      .filter((line) => line[0] in kinds)
      .map((line) => ({
        kind: kinds[line[0]],
        text: line.slice(1).replace(/\r$/, ''),
        baseLine: line[0] === '+' ? null : base++,
        headLine: line[0] === '-' ? null : head++,
      }));
    return { heading: '', lines };
  });
}

/** A changed file from its text before and after; null where it does not exist. */
export const aFile = (path, before, after, overrides = {}) => ({
  path,
  status: before === null ? 'added' : after === null ? 'deleted' : 'modified',
  base: before === null ? null : entry(path, before),
  head: after === null ? null : entry(path, after),
  binary: null,
  remarks: [],
  hunks: hunksOf(before ?? '', after ?? ''),
  ...overrides,
});

export const someLines = (amount, stem = 'value') =>
  Array.from({ length: amount }, (_, index) => `const ${stem}${index} = ${index};\n`).join('');

export const aChange = (...files) => ({ baseSha: 'b'.repeat(40), headSha: 'a'.repeat(40), files });

/** A tree in memory, from paths and their text. */
export const aTree = (files) => ({
  list: async () =>
    Object.keys(files)
      .sort()
      .map((path) => entry(path, files[path])),
  read: async (path) => (Object.hasOwn(files, path) ? files[path] : null),
  async grep({ patterns, literal, wholeWords, within = () => true, limit }) {
    const sources = patterns.map((each) => (literal ? each.replace(/\W/g, '\\$&') : each));
    const wanted = new RegExp(wholeWords ? `\\b(?:${sources.join('|')})\\b` : sources.join('|'));
    const matches = Object.keys(files)
      .sort()
      .filter(within)
      .flatMap((path) => splitLines(files[path]).map((text, i) => ({ path, line: i + 1, text })))
      .filter(({ text }) => wanted.test(text));
    return { matches: matches.slice(0, limit), truncated: matches.length > limit };
  },
});

/** The change and both trees, from the files before and the files that differ after. */
export function aChangeOf(before, changes) {
  const after = Object.fromEntries(
    Object.entries({ ...before, ...changes }).filter(([, text]) => text !== null),
  );
  const files = Object.keys(changes).map((path) =>
    aFile(path, before[path] ?? null, changes[path]),
  );
  return { change: aChange(...files), trees: { base: aTree(before), head: aTree(after) } };
}

/** The same with true commit ids, and an archive that reaches every state built this way. */
export function aPush(before, changes) {
  const { change, trees } = aChangeOf(before, changes);
  const commits = { baseSha: store([before]), headSha: store([before, changes]) };
  const textOf = (side) => (side ? objects.get(side.oid) : null);
  const archive = {
    open: async ({ headSha }) => aPush(...objects.get(headSha)),
    compare: async (pairs) =>
      pairs.map((pair) => aFile(pair.path, textOf(pair.base), textOf(pair.head), pair)),
  };
  return { change: { ...change, ...commits }, trees, archive };
}

export const aPolicy = (overrides = {}) => ({ ...defaultPolicy(overrides.profile), ...overrides });

export const someRules = (policy = {}, overrides = {}) => ({
  policy: aPolicy(policy),
  problems: [],
  guidelines: [],
  isGenerated: () => false,
  ...overrides,
});

export const someRequirements = (text = 'Add a discount to the total.', overrides = {}) => ({
  sources: [{ kind: 'linked-issue', label: '#1', url: null, title: 'Discounts', text }],
  partial: false,
  authorsNote: '',
  unreadable: [],
  lacking: null,
  ...overrides,
});

/** As a reviewer reports it. */
export const aReportedFinding = (overrides = {}) => ({
  path: 'src/total.js',
  line: 2,
  side: 'head',
  quote: 'return price - discount;',
  severity: 'high',
  category: 'logic',
  title: 'The total can fall below zero',
  explanation: 'A discount larger than the price gives a negative total, which is then charged.',
  clearsWhen: 'The total is never below zero.',
  suggestion: '',
  ...overrides,
});

export const aFinding = (overrides = {}) => ({
  ...aReportedFinding(),
  id: 'Q1',
  origin: 'reviewer',
  sources: ['code'],
  endLine: overrides.line ?? 2,
  status: 'open',
  statusReason: null,
  verification: { outcome: 'confirmed', reason: 'Nothing bounds it.', reportedSeverity: 'high' },
  gating: true,
  late: false,
  dispute: null,
  ...overrides,
});

/** As the ledger holds it, from the fields that a result shows. */
export function aRememberedFinding(overrides = {}) {
  const { id, status, statusReason, gating, dispute, ...report } = aFinding(overrides);
  return {
    ...{ id, state: status === 'dismissed' ? 'refuted' : status, reason: statusReason },
    ...{ gating, dispute, fixedBy: [], changedIn: 1, openIn: [] },
    ...{ requirementsDigest: 'b1', files: 'f1', checkedAgainst: 'c1' },
    places: [{ ...report, stands: true, pin: null, raisedAt: null, restsOn: null }],
  };
}
