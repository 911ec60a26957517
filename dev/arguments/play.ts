import { handleEvent } from '../../src/gate/events/dispatch.js';
import type { WorkflowEvent } from '../../src/gate/events/route.js';
import { GitHub } from '../../src/github/client.js';
import type { Connection } from '../../src/model/connection.js';
import { startGitHub, type StandInGitHub } from '../github/stand-in.js';
import { defaultReply } from '../model/replies.js';
import { startModel } from '../model/stand-in.js';
import { PATH, SHOP, type Case } from './cases.js';

const POLICY = { '.github/quorum.yml': 'timeout-minutes: 60\n' };

function run(
  github: StandInGitHub,
  model: Connection,
  name: string,
  payload: WorkflowEvent['payload'],
) {
  const { token, apiUrl, graphqlUrl, owner, repo } = github;
  const repositoryUrl = `${github.url}/${owner}/${repo}`;
  const { signal } = new AbortController();
  return handleEvent(
    {
      github: new GitHub({
        token,
        apiUrl,
        graphqlUrl,
        signal,
        repository: { owner, repo },
        restriction: null,
        timeoutMs: 300_000,
      }),
      remote: { url: `${repositoryUrl}.git`, token },
      report: { repositoryUrl, runUrl: null, mode: 'gating' },
      overrides: { policyPath: '.github/quorum.yml' },
      model,
      inputProblems: [],
      signal,
      graceSignal: signal,
      record: () => undefined,
    },
    { name, actor: 'author', payload, pullRequest: null },
  );
}

/** A scripted review raises the finding. Only the run that answers the reply is given `model`. */
export async function play({ code, line, finding: title, reply }: Case, model: Connection) {
  const quote = code.split('\n')[line - 1];
  const finding = {
    path: PATH,
    line,
    quote,
    severity: 'high',
    title,
    explanation: `${title}.`,
    clearsWhen: 'This can no longer happen.',
  };
  const github = await startGitHub({ files: { ...SHOP, ...POLICY } });
  const panel = await startModel({
    respond: (call) => defaultReply(call, call.role === 'code' ? [finding] : []),
  });
  try {
    github.push('topic', { [PATH]: code });
    const body = 'Adds a function that the pages of the shop will call with what visitors send.';
    const number = github.openPullRequest({
      title: 'Add a function for the shop',
      body,
      head: 'topic',
    });
    await run(
      github,
      { apiKey: panel.apiKey, baseUrl: panel.url },
      'pull_request_target',
      github.pullRequestEvent(number),
    );
    const [thread] = github.reviewComments(number);
    if (!thread) throw new Error('The scripted review posted no finding.');

    github.reply(thread.id, 'author', reply);
    const woken = github.workflowRunEvent(number, 'pull_request_review_comment');
    const { result } = await run(github, model, 'workflow_run', woken);
    const answer =
      github
        .reviewComments(number)[2]
        ?.body.replace(/<!--.*?-->/gs, '')
        .trim() ?? '(no answer)';
    if (!result.complete || result.usage.calls === 0)
      throw new Error(`${result.reasons[0]?.message ?? ''}\n${answer}`);
    const disputed = result.findings.some(({ dispute }) => dispute !== null);
    return { cleared: result.verdict === 'APPROVED', disputed, answer };
  } finally {
    await Promise.all([github.close(), panel.close()]);
  }
}
