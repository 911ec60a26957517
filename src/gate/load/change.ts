import type { Ledger } from '../../core/ledger.js';
import { defaultPolicy, type Policy } from '../../core/policy.js';
import type { Requirements } from '../../core/requirements.js';
import type { Obstacle } from '../../core/verdict/result.js';
import { fetchRepository } from '../../git/fetch.js';
import type { Repository } from '../../git/repository.js';
import { blameOn } from '../../github/blame.js';
import { readComparison, tipOf } from '../../github/commits.js';
import { readOtherTree } from '../../github/other-repository.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import { doubtAboutPushers, landingBranchOf } from '../../github/pulls/rule-facts.js';
import { checkProposedPolicy, readRules } from '../../intake/rules.js';
import type { PlanRequest } from '../../review/request.js';
import { obstacleIn, type Run } from '../run.js';
import { findPrecedents } from './precedents.js';
import { loadRequirements } from './requirements.js';
import { proveRevert } from './revert.js';

interface Source extends Pick<
  Run,
  'github' | 'remote' | 'signal' | 'trackers' | 'requirementsFile'
> {
  overrides: Parameters<typeof readRules>[1];
  /** In place of the pull request's own. */
  requirements?: Requirements | null;
  /** Called as soon as the policy is known, whatever fails afterwards. */
  onPolicy?: (inForce: InForce) => void;
}

/** These go together: what is decided under a rule's settings must be recorded under that rule. */
interface InForce {
  /** The defaults, when the repository's own could not be read. */
  policy: Policy;
  /** The entries of its `rules` that apply; absent when the policy is not known. */
  appliedRules?: string[] | undefined;
  /** The branch that chose them; absent when no rule names one. */
  landing?: string | undefined;
}

const PARENT_ADVICE =
  "Check the name. Unless it is public, `github-token` (or GH_TOKEN) must be a GitHub App's or a personal token with `contents: read` on it: a workflow's own token reads no other private repository.";

/** Gathers all that a review needs, for the gate and for `--pr`. The caller closes `repository`. */
export async function loadChange(
  source: Source,
  pull: PullRequest,
  { mergeBase, defaultTip }: { mergeBase: string; defaultTip: string },
): Promise<{ request: PlanRequest; repository: Repository }> {
  const commits = [mergeBase, pull.headSha, defaultTip];
  const repository = await fetchRepository({ ...source.remote, commits, signal: source.signal });
  try {
    const defaultTree = repository.tree(defaultTip);
    const trees = { base: repository.tree(mergeBase), head: repository.tree(pull.headSha) };
    let landing: string | undefined;
    const rules = await readRules(defaultTree, {
      ...source.overrides,
      openParent: async (parent) =>
        (await readOtherTree(source.github, parent)) ?? { advice: PARENT_ADVICE },
      target: {
        base: () => (landing = landingBranchOf(pull)),
        author: pull.author,
        doubtAboutAuthor: () => doubtAboutPushers(source.github, pull),
      },
    });
    source.onPolicy?.({ policy: rules.policy, appliedRules: rules.applied, landing });
    const [change, requirements] = await Promise.all([
      repository.change(mergeBase, pull.headSha),
      source.requirements ?? loadRequirements(source, pull, defaultTree, rules.policy),
    ]);
    const proposedPolicyProblems = await checkProposedPolicy(change, trees.head, rules.policy.path);
    const blame = blameOn(source.github, source.signal);
    return {
      request: { change, trees, rules, requirements, proposedPolicyProblems, blame },
      repository,
    };
  } catch (error) {
    await repository.close();
    throw error;
  }
}

/** Where a change's code comes from, and what to tell the reader if that could not be looked up. */
type Origins = Pick<PlanRequest, 'precedents' | 'revert'> & { note?: string };

const UNTRACED =
  'Quorum could not look up where this code comes from, so it was judged as an ordinary change. Comment `/quorum review` to try again.';

export interface LoadedChange extends InForce {
  mergeBase: string | null;
  request: PlanRequest | { failure: Obstacle };
  /** It never rejects. Call it only when a review is due, since it may make requests. */
  traceOrigins: (ledger: Ledger) => Promise<Origins>;
  /** The trees can be read until this is called. */
  close: () => Promise<void>;
}

/** It never rejects: a command, above all an override, must work on little. */
export async function loadWhatWeCan(run: Run, pull: PullRequest): Promise<LoadedChange> {
  const { github, inputProblems } = run;
  const { baseBranch, defaultBranch } = pull;
  let mergeBase: string | null = null;
  let inForce: InForce = { policy: defaultPolicy() };
  const failed = (failure: Obstacle) => ({
    mergeBase,
    ...inForce,
    request: { failure },
    traceOrigins: () => Promise.resolve({}),
    close: () => Promise.resolve(),
  });
  const onPolicy = (read: InForce) => {
    inForce = read;
    run.setTimeLimit?.(read.policy.limits.timeoutMinutes);
  };
  try {
    const defaultTip = await tipOf(github, defaultBranch);
    const baseTip = baseBranch === defaultBranch ? defaultTip : await tipOf(github, baseBranch);
    const comparison = await readComparison(github, baseTip, pull.headSha);
    ({ mergeBase } = comparison);
    if (inputProblems.length > 0)
      return failed({ message: inputProblems.join(' '), cause: 'setup' });
    const { request, repository } = await loadChange({ ...run, onPolicy }, pull, {
      mergeBase,
      defaultTip,
    });
    const withPast = { ...request, archive: repository.archive(), baseBranch };
    const traceOrigins = async (ledger: Ledger): Promise<Origins> => {
      try {
        const { overriders } = inForce.policy;
        const { applied } = request.rules;
        const precedents = await findPrecedents({
          github,
          pull,
          ledger,
          overriders,
          applied,
          comparison,
        });
        return { precedents, revert: await proveRevert(github, pull, comparison, withPast) };
      } catch {
        return { note: UNTRACED };
      }
    };
    return {
      mergeBase,
      ...inForce,
      request: withPast,
      traceOrigins,
      close: () => repository.close(),
    };
  } catch (error) {
    return failed(obstacleIn(run, error));
  }
}
