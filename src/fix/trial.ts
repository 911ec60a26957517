import { extensionOf } from '../core/change/paths.js';
import type { Objection } from './loop.js';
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

/** No runner's output need be understood: a command that passes with a file broken never ran it. */
async function unrunOf(workspace: Workspace): Promise<UnrunTest[]> {
  const inherited = new Set(workspace.access.inherited);
  const unrun: UnrunTest[] = [];
  for (const path of await workspace.worktree.paths()) {
    if (inherited.has(path)) continue;
    const owner = CHECKERS.find((role) => role === ownerOf(path, workspace.access));
    if (owner === undefined) continue;
    const run = await workspace.runTestsAfresh({ path, content: tripwireFor(path) });
    if (run.timedOut) throw new Error(`The tests ran out of time while ${path} was checked.`);
    if (run.passed) unrun.push({ path, owner });
  }
  return unrun;
}

/** Quorum's own run of the tests, which alone counts, whatever any role says of them. */
export async function tryTests(
  workspace: Workspace,
  test: string,
): Promise<{ passed: boolean; unrun: UnrunTest[]; objections: Objection[] }> {
  const { passed, report } = await workspace.runTestsAfresh();
  if (!passed) {
    const objections = [{ from: 'tests', title: `${test} fails`, detail: report }];
    return { passed, unrun: [], objections };
  }
  const unrun = await unrunOf(workspace);
  const objections = unrun.map(({ path, owner }) => ({
    from: 'tests',
    title: `${test} never runs ${path}`,
    detail: `The command still passes when that file is broken, so its tests show nothing.\nThe ${owner} must move it to where the command looks, or the command must be widened.`,
  }));
  return { passed, unrun, objections };
}
