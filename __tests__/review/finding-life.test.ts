import { describe, expect, test } from '@jest/globals';
import * as reply from '../../dev/model/replies.js';
import { move } from '../../src/core/findings/life.js';
import { forgetReading, withFinding } from '../../src/core/ledger.js';
import { renderSummary } from '../../src/report/markdown/summary.js';
import { aPush, aReportedFinding, someLines } from '../builders.js';
import { AFTER, BEFORE, panelRoom } from './panel-room.js';

const room = panelRoom();
const [PATH, OTHER] = ['src/total.js', 'src/fee.js'];
const FAULT = 'return price - discount;';
const FIX = 'return Math.max(0, price - discount);';
const code = (name, body) => `function ${name}(price, discount) {\n  ${body}\n}\n`;
const GUARD = { path: 'order.js', quote: 'assertCovered();' };
const GUARDED = { ...BEFORE, 'order.js': 'assertCovered();\n' };
const statuses = ({ findings }) => findings.map(({ id, status }) => `${id} ${status}`);

/** The next review. `check` amends each of the verifier's confirmations. */
function review({ finds = [], bySecurity = [], check = () => ({}), rechecks, ...request } = {}) {
  room.model.calls.length = 0;
  const respond = (call) => {
    if (call.role === 'verifier') {
      const claims = reply.findingsToVerify(call);
      return reply.verification(
        claims.map((claim) => {
          const { id, severity, path, quote } = claim;
          return { id, severity, path, quote, ...check(claim) };
        }),
      );
    }
    if (call.role === 'security') return reply.defaultReply(call, bySecurity.map(aReportedFinding));
    if (call.role !== 'code') return undefined;
    const findings = finds.map(aReportedFinding);
    return rechecks
      ? reply.review({ findings, rechecks, requirements: [{}] })
      : reply.defaultReply(call, findings);
  };
  return room.review({ before: GUARDED, ledger: room.ledger, respond, ...request });
}

const amend = (change) => (room.ledger = withFinding(room.ledger, change(room.ledger.findings[0])));
const waive = () => amend((finding) => move(finding, 'waived', 'Accepted.', 1));
const dispute = () =>
  amend((finding) => ({ ...finding, dispute: { by: 'author', argument: 'No.', heard: false } }));
const refuting = () => ({ outcome: 'refuted', ...GUARD });
const repeatOfQ1 = () => ({ duplicateOf: 'Q1' });
const fixed = (path, quote, id = 'Q1') => ({ id, fixed: true, path, quote });

describe.each([
  ['waived', async () => (await review({ finds: [{}] })) && waive()],
  ['dismissed', () => review({ finds: [{}], check: refuting })],
])('a %s finding', (status, decide) => {
  test.each([
    ['another file', { ...AFTER, [OTHER]: code('fee', FAULT) }, { path: OTHER }],
    ['an alike function', { [PATH]: AFTER[PATH] + code('fee', FAULT) }, { line: 5 }],
  ])('does not cover the same mistake in %s, even as a duplicate', async (_, after, place) => {
    await decide();
    const result = await review({ after, finds: [place], check: repeatOfQ1 });
    expect([result.verdict, statuses(result)]).toEqual([
      'CHANGES_REQUESTED',
      ['Q2 open', `Q1 ${status}`],
    ]);
  });

  test('does not cover another fault with the same quote', async () => {
    await decide();
    const finds = [{ title: 'Cents are taken from dollars', category: 'units' }];
    const result = await review({ after: { ...AFTER, 'a.js': 'a();\n' }, finds });
    expect(result.findings[0]).toMatchObject({
      id: 'Q2',
      gating: true,
      verification: { outcome: 'confirmed' },
    });
  });

  test('is open again when its line moves to an alike function', async () => {
    await decide();
    const after = { [PATH]: BEFORE[PATH] + code('fee', FAULT) };
    expect((await review({ after })).findings).toMatchObject([{ id: 'Q1', line: 5, gating: true }]);
  });
});

