import type { Rules } from '../core/policy.js';
import { messageOf } from '../core/setup-error.js';
import { count, listOf } from '../core/wording.js';
import { openLocal } from '../git/local/local.js';
import { proposeBounds, testNaming } from './agents/planner.js';
import { engineer, type EngineersReport } from './agents/roles.js';
import type { AgentRunner } from './agents/runner.js';
import { RoundChecker } from './assessment.js';
import { converge, type LoopResult } from './loop.js';
import type { Task } from './task.js';
import { namesOf, tryTestsFirst } from './trial.js';
import { Workspace } from './workspace/workspace.js';
import { Worktree } from './workspace/worktree.js';

export interface FixRequest {
  root: string;
  /** Where worktrees are made, outside the project. */
  worktrees: string;
  /** Without bounds, the planner proposes them. */
  task: Task | Pick<Task, 'goal' | 'test'>;
  rules: Rules;
  maxRounds: number;
  /** The worktree of a hand-over, whose work this one starts from. */
  earlier?: string | undefined;
}

export interface FixResult extends Omit<LoopResult<EngineersReport>, 'work'> {
  /** Null when nothing was written, and so nothing was kept. */
  branch: string | null;
  /** Set when the fix was accepted. */
  commit: string | null;
  /** Holds the unaccepted work, staged. */
  worktree: string | null;
  /** The tree that the work started from, when the user had not committed all of it. */
  uncommittedTree: string | null;
  /** What the fix itself adds, changes or removes. */
  files: string[];
  summary: string;
  contested: EngineersReport['contested'];
  costUsd: number;
}

export const NOTHING_TO_FIX: FixResult = {
  outcome: 'accepted',
  reason: 'The review has no open finding, so there is nothing to fix.',
  rounds: 0,
  unresolved: [],
  branch: null,
  commit: null,
  worktree: null,
  uncommittedTree: null,
  files: [],
  summary: '',
  contested: [],
  costUsd: 0,
};

/** Works on a task in a worktree of its own. It commits an accepted fix, and keeps any other. */
export async function fix(request: FixRequest, runner: AgentRunner): Promise<FixResult> {
  const worktree = await Worktree.open(request.root, request.worktrees);
  const { work, commit, ...ending } = await workIn(worktree, request, runner).catch(
    (error: unknown) => ({
      outcome: 'stopped' as const,
      reason: messageOf(runner.signal.aborted ? runner.signal.reason : error),
      rounds: 0,
      work: null,
      unresolved: [],
      commit: null,
    }),
  );
  const handedOver = commit === null && (await worktree.tree()) !== worktree.start.tree;
  const files = await worktree.changedPaths();
  if (!handedOver) await worktree.remove({ keepBranch: commit !== null });
  runner.record({
    type: 'decision',
    subject: 'fix',
    detail: `${ending.outcome}: ${ending.reason}`,
  });
  return {
    ...ending,
    branch: handedOver || commit !== null ? worktree.branch : null,
    commit,
    worktree: handedOver ? worktree.dir : null,
    uncommittedTree: worktree.start.uncommitted.length > 0 ? worktree.start.tree : null,
    files,
    summary: work?.summary ?? '',
    contested: work?.contested ?? [],
    costUsd: runner.spentUsd,
  };
}

async function workIn(
  worktree: Worktree,
  { rules, maxRounds, ...request }: FixRequest,
  runner: AgentRunner,
) {
  const { signal, record } = runner;
  const { fix: settings, limits } = rules.policy;
  const repository = await openLocal(request.root);
  let workspace: Workspace | undefined;
  try {
    const given = request.task;
    const tell = (detail: string) => record({ type: 'step', detail });
    const { uncommitted, leftOut } = worktree.start;
    if (uncommitted.length > 0)
      tell(
        `The fix's branch will commit your work in ${count(uncommitted.length, 'file')} first: ${listOf(uncommitted, 10)}`,
      );
    if (leftOut.length > 0) tell(`Left out, as it is not source: ${listOf(leftOut, 10)}`);

    const inherited = await worktree.paths();
    const tests = { command: given.test, timeoutMs: settings.testMinutes * 60_000, signal, record };
    const unowned = { inherited, scope: [], 'test-engineer': '', adversary: '' };
    workspace = new Workspace(worktree, repository, unowned, tests);
    const before = await tryTestsFirst(workspace, { isTask: 'scope' in given, tell });
    if (request.earlier !== undefined) await worktree.takeOver(request.earlier);

    const task =
      'scope' in given
        ? given
        : {
            ...given,
            ...(await proposeBounds(given.goal, repository.tree(worktree.start.tree), runner)),
          };
    tell(`Working in ${worktree.dir} on ${task.scope.join(', ')}`);
    const { example, ...names } = testNaming(inherited, [...task.scope, ...task.read]);
    const access = {
      inherited,
      scope: task.scope,
      'test-engineer': settings.serviceTests ?? names['test-engineer'],
      adversary: settings.securityTests ?? names.adversary,
    };
    workspace = new Workspace(worktree, repository, access, tests);
    const job = { task, workspace, example, maxTurns: limits.maxTurns };
    const roundChecker = new RoundChecker(job, runner, rules, before);
    const ending = await converge<EngineersReport>(
      {
        produce: async (_, objections) => runner.require(await engineer(job, objections)),
        assess: roundChecker.assess,
      },
      { maxRounds, signal, record },
    );
    const { stillFailing } = roundChecker;
    const accepted = ending.outcome === 'accepted' && ending.work;
    return {
      ...ending,
      ...(accepted &&
        stillFailing.length > 0 && {
          reason: `${ending.reason} These tests failed before it, and still do: ${namesOf(stillFailing)}.`,
        }),
      commit: accepted ? await worktree.commit(roundChecker.judgedTree, accepted.summary) : null,
    };
  } finally {
    await workspace?.settle();
    await repository.close();
  }
}
