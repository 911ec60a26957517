import { afterEach, expect } from '@jest/globals';
import { startGitHub } from '../../../dev/github/stand-in.js';
import * as reply from '../../../dev/model/replies.js';
import { startModel } from '../../../dev/model/stand-in.js';
import { gatePullRequest } from '../../../src/gate/loop.js';
import { clientOf } from '../../github/connect.js';
import { isDefect, linesShown } from '../life/honest-reviewer.js';

export const GUARD = 'guard(order);';
export const GOOD_ARGUMENT = 'The guard above rules that out.';

/** A function whose middle is `lines`. */
export const source = (name, ...lines) =>
  [
    `export function ${name}(order) {`,
    ...[GUARD, 'open(order);', 'count(order);', ...lines, 'close(order);'].map((it) => `  ${it}`),
    '}',
    '',
  ].join('\n');

/** `defect(1, 'critical')` sets the grade, and `defect(1, 'high', 'security')` the category too. */
function findingAt(place) {
  const [severity = 'high', category = 'logic'] = place.quote.match(/(?<=')\w+(?=')/g) ?? [];
  const title = `Defect ${/\d+/.exec(place.quote)[0]} gives a wrong value`;
  return { ...place, severity, category, title };
}

/** `code` reports each defect that it is shown. The verifier yields to one argument. */
function honestly(call) {
  if (call.role === 'code')
    return reply.review({
      findings: linesShown(call)
        .filter(({ quote }) => isDefect(quote))
        .map(findingAt),
      rechecks: reply.findingsToRecheck(call).map(({ recheck }) => ({ id: recheck, fixed: false })),
      requirements: call.roleBlock.includes('## Requirements mandate') ? [{}] : [],
    });
  if (call.role === 'answer') return reply.answer('argument');
  if (call.role !== 'verifier') return reply.defaultReply(call);
  return reply.verification(
    reply
      .findingsToVerify(call)
      .map(({ id, path, severity, quote, disputedBecause }) =>
        disputedBecause?.includes(GOOD_ARGUMENT)
          ? { id, path, severity, outcome: 'refuted', quote: GUARD }
          : { id, path, severity, outcome: 'confirmed', quote },
      ),
  );
}

function inProcess({ github, model }, number, said) {
  const repositoryUrl = `${github.url}/${github.owner}/${github.repo}`;
  const { signal } = new AbortController();
  const run = {
    github: clientOf(github, { retryWaitsMs: [] }),
    remote: { url: `${repositoryUrl}.git`, token: github.token },
    report: { repositoryUrl, runUrl: `${repositoryUrl}/actions/runs/1`, mode: 'gating' },
    overrides: { policyPath: '.github/quorum.yml' },
    model: { apiKey: model.apiKey, baseUrl: model.url },
    inputProblems: [],
    signal,
    graceSignal: signal,
    record: () => undefined,
  };
  const headSha = said ? null : github.pullRequest(number).heads.at(-1);
  return gatePullRequest(run, { number, headSha, byComment: Boolean(said) });
}

const teams = [];

afterEach(async () => {
  const servers = teams.splice(0).flatMap(({ github, model }) => [github, model]);
  await Promise.all(servers.map((server) => server.close()));
  expect(servers.flatMap(({ violations }) => violations)).toEqual([]);
});

/** A repository with many pull requests. `stable` and `production` start where `main` does. */
export async function aTeam({ files = {}, gate = inProcess } = {}) {
  const start = { 'src/a.js': source('a'), 'src/b.js': source('b'), ...files };
  const [github, model] = await Promise.all([
    startGitHub({ files: start }),
    startModel({ respond: honestly }),
  ]);
  const git = (...args) => github.repository.git(...args);
  for (const branch of ['stable', 'production']) git('branch', branch);
  let branches = 0;

  /** Opens a pull request, from a new branch if it has `changes`. */
  function open({ changes = null, message = undefined, base = 'main', ...rest }) {
    const head = rest.head ?? `topic-${++branches}`;
    if (changes) github.push(head, changes, { from: base, message });
    const number = github.openPullRequest({
      title: 'Count each order',
      body: 'Each order must be counted, so that the checkout page can show the total.',
      ...{ head, base, ...rest },
    });
    const pull = {
      number,
      result: null,
      async run(said = null) {
        model.calls.length = 0;
        github.requests.length = 0;
        pull.result = (await gate({ github, model }, number, said)).result;
        return pull;
      },
      say: (login, text) => pull.run({ comment: github.comment(number, login, text) }),
      /** Replies in the thread of the finding in `path`. */
      reply(path, login, text) {
        const thread = github.reviewComments(number).find((each) => each.path === path);
        return pull.run({ reply: github.reply(thread.id, login, text) });
      },
      push: (pushed) => github.push(head, pushed),
      merge: (method) => github.merge(number, method),
      status: () => github.statuses(github.pullRequest(number).heads.at(-1)).at(-1),
      state: () => pull.status().state,
      summary: () => github.comments(number).find(({ body }) => body.includes('quorum:summary')),
      findings: () => pull.result.findings.map(({ status }) => status),
    };
    return pull;
  }

  const team = {
    github,
    model,
    honestly,
    git,
    open,
    backport: (sha, changes, rest = {}) =>
      open({
        base: 'stable',
        changes,
        // The same commit, made twice in one second, would be a head that two pull requests share.
        message: `Port ${branches}\n\n(cherry picked from commit ${sha})`,
        ...rest,
      }),
    release: (rest = {}) => open({ head: 'main', base: 'production', ...rest }),
    revert: (sha, changes, rest = {}) =>
      open({ changes, message: `Revert\n\nThis reverts commit ${sha}.`, ...rest }),
    /** The files whose lines `code` was shown in the latest run. */
    read: () => [
      ...new Set(
        model.calls
          .filter(({ role }) => role === 'code')
          .flatMap(linesShown)
          .map(({ path }) => path),
      ),
    ],
  };
  teams.push(team);
  return team;
}
