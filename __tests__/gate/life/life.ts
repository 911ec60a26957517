import { afterEach, expect } from '@jest/globals';
import { startGitHub } from '../../../dev/github/stand-in.js';
import { startModel } from '../../../dev/model/stand-in.js';
import { gatePullRequest } from '../../../src/gate/loop.js';
import { clientOf } from '../../github/connect.js';
import { honestReview, sound } from './honest-reviewer.js';

const living = new Set();

afterEach(() => Promise.all([...living].map((life) => life.end())));

/** A pull request from `topic` on the stand-ins, gated in this process with no retry waits. */
export async function aLife({
  files = {},
  changes = { 'src/a.js': sound(0) },
  pull = {},
  enterprise = false,
  asApp = false,
} = {}) {
  const github = await startGitHub({ files: { 'README.md': 'A shop.\n', ...files }, enterprise });
  const git = (...args) => github.repository.git(...args);
  const readHead = (path) =>
    git('ls-tree', 'topic', '--', path) === '' ? '' : git('show', `topic:${path}`);
  const honestly = (call, otherFindings) => honestReview(call, readHead, otherFindings);
  const model = await startModel({ respond: honestly });
  const token = asApp ? github.appToken : github.token;
  const repositoryUrl = `${github.url}/${github.owner}/${github.repo}`;
  const { signal } = new AbortController();

  const firstHead = github.push('topic', changes);
  const number = github.openPullRequest({
    title: 'Export the values',
    body: 'Each module must export its value, so that the checkout page can show it.',
    head: 'topic',
    ...pull,
  });

  const life = {
    github,
    model,
    number,
    git,
    honestly,
    head: firstHead,
    push: (pushed, options) => (life.head = github.push('topic', pushed, options)),
    edit: (edit) => github.editPullRequest(number, edit),
    verdicts: (sha = life.head) =>
      github.statuses(sha).filter(({ context }) => context === 'quorum/verdict'),
    state: (sha = life.head) => life.verdicts(sha).at(-1)?.state,
    summaries: () =>
      github.comments(number).filter(({ body }) => body.includes('<!-- quorum:summary')),
    summary: () => life.summaries()[0]?.body,
    lastComment: () => github.comments(number).at(-1).body,
    threads: () => github.reviewComments(number),
    /** Who was called in the latest run. */
    roles: () => model.calls.map(({ role }) => role),

    run({ byComment = false, overrides = {}, ...rest } = {}) {
      model.calls.length = 0;
      const run = {
        github: clientOf(github, { token, retryWaitsMs: [] }),
        remote: { url: `${repositoryUrl}.git`, token },
        report: { repositoryUrl, runUrl: `${repositoryUrl}/actions/runs/1`, mode: 'gating' },
        overrides: { policyPath: '.github/quorum.yml', ...overrides },
        model: { apiKey: model.apiKey, baseUrl: model.url },
        inputProblems: [],
        signal,
        graceSignal: signal,
        record: () => undefined,
        ...rest,
      };
      const headSha = byComment ? null : life.head;
      return gatePullRequest(run, { number, headSha, byComment });
    },

    say(login, text, options = {}) {
      github.comment(number, login, text);
      return life.run({ byComment: true, ...options });
    },

    async end() {
      living.delete(life);
      await Promise.all([github.close(), model.close()]);
      expect([...github.violations, ...model.violations]).toEqual([]);
    },
  };
  living.add(life);
  return life;
}
