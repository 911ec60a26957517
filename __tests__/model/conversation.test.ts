import { describe, expect, test } from '@jest/globals';
import {
  cutOff,
  httpError,
  prose,
  refusal,
  stoppedFor,
  toolCall,
} from '../../dev/model/replies.js';
import { OPUS, read, report, SONNET, task, useModel } from './harness.js';

const stage = useModel();
const run = (overrides = {}) => stage.session().run(task(overrides));
const together = (...replies) => ({ ...replies[0], content: replies.flatMap((r) => r.content) });
const empty = toolCall('report', {});
const unenforced = stoppedFor('schema_enforcement_failed', report('high'));

describe('replies', () => {
  test.each([
    ['a report', [report()], 'Role: code'],
    ['an enum in other capitals', [report('LOW')], 'Role: code'],
    ['a tool call', [read(), report()], 'contents of a.ts'],
    ['invalid tool input', [read(7), report()], 'path must be string'],
    ["another role's report", [toolCall('report_other', {}), report()], 'not for your role'],
    ['an inherited name as a tool', [toolCall('constructor', {}), report()], 'not for your role'],
    ['prose', [prose('Looks good.'), report()], 'Call report now'],
    ['blank prose', [prose(' '), report()], 'Call report now'],
    ['a report in an ended turn', [stoppedFor('end_turn', report('high')), report()], 'Not run'],
    ['an empty object', [empty, report()], "required property 'risk'"],
    ['a value outside an enum', [report('none'), report()], '["low","high"]'],
    ['two reports at once', [together(report('high'), report()), report()], 'called once'],
    ['a bad report beside a tool call', [together(read(), empty), report()], 'contents of a.ts'],
    ['a cut-off reply', [cutOff(report('high')), report()], 'Role: code'],
    ['a failed schema', [unenforced, report()], 'Role: code'],
    ['a pause', [stoppedFor('pause_turn', prose('Working.')), report()], 'Working.'],
  ])('finishes after %s', async (_, replies, sent) => {
    stage.script(...replies);
    expect(await run()).toMatchObject({ finished: true, report: { risk: 'low' } });
    expect(stage.model.calls).toHaveLength(replies.length);
    expect(stage.model.calls.at(-1).lastMessage).toContain(sent);
  });

  test.each([
    ['prose', prose('Looks good.'), 2, /prose/],
    ['an empty object', empty, 2, /invalid.*'risk'/],
    ['a cut-off reply', cutOff(report()), 2, /cut off/],
    ['a failed schema', unenforced, 2, /required form/],
    ['a refusal', refusal(), 1, /refused.*cyber/],
    ['a full window', stoppedFor('model_context_window_exceeded', report()), 1, /context window/],
    ['a stop sequence', stoppedFor('stop_sequence', report()), 1, /stop_sequence/],
    ['an unknown stop reason', stoppedFor('novel', report()), 1, /novel/],
    ['tool calls', read(), 8, /max-turns/],
    ['pauses', stoppedFor('pause_turn', prose('Working.')), 8, /max-turns/],
  ])('fails on nothing but %s', async (_, reply, calls, cause) => {
    stage.script(reply);
    expect(await run()).toMatchObject({ finished: false, cause: expect.stringMatching(cause) });
    expect(stage.model.calls).toHaveLength(calls);
  });

  test.each([
    ['a repair', empty, 'Call report again'],
    ['a wrong tool', toolCall('report_other', {}), 'Finish with report'],
  ])('puts what it asks after %s behind the tool results', async (_, reply, request) => {
    stage.script(together(read(), reply), report());
    await run();
    const { content } = stage.model.calls[1].body.messages.at(-1);
    expect(content.map(({ type }) => type)).toEqual(['tool_result', 'tool_result', 'text']);
    expect(content.map((block) => JSON.stringify(block).includes(request))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('gives a cut-off reply twice the room', async () => {
    stage.script(cutOff(report()), report());
    await run();
    expect(stage.model.calls.map(({ body }) => body.max_tokens)).toEqual([32_000, 64_000]);
  });

  test('demands the report on the last turn, and still allows its repair', async () => {
    stage.script(read(), read(), empty, report());
    expect(await run({ maxTurns: 3 })).toMatchObject({ finished: true, turns: 4 });
    const demanded = stage.model.calls.map((call) => call.lastMessage.includes('last turn'));
    expect(demanded).toEqual([false, false, true, true]);
  });

  test('restarts afresh on the fallback model after a refusal, once', async () => {
    stage.script(read(), refusal(), report(), refusal());
    expect(await run({ fallbackModel: OPUS })).toMatchObject({ finished: true, model: OPUS });
    expect(stage.model.calls[2]).toMatchObject({
      turn: 1,
      body: { thinking: { type: 'adaptive' } },
    });
    const { cause } = await run({ fallbackModel: OPUS });
    expect(cause).toMatch(new RegExp(`${SONNET} refused.*${OPUS} refused`));
    expect(stage.model.calls).toHaveLength(5);
  });
});

describe("the role's own check", () => {
  const doubting = async (input) => ({ valid: true, report: input, doubts: ['No such quote.'] });

  test.each([
    ['a second report replaces it', [report('high'), report()], 'low'],
    ['a repair does not use up the chance', [empty, report('high'), report()], 'low'],
  ])('a doubted report goes back once: %s', async (_, replies, risk) => {
    stage.script(...replies);
    const outcome = await run({ checkReport: doubting, fallbackModel: OPUS });
    expect(outcome).toMatchObject({ finished: true, report: { risk } });
    expect(stage.model.calls).toHaveLength(replies.length);
    expect(stage.model.calls.at(-1).lastMessage).toContain('No such quote.');
  });

  test.each([
    ['invalid reports', [empty, empty]],
    ['a refusal', [refusal()]],
    ['an error', [httpError(400)]],
  ])('a doubted report that is followed by %s has failed', async (_, replies) => {
    stage.script(report('high'), ...replies);
    expect(await run({ checkReport: doubting })).toMatchObject({ finished: false });
  });

  test.each([
    ['rejects', async () => ({ valid: false, errors: ['Q1 is missing'] })],
    ['throws', () => Promise.reject(new Error('Q1 is missing'))],
  ])('fails the task when it %s', async (_, checkReport) => {
    const outcome = await run({ checkReport });
    expect(outcome).toMatchObject({ finished: false, cause: expect.stringContaining('Q1 is') });
  });
});

describe('tool results', () => {
  test.each([
    ['an error', () => Promise.reject(new Error('No such file.')), /^No such file\.$/],
    ['nothing', async () => '', /^\(empty\)$/],
    [
      'too much, cut inside a character',
      async () => `x${'😀'.repeat(90_000)}`,
      /too long\.]\nAsk for less\.$/,
    ],
  ])('passes on %s', async (_, runner, sent) => {
    stage.script(read(), report());
    expect(await run({ runners: { read: runner } })).toMatchObject({ finished: true });
    expect(stage.model.calls[1].lastMessage).toMatch(sent);
    expect(stage.model.calls[1].lastMessage.length).toBeLessThan(61_000);
  });

  test('are capped for the turn as a whole', async () => {
    stage.script(together(...Array(30).fill(read())), report());
    await run({ runners: { read: async () => 'x'.repeat(50_000) } });
    expect(stage.model.calls[1].lastMessage.length).toBeLessThan(300_000);
  });
});

test('tells of each step', async () => {
  stage.script(httpError(500), read(), report());
  await run();
  expect(stage.events.map(({ type }) => type)).toEqual(['begin', 'retry', 'call', 'tool', 'call']);
});

test.each([
  ['a model without effort', { model: 'claude-haiku-4-5-20251001', maxTokens: 100_000 }],
  ['no shared text or system prompt', { shared: '', system: '' }],
  ['half a character', { shared: 'a\uD83D', roleBlock: 'Role: code\n\uDC00' }],
])('sends a valid request for %s', async (_, overrides) => {
  expect(await run(overrides)).toMatchObject({ finished: true });
});
