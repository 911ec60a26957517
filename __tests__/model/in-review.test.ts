import { expect, test } from '@jest/globals';
import { defaultReply, httpError, toolCall } from '../../dev/model/replies.js';
import { renderSummary } from '../../src/report/markdown/summary.js';
import { aPolicy, aReportedFinding, aTree } from '../builders.js';
import { CONTEXT } from '../report/results.js';
import { AFTER, BEFORE, panelRoom, raising } from '../review/panel-room.js';

const room = panelRoom();
const summaryOf = (result) => renderSummary(result, CONTEXT, 65_536);
const INCOMPLETE = { verdict: 'BLOCKED', complete: false };

test.each([
  ['a rejected key', httpError(401), 'rejected the key', 1],
  ['an empty account', httpError(402), 'billing', 1],
  ['a lasting rate limit', httpError(429), 'rate limit', 20],
  ['a lasting overload', httpError(529), 'overloaded', 40],
])('%s is named, and is never a clean review', async (_, reply, cause, mostCalls) => {
  const result = await room.review({ respond: () => reply });
  expect(result).toMatchObject(INCOMPLETE);
  expect(summaryOf(result)).toContain(cause);
  expect(room.model.calls.length).toBeLessThanOrEqual(mostCalls);
});

test('a fault in reading the code is incomplete, not a crash', async () => {
  const head = { ...aTree(AFTER), read: () => Promise.reject(new Error('The disk is gone.')) };
  const result = await room.review({ trees: { base: aTree(BEFORE), head } });
  expect(result).toMatchObject(INCOMPLETE);
  expect(summaryOf(result)).toContain('The disk is gone.');
});

test("a verifier's retired model is reported, and the finding stays", async () => {
  const code = raising({ code: [aReportedFinding()] });
  const respond = (call) => (call.role === 'verifier' ? httpError(404) : code(call));
  const result = await room.review({ respond });
  expect(result).toMatchObject({ ...INCOMPLETE, findings: [{ status: 'open' }] });
  expect(summaryOf(result)).toMatch(/verifier.*may be retired/s);
});

test('a review that failed is not remembered as done', async () => {
  await room.review({ respond: (call) => (call.role === 'code' ? httpError(400) : undefined) });
  const respond = raising({ code: [aReportedFinding()] });
  const result = await room.review({ ledger: room.ledger, respond });
  expect(result).toMatchObject({ verdict: 'CHANGES_REQUESTED', complete: true });
});

test('no request sets a sampling parameter', async () => {
  await room.review({ respond: raising({ code: [aReportedFinding()] }) });
  expect(room.roles()).toEqual(['triage', 'code', 'verifier']);
  for (const { body } of room.model.calls)
    expect(Object.keys(body).join()).not.toMatch(/temperature|top_[pk]/);
});

test('the reader is told of a model with no price', async () => {
  const result = await room.review({
    policy: { models: { ...aPolicy().models, review: 'mystery' } },
  });
  expect(summaryOf(result)).toContain('No price is known for mystery');
});

test('a known secret that a model writes is masked in the result, the ledger and the audit', async () => {
  const secret = ['sk', 'live', 'Zq8Kd2LmX4vB7nRt5YwP3hJc'].join('_');
  const finding = aReportedFinding({
    title: `Uses ${secret}`,
    explanation: secret,
    suggestion: `pay('${secret}');`,
  });
  const turns = [toolCall('grep', { pattern: secret, [secret]: 1 }), toolCall(secret, {})];
  const result = await room.review({
    after: { ...AFTER, 'src/pay.js': `connect('${secret}');\n` },
    respond: (call) =>
      call.role === 'code' ? (turns[call.turn - 1] ?? defaultReply(call, [finding])) : undefined,
  });
  expect(result.findings.map(({ title }) => title)).toContainEqual(
    expect.stringMatching(/^Uses ⟨masked:/),
  );
  expect(room.events.filter(({ type }) => type === 'tool')).toHaveLength(2);
  expect(JSON.stringify([result, room.ledger, room.events])).not.toContain(secret);
});
