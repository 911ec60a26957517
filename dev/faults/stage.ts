import { SetupError } from '../../src/core/setup-error.js';
import { handleEvent } from '../../src/gate/events/dispatch.js';
import type { WorkflowEvent } from '../../src/gate/events/route.js';
import { endedBy, obstacleOf, type RunOutcome } from '../../src/gate/run.js';
import { GitHub } from '../../src/github/client.js';
import type { SeenRequest } from '../github/server.js';
import { FULL_NAME, onNumber, OWNER, REPO } from '../github/site.js';
import { startModel } from '../model/stand-in.js';
import { STALL, type Call, type Fault, type Injection, type Service } from './faults.js';
import { startSite, TOKEN } from './site.js';
import { ASKED, honestReply, NUMBER, type Story } from './stories.js';

const STALL_MS = 400;
const DEADLINE_MS = 30_000;

/** What one run did, and what it left on GitHub. */
export interface Performance {
  outcome: RunOutcome;
  calls: Call[];
  /** How many calls met the fault. */
  hits: number;
  late: boolean;
  /** Whether a reviewer was asked without the linked issue. */
  weakRequirements: boolean;
  /** The states that it gave the head, and the one that stands. */
  posted: string[];
  state: string | undefined;
  summaries: string[];
  replies: string[];
  inline: string[];
}

function nameOf({ method, path, body }: SeenRequest): string {
  const { query = '', command = '' } = (body ?? {}) as Record<string, string | undefined>;
  const topic =
    /mergeCommit|closingIssues|reviewThreads|resolveReview|timelineItems|headRefOid(?=.*endCursor)|comments|viewer/g;
  const detail = query.match(topic)?.join(' ') ?? command;
  const place = path.replace(`/repos/${FULL_NAME}`, '').replace(/[\da-f]{40}|\d{5,}/g, '*');
  return `${method} ${place} ${detail}`.trim();
}

/** Sets a story's scene on its own stand-ins, where its run can be played again and again. */
export async function setStage(story: Story) {
  const [github, model] = await Promise.all([startSite(), startModel()]);
  const { site, api } = github;

  async function play(event: WorkflowEvent, injection?: Injection): Promise<Performance> {
    const [cancellation, grace] = [new AbortController(), new AbortController()];
    const calls: Call[] = [];
    let hits = 0;
    function meet(service: Service, what: string): Fault | undefined {
      const repeats = calls.filter(({ name }) => name.startsWith(`${what} #`)).length;
      const name = `${what} #${repeats + 1}`;
      calls.push({ service, name });
      if (injection?.call.service !== service) return undefined;
      if (injection.fault.graphqlOnly && !what.includes('/graphql')) return undefined;
      if (name !== injection.call.name && !(hits > 0 && injection.manner === 'lasting'))
        return undefined;
      hits += 1;
      if (injection.manner === 'cancelled') {
        cancellation.abort(new SetupError('The job was cancelled.'));
        setTimeout(() => grace.abort(new SetupError('Too late.')), 2000).unref();
      }
      return injection.fault;
    }
    api.interceptors.clear();
    api.interceptors.add((request) => {
      if (!request.path.includes('.git/')) return meet('github', nameOf(request))?.http;
      const fault = meet('git', nameOf(request));
      return fault?.git ?? fault?.http;
    });
    model.calls.length = 0;
    model.respondWith((call) => meet('model', call.role)?.model ?? honestReply(call));

    // Only the service that stalls gets a short limit, or a busy machine would add faults.
    const limitFor = (service: Service) =>
      injection?.fault === STALL && injection.call.service === service ? STALL_MS : DEADLINE_MS;
    const repositoryUrl = `${site.url}/${FULL_NAME}`;
    const { signal } = cancellation;
    const [startedAt, before] = [Date.now(), site.statuses.length];
    const outcome = await handleEvent(
      {
        github: new GitHub({
          ...{ token: TOKEN, apiUrl: site.url, graphqlUrl: `${site.url}/graphql`, signal },
          repository: { owner: OWNER, repo: REPO },
          restriction: null,
          timeoutMs: limitFor('github'),
          retryWaitsMs: [1, 1],
          restMs: DEADLINE_MS,
        }),
        remote: {
          url: `${repositoryUrl}.git`,
          token: TOKEN,
          retryDelaysMs: [1, 1],
          stallMs: limitFor('git') * 3,
        },
        report: { repositoryUrl, runUrl: `${repositoryUrl}/actions/runs/1`, mode: 'gating' },
        overrides: { policyPath: '.github/quorum.yml' },
        model: { apiKey: model.apiKey, baseUrl: model.url },
        inputProblems: [],
        signal,
        graceSignal: grace.signal,
        record: () => undefined,
      },
      event,
      // As the Action ends a run that fails before it knows its pull request.
    ).catch((error: unknown) => endedBy(obstacleOf(error), 'failed'));

    const answers = site.reviewComments.filter((each) => each.in_reply_to_id);
    const ours = onNumber([...site.comments, ...answers], NUMBER)
      .filter(({ user }) => user?.type === 'Bot')
      .map(({ body }) => body);
    const isSummary = (body: string) => body.includes('<!-- quorum:summary');
    return {
      outcome,
      calls,
      hits,
      late: Date.now() - startedAt > DEADLINE_MS,
      weakRequirements: model.calls.some(
        ({ role, shared, roleBlock }) => role === 'code' && !(shared + roleBlock).includes(ASKED),
      ),
      posted: site.statuses.slice(before).map(({ state }) => state),
      state: site.statusesOf(site.pullRequest(NUMBER).heads.at(-1) ?? '').at(-1)?.state,
      summaries: ours.filter(isSummary),
      replies: ours.filter((body) => !isSummary(body)),
      inline: onNumber(site.reviewComments, NUMBER)
        .filter((each) => !each.in_reply_to_id)
        .map(({ body }) => body),
    };
  }

  const event = await story.prepare(github, play);
  const rewind = github.checkpoint();
  return {
    /** Plays the story's run from its start. */
    perform(injection?: Injection): Promise<Performance> {
      rewind();
      return play(event, injection);
    },
    /** What someone does next, with all well again: they comment `/quorum review`. */
    followUp(): Promise<Performance> {
      const payload = github.commentEvent(github.comment(NUMBER, 'maintainer', '/quorum review'));
      return play({ name: 'issue_comment', actor: 'maintainer', payload, pullRequest: null });
    },
    close: () => Promise.all([github.close(), model.close()]),
  };
}
