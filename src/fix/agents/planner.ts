import { Type, type Static } from 'typebox';
import { READING_TOOLS, readingRunners } from '../../agent/tools.js';
import { extensionOf, isTestPath } from '../../core/change/paths.js';
import type { Tree } from '../../core/change/tree.js';
import { groupBy } from '../../core/group.js';
import { listOf } from '../../core/wording.js';
import { concealSecrets } from '../../scan/secrets/conceal.js';
import { promptFor, roleBlockFor, textSection } from '../prompts.js';
import { boundsFaults, matchBounds } from '../task.js';
import type { Checker } from '../workspace/ownership.js';
import type { AgentRunner } from './runner.js';
import { STRICT } from '../../core/schema.js';

const BOUNDS = Type.Object(
  {
    read: Type.Array(Type.String({ description: 'A path.' }), {
      description: 'Files to read first.',
    }),
    scope: Type.Array(Type.String({ description: "A path or a glob, from the project's root." }), {
      description: 'What the engineer may write.',
    }),
  },
  STRICT,
);

type Bounds = Static<typeof BOUNDS>;

/** Has the planner, which holds no tool that writes, propose a start and a scope for `goal`. */
export async function proposeBounds(
  goal: string,
  project: Tree,
  runner: AgentRunner,
): Promise<Bounds> {
  const change = { baseSha: '', headSha: '', files: [] };
  const view = await concealSecrets({
    change,
    trees: { base: project, head: project },
    texts: [goal],
  });
  const paths = (await project.list()).map(({ path }) => path);
  return runner.require<Bounds>({
    role: 'planner',
    system: promptFor('fixing'),
    shared: textSection('Task', view.mask(goal)),
    roleBlock: roleBlockFor('planner'),
    tools: [
      ...READING_TOOLS,
      { name: 'report_plan', description: 'Hands in the bounds.', inputSchema: BOUNDS },
    ],
    runners: readingRunners(view),
    reportTool: 'report_plan',
    maxTurns: runner.policy.limits.maxTurns,
    faults: (bounds) => boundsFaults(bounds, paths),
    sumUp: ({ scope }) => `may touch ${listOf(scope)}`,
  });
}

/** How test runners know their files. `%` stands for the checker's own prefix. */
const CONVENTIONS: [RegExp, (match: string) => string][] = [
  [/[._-](?:test|spec)\.\w+$/, (ending) => `test_%_*${ending}`],
  [/(?:Tests?|Spec)\.(?:java|kt|cs|php|swift|scala|groovy)$/, (ending) => `Test%*${ending}`],
  [/\.(?:py|rs|rb|[cm]?[jt]sx?|sh|lua|c|cpp)$/, (ending) => `test_%_*${ending}`],
];

const languageOf = (path: string): string =>
  extensionOf(path).replace(/^(?:[cm]?[jt]sx?|vue|svelte)$/, 'js');

function formOf(path: string): string | undefined {
  const [form] = CONVENTIONS.flatMap(([pattern, name]) => pattern.exec(path)?.map(name) ?? []);
  // A component's test needs JSX, whatever most tests are written in.
  return form?.replace(/\.([jt]s)x?$/, '.{$1,$1x}');
}

/**
 * Names for the checkers' files that the project's runner will find, and a test to learn from.
 * Among several languages, the one of the files within `bounds` decides.
 */
export function testNaming(
  paths: readonly string[],
  bounds: readonly string[],
): Record<Checker, string> & { example: string | null } {
  const languages = new Set(paths.filter(matchBounds(bounds)).map(languageOf));
  const tests = paths.filter((path) => isTestPath(path) && formOf(path) !== undefined);
  const related = tests.filter((path) => languages.has(languageOf(path)));
  const examples = groupBy(related.length > 0 ? related : tests, (path) => formOf(path) ?? '');
  // Fixtures and support files can outnumber the tests, but carry no test ending.
  const weight = ([form, own]: [string, string[]]) =>
    own.length * (/\*\.[^.]+$/.test(form) ? 1 : 1000);
  const [form, own] = [...examples].sort((a, b) => weight(b) - weight(a))[0] ?? ['test_%_*', []];
  const named = (prefix: string) =>
    form.replace('%', form.startsWith('Test') ? prefix : prefix.toLowerCase());
  return {
    'test-engineer': named('Service'),
    adversary: named('Security'),
    example: own.find((path) => /(?:^|\/)test_[^/]*$/.test(path)) ?? own[0] ?? null,
  };
}
