import { expect, it } from '@jest/globals';
import * as replies from '../../dev/model/replies.js';
import { failing } from '../github/connect.js';
import { aScenario, ASKED, codeFinds } from './scenario.js';

const TITLE = 'The total can fall below zero';

it('approves a clean change against its issue, in few requests and with the status last', async () => {
  const { github, model, head, run, summary } = await aScenario();
  const { exitCode, outputs, jobSummary, stdout } = await run();

  expect(exitCode).toBe(0);
  expect(outputs).toMatchObject({ verdict: 'APPROVED', complete: 'true', escalated: 'false' });
  expect(Number(outputs['cost-usd'])).toBeGreaterThan(0);
  expect(github.statuses(head)).toMatchObject([
    { context: 'quorum/verdict', state: 'pending', description: 'Reviewing' },
    { context: 'quorum/verdict', state: 'pending', description: 'Publishing the review' },
    { context: 'quorum/verdict', state: 'success' },
  ]);
  expect(github.checkRuns(head)).toMatchObject([{ name: 'Quorum review', conclusion: 'success' }]);
  for (const report of [summary(), jobSummary]) expect(report).toContain('Approved');
  expect(model.calls.find(({ role }) => role === 'requirements').text).toContain(ASKED);
  expect(github.requests.length).toBeLessThanOrEqual(19);
  expect(github.requests.findLast(({ method }) => method !== 'GET').path).toContain('/statuses/');
  expect(stdout).toContain('code started');
  for (const secret of [model.apiKey, github.token, btoa(`x-access-token:${github.token}`)]) {
    expect(stdout.split('\n').filter((line) => line.includes(secret))).toEqual([
      `::add-mask::${secret}`,
    ]);
  }
});

it.each([
  ['high', 'CHANGES_REQUESTED', 'open-findings'],
  ['critical', 'BLOCKED', 'blocking-finding'],
])('gives a %s finding %s', async (severity, verdict, code) => {
  const scenario = await aScenario({ respond: codeFinds({ severity }) });
  const { github, number, head } = scenario;
  const { exitCode, result, sarif } = await scenario.run();

  expect(exitCode).toBe(1);
  expect(result).toMatchObject({ verdict, complete: true });
  expect(sarif.runs[0].results).toMatchObject([{ level: 'error' }]);
  expect(result.reasons[0].code).toBe(code);
  expect(scenario.states()).toEqual(['pending', 'failure']);
  expect(github.checkRuns(head)).toMatchObject([
    { conclusion: 'failure', output: { annotations: [{ path: 'src/total.js', start_line: 2 }] } },
  ]);
  expect(scenario.summary()).toContain(TITLE);
  expect(github.reviewComments(number)).toMatchObject([{ path: 'src/total.js', line: 2 }]);
});

it('runs the reviewers side by side', async () => {
  // The stand-in holds the second reviewer's answer until the third has asked.
  const waiting = [];
  let asked = 0;
  const respond = async ({ role }) => {
    if (role === 'triage' || ++asked === 1) return;
    await new Promise((resolve) => {
      waiting.push(resolve);
      if (asked === 3) waiting.forEach((release) => release());
    });
  };
  const { result } = await (await aScenario({ respond })).run();

  const [, second, third] = result.reviewers.toSorted((a, b) =>
    a.startedAt.localeCompare(b.startedAt),
  );
  expect(result.verdict).toBe('APPROVED');
  expect(Date.parse(third.startedAt)).toBeLessThan(Date.parse(second.endedAt));
});

it.each([
  ['an error', () => replies.httpError(500), /500/],
  ['prose', () => replies.prose('Looks good to me.'), /report|prose/i],
  ['an empty object', () => replies.toolCall('report_review', {}), /valid/i],
  ['a cut-off reply', (call) => replies.cutOff(replies.defaultReply(call)), /cut off/i],
  ['a refusal', () => replies.refusal(), /refus|declin/i],
  [
    'an unknown stop reason',
    (call) => replies.stoppedFor('novel', replies.defaultReply(call)),
    /novel/,
  ],
])(
  "blocks on %s from one reviewer, and publishes the others' findings",
  async (_, reply, cause) => {
    const respond = (call) => (call.role === 'requirements' ? reply(call) : codeFinds()(call));
    const { github, number, run, states, summary } = await aScenario({ respond });
    const { exitCode, result } = await run();

    expect(exitCode).toBe(1);
    expect(result).toMatchObject({
      verdict: 'BLOCKED',
      complete: false,
      missingReviewers: ['requirements'],
    });
    expect(result.reasons[0]).toEqual({
      code: 'incomplete',
      cause: expect.stringMatching(/^(outage|model)$/),
      message: expect.stringMatching(cause),
    });
    expect(states()).toEqual(['pending', 'error']);
    expect(summary()).toContain(TITLE);
    expect(github.reviewComments(number)).toHaveLength(1);
  },
);

it('keeps one summary comment, and posts a finding once, over two runs', async () => {
  const { github, number, run, summary } = await aScenario({ respond: codeFinds() });
  await run();
  const pushed = github.push('discounts', { 'src/more.js': 'export const more = 1;\n' });
  const { exitCode } = await run({ inputs: { 'fail-job': 'false' } });

  expect(exitCode).toBe(0);
  expect(github.statuses(pushed).at(-1).state).toBe('failure');
  expect(github.comments(number)).toHaveLength(1);
  expect(summary()).toContain(pushed);
  expect(github.reviews(number)).toHaveLength(1);
});

it('reports the same in advisory mode, and passes, saying so', async () => {
  const { github, head, run, summary } = await aScenario({ respond: codeFinds() });
  const { exitCode, outputs } = await run({ inputs: { mode: 'advisory' } });

  expect([exitCode, outputs.verdict]).toEqual([0, 'CHANGES_REQUESTED']);
  expect(github.statuses(head).at(-1)).toMatchObject({
    state: 'success',
    description: expect.stringMatching(/^Advisory/),
  });
  expect(summary()).toContain(TITLE);
});

it('keeps the verdict, and the report in the check run and the job, when comments are refused', async () => {
  const { github, head, run, states } = await aScenario({ respond: codeFinds() });
  failing(github, /^POST .*\/(comments|reviews)$/, { status: 403 });
  const { jobSummary, outputs } = await run();

  expect(outputs.verdict).toBe('CHANGES_REQUESTED');
  expect(states()).toEqual(['pending', 'failure']);
  expect(github.checkRuns(head)).toMatchObject([
    { conclusion: 'failure', output: { annotations: [{ title: expect.stringContaining(TITLE) }] } },
  ]);
  const [{ output }] = github.checkRuns(head);
  expect(output.summary + output.text).toContain(TITLE);
  expect(jobSummary).toContain(TITLE);
  expect(jobSummary).toContain('pull-requests: write');
});
