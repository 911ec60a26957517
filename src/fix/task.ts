import { parse } from 'yaml';
import { matchPaths, type PathTest } from '../core/change/paths.js';
import type { Requirements } from '../core/requirements.js';
import { messageOf, SetupError } from '../core/setup-error.js';

/** Work with a start, a scope and an end. */
export interface Task {
  goal: string;
  read: string[];
  scope: string[];
  /** The shell command that must pass. */
  test: string;
}

const EXAMPLE = `goal: A discount larger than the price gives a total of zero.
read: [src/total.js]
scope: [src/total.js]
test: npm test`;

class VagueTask extends SetupError {
  override readonly example = EXAMPLE;
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');
const listOf = (value: unknown): string[] =>
  (Array.isArray(value) ? (value as unknown[]) : [value]).map(textOf).filter(Boolean);

/** Brackets stand for themselves, as in `app/[id]/page.tsx`. */
const matchOne = (pattern: string): PathTest => matchPaths([pattern.replace(/[[\]]/g, '\\$&')]);

/** A path or pattern as git would name it. */
export const fromRoot = (pattern: string): string => pattern.replace(/^\.?\//, '');

/**
 * The last pattern that matches decides. Unlike in a .gitignore, one that grants starts at the
 * root, and one that excludes also works inside a folder that was granted whole.
 */
export function matchBounds(patterns: readonly string[]): PathTest {
  const rules = patterns.map((pattern) => {
    const grants = !pattern.startsWith('!');
    return { grants, matches: matchOne(grants ? `/${fromRoot(pattern)}` : pattern.slice(1)) };
  });
  return (path) => rules.findLast(({ matches }) => matches(path))?.grants ?? false;
}

/** A bare name that stands only deeper down is more likely a slip than a new file at the root. */
function misplaced(pattern: string, paths: readonly string[]): string[] {
  if (pattern.startsWith('!') || paths.some(matchBounds([pattern]))) return [];
  const deeper = paths.find(matchOne(pattern));
  return deeper === undefined
    ? []
    : [
        `"scope" names ${pattern}, which is not at the project's root: give a whole path such as ${deeper}, **/${pattern} for any depth, or ./${pattern} for a new one`,
      ];
}

/** What keeps a start and a scope from being usable, among the project's `paths`. */
export function boundsFaults(
  { read, scope }: Pick<Task, 'read' | 'scope'>,
  paths: readonly string[],
): string[] {
  const everything =
    matchBounds(scope)('any/where.at-all') || scope.some((each) => /^[./]+$/.test(each));
  return [
    ...(read.length === 0 ? ['"read" must say what to read first'] : []),
    ...read
      .filter((pattern) => !paths.some(matchBounds([pattern])))
      .map((pattern) => `"read" names ${pattern}, which is not in the project`),
    ...scope
      .filter((pattern) => pattern.split('/').includes('..'))
      .map((pattern) => `"scope" names ${pattern}, but paths start at the project's root`),
    ...scope.flatMap((pattern) => misplaced(pattern, paths)),
    ...(scope.length === 0 || everything
      ? ['"scope" must name the files or folders that may be touched, and not everything']
      : []),
  ];
}

/** `test` is the command from a flag, and `usualTest` the policy's. */
export function parseTask(
  name: string,
  text: string,
  {
    paths,
    test,
    usualTest,
  }: { paths: readonly string[]; test: string | undefined; usualTest: string | null },
): Task {
  let written: unknown;
  try {
    written = parse(text, { logLevel: 'error' });
  } catch (error) {
    throw new VagueTask(`${name} is not valid YAML: ${messageOf(error).split('\n')[0] ?? ''}`);
  }
  const fields: Record<string, unknown> =
    typeof written === 'object' && !Array.isArray(written) ? { ...written } : {};
  const task = {
    goal: textOf(fields.goal),
    read: listOf(fields.read),
    scope: listOf(fields.scope),
    test: test ?? (textOf(fields.test) || (usualTest ?? '')),
  };
  const faults = [
    ...Object.keys(fields)
      .filter((key) => !(key in task))
      .map((key) => `"${key}" is no key of a task`),
    ...(task.goal === '' ? ['"goal" must say what is to be true afterwards'] : []),
    ...boundsFaults(task, paths),
    ...(task.test === '' ? ['"test" must give the command that ends it'] : []),
  ];
  if (faults.length > 0) throw new VagueTask(`${name} cannot be worked on: ${faults.join('; ')}.`);
  return task;
}

/** The goal binds the fix as an issue binds a pull request. */
export const requirementsOf = ({ goal }: Pick<Task, 'goal'>): Requirements => ({
  sources: [{ kind: 'file', label: 'the task', url: null, title: '', text: goal }],
  partial: false,
  authorsNote: 'Tests written by independent checkers come with the fix, and are in scope.',
  unreadable: [],
  lacking: null,
});
