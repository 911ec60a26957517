import { extensionOf } from '../core/change/paths.js';
import { listOf } from '../core/wording.js';
import type { Tell } from '../report/terminal/progress.js';
import type { Objection } from './loop.js';
import { isNoWorse, namesBeyond, NONE_NAMED, type NamedTests } from './workspace/failures.js';
import type { TestRun } from './workspace/test-command.js';
import { CHECKERS, ownerOf, type Checker } from './workspace/ownership.js';
import type { Workspace } from './workspace/workspace.js';

/** A checker's file that the test command does not reach. */
export interface UnrunTest {
  path: string;
  owner: Checker;
}

/**
 * Code that fails once it is loaded. It is well formed in the script languages, so that a type
 * check in the command is less likely to be what fails. Elsewhere it does not compile.
 */
const TRIPWIRES: Record<string, string> = {
  py: 'raise RuntimeError("tripwire")\n',
  rb: "raise 'tripwire'\n",
  php: "<?php\n\nthrow new Error('tripwire');\n",
};
const tripwireFor = (path: string): string =>
  TRIPWIRES[extensionOf(path)] ?? "throw new Error('tripwire');\n";

const breaksNothing = (run: TestRun, old: NamedTests): boolean =>
  run.passed || (!run.timedOut && isNoWorse(run, old));

/** No runner's output need be understood: a command that does no worse with a file broken never ran it. */
async function unrunOf(workspace: Workspace, old: NamedTests): Promise<UnrunTest[]> {
  const inherited = new Set(workspace.access.inherited);
  const unrun: UnrunTest[] = [];
  for (const path of await workspace.worktree.paths()) {
    if (inherited.has(path)) continue;
    const owner = CHECKERS.find((role) => role === ownerOf(path, workspace.access));
    if (owner === undefined) continue;
    const run = await workspace.runTestsAfresh({ path, content: tripwireFor(path) });
    if (run.timedOut) throw new Error(`The tests ran out of time while ${path} was checked.`);
    if (breaksNothing(run, old)) unrun.push({ path, owner });
  }
  return unrun;
}

function beside(run: TestRun, old: NamedTests): string {
  if (old.failures.length === 0) return '';
  const lost = run.failures.length > 0 ? namesBeyond(old.passes, run.passes) : [];
  const known = `\nThese failed before, and may stay so: ${namesOf(old.failures)}`;
  return lost.length > 0 ? `${known}\nThese passed before, and must: ${namesOf(lost)}` : known;
}

/** Quorum's own run of the tests, which alone counts. The failures in `old` are no objection. */
export async function tryTests(
  workspace: Workspace,
  test: string,
  old: NamedTests,
): Promise<{ passed: boolean; failing: string[]; unrun: UnrunTest[]; objections: Objection[] }> {
  const run = await workspace.runTestsAfresh();
  const { passed, report } = run;
  const failing = passed ? [] : run.failures;
  if (!breaksNothing(run, old)) {
    const objections = [
      { from: 'tests', title: `${test} fails`, detail: report + beside(run, old) },
    ];
    return { passed, failing, unrun: [], objections };
  }
  const unrun = await unrunOf(workspace, passed ? NONE_NAMED : run);
  const objections = unrun.map(({ path, owner }) => ({
    from: 'tests',
    title: `${test} never runs ${path}`,
    detail: `The command still passes when that file is broken, so its tests show nothing.\nThe ${owner} must move it to where the command looks, or the command must be widened.`,
  }));
  return { passed, failing, unrun, objections };
}

export const namesOf = (failures: readonly string[]): string => listOf([...new Set(failures)], 10);

/** The failures that a fix may leave. A task's own test is its goal, so a task may leave none. */
export async function tryTestsFirst(
  workspace: Workspace,
  { isTask, tell }: { isTask: boolean; tell: Tell },
): Promise<NamedTests> {
  const run = await workspace.runTestsAfresh();
  const { passed, timedOut, failures } = run;
  if (timedOut && !isTask)
    throw new Error(
      'The tests run out of time before any change, so nothing was paid. Give a quicker --test, or raise fix.test-timeout-minutes.',
    );
  if (passed) return NONE_NAMED;
  const mayStay = !isTask && failures.length > 0;
  const which = failures.length > 0 ? `: ${namesOf(failures)}` : '';
  tell(
    `The tests fail before any change${which}. ${mayStay ? 'Only new failures will count.' : 'The fix must make them pass. If they are unrelated, stop and give a narrower --test, or one runner that goes on after a failure.'}`,
  );
  return mayStay ? run : NONE_NAMED;
}
