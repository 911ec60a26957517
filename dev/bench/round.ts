import { billedInputRatio, inputTokens, longestPath } from './measures.js';
import type { Options } from './options.js';
import { timePeer } from './peer.js';
import { timeAction, timeCli } from './quorum.js';
import type { Pull, Stage } from './stage.js';

type Measure =
  | `${'action' | 'peerAction'}${'Ms' | 'Requests'}`
  | `${'cli' | 'peerCli'}${'Ms' | 'Lines'}`
  | `${'clean' | 'findings'}${'Calls' | 'PathMs' | 'WallMs' | 'Requests'}`
  | 'actionMib'
  | 'billedRatio'
  | 'pushShare';
/** What one round measured on one change. */
export type Sample = Partial<Record<Measure, number>>;

const ENOUGH_CONCURRENCY = 'max-concurrency: 1000\n';
const PUSHED_FILE = 'lib/view.js';
const FIVE_LINES = `
View.prototype.describe = function describe() {
  var name = this.name;
  var root = this.root;
  return name + ' in ' + root;
};
`;

function pushFiveLines({ github }: Stage, { number, branch, head: before }: Pull): object {
  const content = github.repository.git('show', `${before}:${PUSHED_FILE}`) + FIVE_LINES;
  const after = github.push(branch, { [PUSHED_FILE]: content });
  return github.pullRequestEvent(number, 'synchronize', { before, after });
}

/** Every run against an instant model, each of ours next to its peer's. */
export async function instantRound(stage: Stage, options: Options): Promise<Sample> {
  const { bundleDir, peerAction, peerCli } = options;
  const pull = await stage.openPull();
  const payload = stage.github.pullRequestEvent(pull.number);
  const first = await timeAction(stage, { bundleDir, payload });
  const sample: Sample = {
    actionMs: first.ms,
    actionMib: first.mib,
    actionRequests: first.requests,
  };
  if (stage.size === 'L') {
    const next = await timeAction(stage, { bundleDir, payload: pushFiveLines(stage, pull) });
    sample.pushShare = inputTokens(next.calls) / inputTokens(first.calls);
  }
  if (peerAction && stage.size !== '10L') {
    const { command, shim } = peerAction;
    const { ms, requests, posts } = await timePeer(stage, await stage.openPull(), command, shim);
    if (posts === 0) throw new Error(`${command} posted nothing on the pull request.`);
    Object.assign(sample, { peerActionMs: ms, peerActionRequests: requests } satisfies Sample);
  }
  if (stage.size !== 'L') return sample;

  const local = await stage.openPull();
  const cli = await timeCli(stage, local, bundleDir);
  const peer = peerCli && (await timePeer(stage, local, peerCli.command, peerCli.shim));
  return {
    ...sample,
    cliMs: cli.ms,
    cliLines: cli.lines,
    ...(peer && { peerCliMs: peer.ms, peerCliLines: peer.lines }),
  };
}

/** A clean review and one with findings, against a model that takes its time. */
export async function pacedRound(stage: Stage, { bundleDir, scale }: Options): Promise<Sample> {
  const sample: Sample = {};
  for (const kind of ['clean', 'findings'] as const) {
    const { number } = await stage.openPull(ENOUGH_CONCURRENCY);
    const payload = stage.github.pullRequestEvent(number);
    const findings = kind === 'findings';
    const { ms, calls, requests } = await timeAction(stage, {
      bundleDir,
      payload,
      scale,
      findings,
    });
    const path = longestPath(calls);
    sample[`${kind}Calls`] = path.calls;
    sample[`${kind}PathMs`] = path.ms;
    sample[`${kind}WallMs`] = ms;
    sample[`${kind}Requests`] = requests;
    if (!findings) sample.billedRatio = billedInputRatio(calls);
  }
  return sample;
}