describe('a finding in two places', () => {
  const both = (total, fee) => ({ [PATH]: code('total', total), [OTHER]: code('fee', fee) });
  const raise = () =>
    review({
      after: both(FAULT, FAULT),
      finds: [{ path: OTHER }, { title: 'Shoppers can be paid' }],
      check: ({ id }) => (id === 'code-2' ? { duplicateOf: 'code-1' } : {}),
    });

  test('lists each with its wording, and closes when both are fixed', async () => {
    const context = { repositoryUrl: 'https://example.com/o/r', runUrl: null, mode: 'gating' };
    expect(renderSummary(await raise(), context, 60_000)).toContain(
      '**Also at `src/total.js:2`:** Shoppers can be paid',
    );
    const half = await review({ after: both(FAULT, FIX), rechecks: [fixed(OTHER, FIX)] });
    expect(half.findings).toMatchObject([{ id: 'Q1', path: PATH, gating: true }]);
    const whole = await review({ after: both(FIX, FIX), rechecks: [fixed(PATH, FIX)] });
    expect([whole.verdict, statuses(whole)]).toEqual(['APPROVED', ['Q1 fixed']]);
    expect(statuses(await review({ after: both(FIX, FAULT) }))).toEqual(['Q1 open']);
  });

  test('closes by one fix elsewhere only if the reviewer says so of each', async () => {
    await raise();
    const { ledger } = room;
    const after = { ...both(FAULT, FAULT), 'order.js': 'capDiscount();\n' };
    const cap = (id) => fixed('order.js', 'capDiscount();', id);
    expect(statuses(await review({ after, rechecks: [cap('Q1')] }))).toEqual(['Q1 open']);
    expect(statuses(await review({ after, ledger, rechecks: [cap('Q1'), cap('Q1.2')] }))).toEqual([
      'Q1 fixed',
    ]);
  });

  test('gates on when a dispute refutes only one', async () => {
    await raise();
    dispute();
    const check = ({ path }) => (path === OTHER ? refuting() : {});
    expect((await review({ after: both(FAULT, FAULT), check })).findings).toMatchObject([
      { id: 'Q1', path: PATH, gating: true },
      { id: 'Q2', path: OTHER, status: 'dismissed' },
    ]);
  });
});

describe('a fix that is undone reopens', () => {
  const file = (first, second = '') => ({
    [PATH]: `${first}${someLines(9)}${second}${AFTER[PATH]}`,
  });
  const [FAULTY, MENDED] = [file(''), file('capDiscount();\n')];
  const mend = [fixed(PATH, 'capDiscount();')];

  test.each([
    ['the commit that failed comes back', FAULTY],
    ['it comes back with more', { ...FAULTY, 'a.js': 'a();\n' }],
    ['the fix is commented out', file('// capDiscount();\n')],
    ['the fix is wrapped in a comment', file('/*\ncapDiscount();\n*/\n')],
    ['the fix is moved', file('', 'capDiscount();\n')],
  ])('when %s', async (_, after) => {
    await review({ after: FAULTY, finds: [{}] });
    expect(statuses(await review({ after: MENDED, rechecks: mend }))).toEqual(['Q1 fixed']);
    expect((await review({ after })).findings).toMatchObject([{ id: 'Q1', gating: true }]);
  });

  test('but not for an edit beside it', async () => {
    await review({ after: FAULTY, finds: [{}] });
    await review({ after: MENDED, rechecks: mend });
    expect(statuses(await review({ after: file('capDiscount();\nlog();\n') }))).toEqual([
      'Q1 fixed',
    ]);
  });

  test.each([
    ['its own', PATH, { 'a.js': 'a();\n' }],
    ['another', 'order.js', AFTER],
  ])('when an edit to %s file that was taken back returns', async (_, path, without) => {
    const after = { ...AFTER, 'a.js': 'a();\n', 'order.js': 'ship();\n' };
    await review({ after, finds: [{}] });
    expect(statuses(await review({ after: without, rechecks: [fixed(path, '')] }))).toEqual([
      'Q1 fixed',
    ]);
    expect(statuses(await review({ after: { ...after, 'b.js': 'b();\n' } }))).toEqual(['Q1 open']);
  });
});

