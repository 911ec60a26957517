import { describe, expect, test } from '@jest/globals';
import { takesTurns } from '../../dev/model/accounts.js';
import {
  defaultReply,
  httpError,
  prose,
  refusal,
  stalled,
  toolCall,
} from '../../dev/model/replies.js';
import { renderSummary } from '../../src/report/markdown/summary.js';
import { aPolicy, aReportedFinding, aTree } from '../builders.js';
import { CONTEXT } from '../report/results.js';
import { AFTER, BEFORE, panelRoom, raising } from '../review/panel-room.js';

const room = panelRoom();
const summaryOf = (result) => renderSummary(result, CONTEXT, 65_536);
const INCOMPLETE = { verdict: 'BLOCKED', complete: false };

// Triage and the first reviewer start together.
test.each([
  ['a rejected key', httpError(401), 'rejected the key', 2],
  ['an empty account', httpError(402), 'billing', 2],
  ['a lasting rate limit', httpError(429), 'rate limit', 20],
  ['a lasting overload', httpError(529), 'overloaded', 40],
])('%s is named, and is never a clean review', async (_, reply, cause, mostCalls) => {
  const result = await room.review({ respond: () => reply });
  expect(result).toMatchObject(INCOMPLETE);
  expect(summaryOf(result)).toContain(cause);
  expect(room.model.calls.length).toBeLessThanOrEqual(mostCalls);
});

test.each(
  [
    ['outage', httpError(500)],
    ['outage', httpError(529)],
    ['outage', httpError(429)],
    ['setup', httpError(401)],
    ['setup', httpError(402)],
    ['setup', httpError(404)],
    ['model', httpError(413)],
    ['model', httpError(422)],
    ['model', refusal()],
    ['model', prose('Fine.')],
    ['budget', undefined, { maxCostUsd: 0.01 }],
    ['budget', undefined, { maxCostUsd: 0.06 }],
    ['timeout', stalled(), { timeoutMinutes: 0.005 }],
  ].map(([cause, reply, limits]) => ({ cause, reply, limits })),
)('a failure reaches the result with the cause $cause', async ({ cause, reply, limits }) => {
  const policy = { limits: { ...aPolicy().limits, ...limits } };
  const { reasons } = await room.review({ respond: () => reply, policy });
  expect(reasons).toContainEqual(expect.objectContaining({ code: 'incomplete', cause }));
});

describe('a report in a loose form', () => {
  const finding = aReportedFinding();
  const reporting = (fields) => (call) =>
    call.role === 'code'
      ? toolCall('report_review', { ...defaultReply(call, [finding]).content[0].input, ...fields })
      : undefined;

  test.each([
    ['findings as JSON text', { findings: JSON.stringify([finding]) }],
    ['a finding outside a list', { findings: finding }],
    ['no rechecks', { rechecks: undefined }],
    ['a null suggestion', { findings: [{ ...finding, suggestion: null }] }],
    ['a line as text', { findings: [{ ...finding, line: '2' }] }],
  ])('is taken at once with %s', async (_, fields) => {
    const result = await room.review({ respond: reporting(fields) });
    expect(result).toMatchObject({ complete: true, findings: [{ title: finding.title }] });
    expect(room.callsOf('code')).toHaveLength(1);
  });

  test.each([
    ['no findings field', { findings: undefined }],
    ['null findings', { findings: null }],
    ['blank findings', { findings: '' }],
    ['findings in words', { findings: 'none' }],
    ['findings as an empty object', { findings: {} }],
    ['findings cut short', { findings: '[{"path":' }],
    ['a range for a line', { findings: [{ ...finding, line: '2-3' }] }],
    ['none of the requirements that it owes', { requirements: undefined }],
  ])('is refused with %s', async (_, fields) => {
    expect(await room.review({ respond: reporting(fields) })).toMatchObject(INCOMPLETE);
  });
});

test('short of money, reviewers get fewer turns, and all is still read and verified', async () => {
  const lines = (name) =>
    Array.from(
      { length: 500 },
      (_, at) => `export const ${name}${at} = compute(${at}, 'some words');\n`,
    );
  const files = [...'abcdefghijkl'].map((name) => [`src/${name}.js`, lines(name).join('')]);
  const after = { ...AFTER, ...Object.fromEntries(files) };
  const browse = takesTurns(6, 'read_file', { path: 'src/a.js' });
  const respond = (call) =>
    call.role === 'triage' ? undefined : (browse(call) ?? defaultReply(call, [aReportedFinding()]));
  const within = (maxCostUsd) =>
    room.review({ after, respond, policy: { limits: { ...aPolicy().limits, maxCostUsd } } });
  const turnsOf = ({ reviewers }) => reviewers.map(({ turns }) => turns);

  const rich = await within(20);
  expect(new Set(turnsOf(rich))).toEqual(new Set([6]));
  expect(rich.notes.join()).not.toContain('report early');
  expect(rich.plan.estimate.highCostUsd).toBeGreaterThan(rich.plan.estimate.costUsd);

  const poor = await within(rich.usage.costUsd * 0.7);
  expect(poor).toMatchObject({ complete: true, verdict: rich.verdict });
  expect(poor.reviewers.filter(({ name }) => name === 'verifier')).not.toEqual([]);
  expect(Math.min(...turnsOf(poor))).toBeLessThan(6);
  expect(poor.notes.join()).toContain('report early');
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
