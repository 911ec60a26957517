// A case as the backtest takes it, whether it was found in the history or listed in a file.
import { Ajv } from 'ajv';
import { Type, type Static } from 'typebox';
import { parse } from 'yaml';
import { SEVERITY, type Severity } from '../../core/findings/finding.js';
import { PROFILES, type Profile } from '../../core/policy.js';
import { FLAG, orNull, TEXT } from '../../core/schema.js';
import { messageOf, SetupError } from '../../core/setup-error.js';
import { listOf } from '../../core/wording.js';
import { isDay } from '../day.js';

/** What a review of the case should find. */
export interface Defect {
  id: string;
  note: string;
  path: string | null;
  severity: Severity | null;
}

export type Files = Record<string, string>;

export interface Subject {
  id: string;
  repo: string | null;
  /** Null for the subject of the head commit. */
  title: string | null;
  date: string | null;
  outcome: 'broke' | 'held';
  /** How it was found. */
  source: string | null;
  fixedBy: string | null;
  /** Empty for a regression that a model has yet to confirm and describe. */
  defects: Defect[];
  code: { base: string; head: string } | { before: Files; pushes: Files[] };
  issue: string | null;
  profile: Profile | null;
}

const COMMIT_ID = '^[\\da-f]{7,64}$';
const COMMIT = Type.String({ pattern: COMMIT_ID });
const FILES = Type.Record(TEXT, TEXT);
const COMMENT = Type.Object({
  note: TEXT,
  path: Type.Optional(orNull(TEXT)),
  severity: Type.Optional(SEVERITY),
});

const ENTRY = Type.Partial(
  Type.Object({
    id: Type.String({ minLength: 1, maxLength: 100 }),
    repo: Type.String({ pattern: '^\\w[\\w.-]*/[\\w.-]+$' }),
    base: COMMIT,
    head: COMMIT,
    title: TEXT,
    date: Type.String({ pattern: '^\\d{4}-\\d\\d-\\d\\d' }),
    outcome: Type.Enum(['broke', 'held']),
    source: orNull(TEXT),
    fixedBy: orNull(COMMIT),
    comments: Type.Array(COMMENT),
    before: FILES,
    pushes: Type.Array(FILES, { minItems: 1 }),
    stops: FLAG,
    issue: TEXT,
    profile: Type.Enum(PROFILES),
  }),
);
type Entry = Static<typeof ENTRY>;

export function subjectOf(entry: Entry, index: number): Subject {
  const { base, head, before = {}, pushes, comments = [], fixedBy = null } = entry;
  const code = pushes ? { before, pushes } : base && head ? { base, head } : null;
  const id = entry.id ?? head?.slice(0, 10);
  if (!code || !id) throw new Error(`case ${index + 1} needs base and head, or id and pushes`);
  const broke = entry.stops ?? (comments.length > 0 || fixedBy !== null);
  const outcome = entry.outcome ?? (broke ? 'broke' : 'held');
  if (outcome === 'broke' && comments.length === 0 && fixedBy === null)
    throw new Error(`${id} broke, so it needs fixedBy or comments`);
  const defects = (outcome === 'broke' ? comments : []).map(
    ({ note, path = null, severity = null }, at) => ({ id: `L${at + 1}`, note, path, severity }),
  );
  const { repo = null, title = null, source = null, issue = null, profile = null } = entry;
  const date = entry.date?.slice(0, 10) ?? null;
  if (date !== null && !isDay(date)) throw new Error(`the date of ${id} is no day`);
  return { id, repo, title, date, outcome, source, fixedBy, defects, code, issue, profile };
}

/** A list in JSON or YAML, or what `--list --json` printed. */
export function parseCases(path: string, text: string): Subject[] {
  const ajv = new Ajv();
  const isList = ajv.compile<Entry[]>(Type.Array(ENTRY, { minItems: 1 }));
  try {
    const data: unknown = parse(text);
    const list = typeof data === 'object' && data !== null && 'cases' in data ? data.cases : data;
    if (!isList(list)) {
      const errors = ajv.errorsText(isList.errors?.slice(0, 1), { dataVar: 'cases' });
      throw new Error(errors.replace(`match pattern "${COMMIT_ID}"`, 'be a commit id'));
    }
    const subjects = list.map(subjectOf);
    const twice = subjects.find(({ id }, at) => subjects.findIndex((each) => each.id === id) < at);
    if (twice) throw new Error(`two cases have the id ${twice.id}`);
    return subjects;
  } catch (error) {
    throw new SetupError(`${path} is no list of cases: ${messageOf(error)}.`);
  }
}

/** A change that several fixes point to would count several times. The first of them stands. */
export function onceEach(subjects: readonly Subject[]): Subject[] {
  const changes = subjects.map(({ id, code }) => ('head' in code ? code.base + code.head : id));
  return subjects.filter((_, at) => changes.indexOf(changes[at] ?? '') === at);
}

export interface Selection {
  only?: string[] | undefined;
  broke?: number | undefined;
  held?: number | undefined;
  shard?: { index: number; of: number } | undefined;
}

/** The first few of each outcome, and then one shard's share of those. */
export function choose(all: readonly Subject[], choice: Selection): Subject[] {
  const { only, shard = { index: 1, of: 1 } } = choice;
  const unknown = only?.filter((id) => !all.some((each) => each.id === id)) ?? [];
  if (unknown.length > 0)
    throw new SetupError(`There is no case ${listOf(unknown)}. --list shows the ids.`);
  const named = all.filter(({ id }) => only?.includes(id) ?? true);
  return (['broke', 'held'] as const)
    .flatMap((kind) => named.filter(({ outcome }) => outcome === kind).slice(0, choice[kind]))
    .filter((_, at) => at % shard.of === shard.index - 1);
}