describe('a lower grade', () => {
  test.each([
    ['no quote', { quote: '' }, 'CHANGES_REQUESTED'],
    ['an invented quote', { quote: 'clamp(price)' }, 'CHANGES_REQUESTED'],
    ['a true quote', GUARD, 'APPROVED'],
  ])('with %s gives %s', async (_, proof, verdict) => {
    await review({ finds: [{}] });
    dispute();
    expect((await review({ check: () => ({ severity: 'low', ...proof }) })).verdict).toBe(verdict);
  });

  test.each([
    ['a lower grade', () => ({ severity: 'low', ...GUARD })],
    ['a refutation', refuting],
  ])('or %s is put to the verifier again when its quote goes', async (_, check) => {
    await review({ finds: [{}], check });
    const result = await review({ after: { ...AFTER, 'order.js': 'ship();\n' } });
    expect(result.findings).toMatchObject([{ id: 'Q1', severity: 'high', gating: true }]);
  });
});

test.each([
  ['a line number', { quote: `2: ${FAULT}` }, 2],
  ['a file and a line', { quote: `src/total.js:2: ${FAULT}` }, 2],
  ['backticks', { quote: `\`${FAULT}\`` }, 2],
  ['a fence', { quote: `\`\`\`js\n${FAULT}\n\`\`\`` }, 2],
  ['a gap', { quote: `function total(...) {\n  // ...\n  ${FAULT}` }, 1],
  ['a cut end', { quote: 'return price - …' }, 2],
  ['the wrong side', { quote: 'return price;' }, 2],
  ['words that are nowhere', { quote: 'eval(price);' }, 0],
])('a confirmed finding that is quoted with %s gates', async (_, finding, line) => {
  const result = await review({ finds: [finding] });
  expect(result.findings).toMatchObject([{ path: PATH, line, gating: true }]);
  expect((await review()).verdict).toBe('CHANGES_REQUESTED');
});

test('a claim that its reviewer drops when asked for a better quote is still verified', async () => {
  const respond = (call) =>
    call.role === 'code' && call.turn === 1
      ? reply.defaultReply(call, [aReportedFinding({ quote: 'price minus discount' })])
      : undefined;
  expect((await room.review({ respond })).findings).toMatchObject([{ gating: true }]);
});

describe('a finding that the base mends', () => {
  const after = {
    [PATH]: `import { cap } from './limits.js';\n${code('total', 'return cap(price);')}`,
  };
  const finds = [{ quote: 'return cap(price);', title: 'The helper does not exist' }];
  const HELPER = 'export const cap = (price) => price;';
  const rebased = (path) => ({ after, before: { ...GUARDED, [path]: `${HELPER}\n` } });

  test('is rechecked when a file that it depends on changes, and reopens if that goes', async () => {
    await review({ after, finds });
    const rechecks = [fixed('src/limits.js', HELPER)];
    expect(statuses(await review({ ...rebased('src/limits.js'), rechecks }))).toEqual(['Q1 fixed']);
    expect(statuses(await review({ after }))).toEqual(['Q1 open']);
  });

  test('is otherwise left alone until a full review', async () => {
    await review({ after, finds });
    expect([statuses(await review(rebased('src/shared.js'))), room.roles()]).toEqual([
      ['Q1 open'],
      [],
    ]);
    const full = { ledger: forgetReading(room.ledger), rechecks: [fixed('src/shared.js', HELPER)] };
    expect(statuses(await review({ ...rebased('src/shared.js'), ...full }))).toEqual(['Q1 fixed']);
  });
});

