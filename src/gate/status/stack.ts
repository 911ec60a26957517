// Moving a stack starts a run on one layer only, though it can change the rule for all of them.
import type { GitHub } from '../../github/client.js';
import { readOpenPulls, type OpenPull } from '../../github/pulls/open-pulls.js';
import { readPullRequest, type PullRequest } from '../../github/pulls/pull-requests.js';
import { hexDigest, type Stamp } from './stamps.js';
import { CONTEXT, readStamps } from './status.js';

function above(branch: string, pulls: readonly OpenPull[]): OpenPull[] {
  const branches = new Set([branch]);
  // A set's loop also visits what is added on the way.
  for (const base of branches)
    for (const { baseBranch, headBranch } of pulls)
      if (baseBranch === base) branches.add(headBranch);
  return pulls.filter(({ baseBranch }) => branches.has(baseBranch));
}

const wasForAnother = ({ landing }: Stamp, { stackBase, baseBranch }: PullRequest): boolean =>
  landing !== undefined && landing !== hexDigest(stackBase ?? baseBranch);

/** The layers above `pull` that are green by the rules of a branch on which they no longer land. */
export async function outdatedLayers(
  github: GitHub,
  pull: PullRequest,
  us: string,
): Promise<{ layer: PullRequest; stamp: Stamp }[]> {
  if (!pull.inStack) return [];
  const outdated = [];
  const pulls = above(pull.headBranch, await readOpenPulls(github, CONTEXT));
  for (const { number, headSha, status } of pulls) {
    if (status?.state !== 'success') continue;
    const stamp = (await readStamps(github, headSha, us)).find((each) => each.number === number);
    if (!stamp || !wasForAnother(stamp, pull)) continue;
    // To be based on a layer is not yet to be one.
    const layer = await readPullRequest(github, number);
    if (layer.headSha === headSha && wasForAnother(stamp, layer)) outdated.push({ layer, stamp });
  }
  return outdated;
}
