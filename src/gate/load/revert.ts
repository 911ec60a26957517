// Proves by content that a change undoes a recent one of its base branch, and does nothing else.
import type { Revert } from '../../core/findings/restored.js';
import { isSameChange } from '../../core/reading/fingerprint.js';
import type { GitHub } from '../../github/client.js';
import { readComparison, type Commit, type Comparison } from '../../github/commits.js';
import { unlessAbsent } from '../../github/faults.js';
import { isProtected, readMerges } from '../../github/pulls/merges.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import type { PlanRequest } from '../../review/request.js';
import { leadsToReverted } from './leads.js';

const RECENT_MS = 14 * 24 * 60 * 60 * 1000;
const MOST_COMMITS = 10;
const MOST_PAGES = 10;

/** A commit that is on the branch by first parents. `line` is all of those, from the tip to it. */
type OnBranch = Commit & { line: string[] };

async function onBranch(github: GitHub, sha: string, tip: string): Promise<OnBranch | null> {
  const since = await unlessAbsent(() => readComparison(github, sha, tip, MOST_PAGES), [404, 422]);
  if (!since) return null;
  const later = new Map(since.commits.map((commit) => [commit.sha, commit]));
  const line: string[] = [];
  for (let at: string | undefined = tip; at !== undefined; at = later.get(at)?.parents[0]) {
    line.push(at);
    if (at === sha) return { ...since.baseCommit, line };
  }
  return null;
}

/** Merging by rebase lands a pull request's drafts too, which the branch never lived with. */
async function isDraft(github: GitHub, sha: string, later: readonly string[]): Promise<boolean> {
  const merges = await readMerges(github, { commits: [sha], numbers: [] });
  return merges.some((merge) => later.includes(merge.sha));
}

const isRecent = ({ committedAt }: Commit): boolean =>
  committedAt !== null && Date.now() - Date.parse(committedAt) <= RECENT_MS;

export async function proveRevert(
  github: GitHub,
  pull: PullRequest,
  comparison: Comparison,
  request: PlanRequest,
): Promise<Revert | null> {
  const { commits, numbers } = leadsToReverted(pull, comparison.commits);
  if (commits.length + numbers.length === 0 || request.change.files.length === 0) return null;
  if (pull.baseBranch !== pull.defaultBranch && !(await isProtected(github, pull.baseBranch)))
    return null;

  const merges = await readMerges(github, { commits: [], numbers });
  const named = [...new Set([...merges.map(({ sha }) => sha), ...commits])];
  // Of a long run of commits, only the ends matter.
  const ends = named.filter((_, at) => at < MOST_COMMITS - 1 || at === named.length - 1);
  const found: OnBranch[] = [];
  for (const sha of ends) {
    const commit = await onBranch(github, sha, comparison.base);
    if (commit && isRecent(commit)) found.push(commit);
  }
  found.sort((a, b) => a.line.length - b.line.length);

  // A pull request that was merged by rebasing is several commits, so their whole span comes first.
  const spans = found.map((commit) => [commit, commit]);
  if (found.length > 1) spans.unshift(found.filter((_, at) => at === 0 || at === found.length - 1));
  for (const [newest, oldest] of spans) {
    const headSha = oldest?.parents[0];
    if (!newest || !oldest || headSha === undefined) continue;
    const inverse = await request.archive?.open({ baseSha: newest.sha, headSha });
    if (!inverse || !(await isSameChange(inverse, request))) continue;
    if (!(await isDraft(github, headSha, oldest.line)))
      return { sha: newest.sha, before: inverse.trees.head };
  }
  return null;
}