test.each([
  ['low', 'APPROVED'],
  ['medium', 'CHANGES_REQUESTED'],
])("security's %s, merged with code's medium, gives %s", async (severity, verdict) => {
  const result = await review({
    policy: { riskPaths: ['src/'] },
    finds: [{ severity: 'medium' }],
    bySecurity: [{ severity }],
  });
  expect(result).toMatchObject({ verdict, findings: [{ severity: 'medium' }] });
});

test('a misquote whose verifier failed is verified in the next run', async () => {
  const finds = [{ quote: 'price minus discount' }];
  const failing = (call) =>
    call.role === 'verifier'
      ? reply.prose('No.')
      : reply.defaultReply(call, finds.map(aReportedFinding));
  expect((await review({ respond: failing })).complete).toBe(false);
  expect((await review({ finds })).verdict).toBe('CHANGES_REQUESTED');
});

test('a refutation does not answer a trigger that a later push brings', async () => {
  await review({ finds: [{}], check: () => ({ ...refuting(), reason: 'Its one caller checks.' }) });
  const after = { ...AFTER, 'gift.js': 'total(1, 5);\n' };
  const result = await review({ after, finds: [{ explanation: '`gift.js` does not check.' }] });
  expect(room.callsOf('verifier')[0].roleBlock).toContain(
    '"refutedBecause":"Its one caller checks."',
  );
  expect(statuses(result)).toEqual(['Q2 open', 'Q1 dismissed']);
});

test('a fault that a push lays bare by taking a guard back is not late', async () => {
  const policy = { requestChangesAt: 'medium' };
  await review({ policy, after: { ...AFTER, 'cap.js': 'capDiscount();\n' } });
  const result = await review({ policy, finds: [{ severity: 'medium' }] });
  expect(result.findings).toMatchObject([{ late: false, gating: true }]);
});

test('a fix reopens when the faulty line moves ahead of it', async () => {
  const steps = (...names) => ({ 'run.js': names.map((name) => `${name}();\n`).join('') });
  await review({
    after: steps('start', 'note', 'charge'),
    finds: [{ path: 'run.js', quote: 'charge();' }],
  });
  const rechecks = [fixed('run.js', 'guard();')];
  expect(
    statuses(await review({ after: steps('start', 'guard', 'note', 'charge'), rechecks })),
  ).toEqual(['Q1 fixed']);
  expect(statuses(await review({ after: steps('start', 'charge', 'guard', 'note') }))).toEqual([
    'Q1 open',
  ]);
});

test('a new mode can be a fix, for as long as it stays', async () => {
  const after = { ...AFTER, 'run.sh': 'echo ready\n' };
  await review({ after, finds: [{}] });
  const { change } = aPush(GUARDED, after);
  const script = change.files.at(-1);
  script.head.kind = 'executable';
  script.remarks = ['can be run'];
  const rechecks = [fixed('run.sh', 'echo ready')];
  const recast = { ...change, headSha: 'c'.repeat(40) };
  expect(statuses(await review({ after, change: recast, rechecks }))).toEqual(['Q1 fixed']);
  expect(statuses(await review({ after: { ...after, 'a.js': 'a();\n' } }))).toEqual(['Q1 open']);
});

test('a waiver of two places outlives the removal of one', async () => {
  const check = ({ id }) => (id === 'code-2' ? { duplicateOf: 'code-1' } : {});
  await review({
    after: { ...AFTER, [OTHER]: code('fee', FAULT) },
    finds: [{}, { path: OTHER }],
    check,
  });
  waive();
  expect(statuses(await review())).toEqual(['Q1 waived']);
});

test('a waiver does not follow words that had gone, and come back in another place', async () => {
  const other = { quote: 'return price - discount * 2;' };
  const after = { [PATH]: code('total', other.quote) };
  await review({ finds: [{}] });
  await review({ after, finds: [other] });
  waive();
  const result = await review({
    after: { [PATH]: after[PATH] + code('fee', FAULT) },
    finds: [{ line: 5 }],
  });
  expect(statuses(result)).toEqual(['Q2 open', 'Q1 waived']);
});
