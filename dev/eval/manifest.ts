import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import type { Static } from 'typebox';
import { parse } from 'yaml';
import { PROFILES } from '../../src/core/policy.js';
import { messageOf, SetupError } from '../../src/core/setup-error.js';
import { DEFECT_CATEGORIES, isDefect, type Case, type Label } from './case.js';

const TEXT = { type: 'string' } as const;
// A borrowed clone has objects and no branches.
const COMMIT = { type: 'string', pattern: '^[\\da-f]{7,64}$' } as const;
const OPTIONAL_TEXT = { type: ['string', 'null'] } as const;
const LINE = { type: ['integer', 'null'] } as const;
const FILES = { type: 'object', additionalProperties: TEXT } as const;

const ENTRY = {
  type: 'object',
  properties: {
    id: { type: 'string', pattern: '^\\w[\\w.-]*$' },
    title: TEXT,
    issue: TEXT,
    profile: { enum: PROFILES },
    repo: TEXT,
    base: COMMIT,
    head: COMMIT,
    commit: COMMIT,
    kind: TEXT,
    risk: OPTIONAL_TEXT,
    before: FILES,
    pushes: { type: 'array', items: FILES, minItems: 1 },
    stops: { type: 'boolean' },
    comments: {
      type: 'array',
      items: {
        type: 'object',
        properties: {
          note: TEXT,
          category: TEXT,
          path: OPTIONAL_TEXT,
          from_line: LINE,
          to_line: LINE,
        },
        required: ['note'],
      },
    },
  },
} as const;

type Entry = Static<typeof ENTRY>;

const labelsOf = ({ comments = [] }: Entry): Label[] =>
  comments.map(({ note, category = 'Code Defect', path, from_line: from, to_line: to }, index) => ({
    id: `L${index + 1}`,
    note,
    category,
    path: path === undefined || path === '' ? null : path,
    lines: from ? [Math.min(from, to ?? from), Math.max(from, to ?? from)] : null,
  }));

function caseOf(entry: Entry, index: number): Case[] {
  const { id, repo, base, head, commit, before = {}, pushes } = entry;
  const { title = null, issue = null, profile = 'default', stops = null } = entry;
  const common = { title, issue, profile, stops, labels: labelsOf(entry) };
  if (id && pushes && stops !== null)
    return [{ ...common, id, set: 'planted', source: { before, pushes } }];
  if (id && repo && base && head && entry.comments)
    return [{ ...common, id, set: 'labelled', source: { repo, base, head } }];
  if (repo && commit) {
    if (entry.kind !== 'code' || entry.risk !== 'low') return [];
    const name = `good-${repo.replace(/^.*\//, '')}-${commit.slice(0, 7)}`;
    return [
      { ...common, id: name, set: 'good', source: { repo, base: `${commit}^`, head: commit } },
    ];
  }
  throw new Error(
    `entry ${index + 1} needs id, repo, base, head and comments; or repo and commit; or id, pushes and stops`,
  );
}

function checked(cases: Case[]): Case[] {
  if (cases.length === 0)
    throw new Error('it has none. A commit counts only with `kind: code` and `risk: low`');
  const twice = cases.find(({ id }, at) => cases.findIndex((other) => other.id === id) < at);
  if (twice) throw new Error(`two entries have the id ${twice.id}`);
  const labels = cases.flatMap(({ set, labels: own }) => (set === 'labelled' ? own : []));
  if (labels.length > 0 && !labels.some(isDefect))
    throw new Error(
      `no comment counts as a defect. Leave out \`category\`, or use ${DEFECT_CATEGORIES.join(' or ')}`,
    );
  return cases;
}

/** Reads a list of cases, in JSON or YAML. Of a list of commits it keeps the low-risk code changes. */
export function readManifest(path: string): Case[] {
  const ajv = new Ajv({ allowUnionTypes: true });
  const isManifest = ajv.compile<Entry[]>({ type: 'array', items: ENTRY });
  try {
    const data: unknown = parse(readFileSync(path, 'utf8'));
    if (!isManifest(data)) {
      const errors = ajv.errorsText(isManifest.errors, { dataVar: 'entries' });
      throw new Error(errors.replace(`match pattern "${COMMIT.pattern}"`, 'be a commit id'));
    }
    return checked(data.flatMap(caseOf));
  } catch (error) {
    throw new SetupError(`${path} is no manifest of cases: ${messageOf(error)}`);
  }
}
