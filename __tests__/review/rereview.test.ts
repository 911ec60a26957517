import { describe, expect, test } from '@jest/globals';
import * as reply from '../../dev/model/replies.js';
import { move } from '../../src/core/findings/life.js';
import { forgetReading, withFinding } from '../../src/core/ledger.js';
import { someRequirements, aPolicy, aReportedFinding, someLines, someRules } from '../builders.js';
import { AFTER, BEFORE, panelRoom, raising } from './panel-room.js';

const room = panelRoom();
const PATH = 'src/total.js';
const total = (body) => ({ [PATH]: `function total(price, discount) {\n${body}\n}\n` });
const FIX = 'return Math.max(0, price - discount);';
const FIXED = total(`  ${FIX}`);
const MORE = { 'src/label.js': 'label();\n' };
const finds = (overrides) => raising({ code: [aReportedFinding(overrides)] });
const statuses = ({ findings }) => findings.map(({ id, status }) => `${id} ${status}`);

/** The next review of the same pull request. `room.roles()` then tells of it alone. */
function again(request = {}) {
  room.model.calls.length = 0;
  return room.review({ ledger: room.ledger, ...request });
}

const rechecking = (answer) => (call) => {
  const rechecks = reply
    .findingsToRecheck(call)
    .map(({ recheck }) => ({ id: recheck, fixed: true, path: PATH, ...answer }));
  return rechecks.length === 0 ? undefined : reply.review({ rechecks, requirements: [{}] });
};
const decide = (decision) =>
  (room.ledger = withFinding(room.ledger, { ...room.ledger.findings[0], ...decision }));
const waive = () =>
  decide(move(room.ledger.findings[0], 'waived', 'Accepted.', room.ledger.revision));

describe('reading', () => {
  const top = someLines(3, 'top');
  const before = { [PATH]: top + BEFORE[PATH], 'src/big.js': someLines(60) };
  const after = {
    [PATH]: top + AFTER[PATH],
    'src/big.js': someLines(60) + someLines(300, 'added'),
  };

  test.each([
    ['a re-run', {}],
    [
      'a rebase that moves every line',
      {
        before: { ...before, [PATH]: someLines(9) + before[PATH] },
        after: { ...after, [PATH]: someLines(9) + after[PATH] },
      },
    ],
    [
      'a new model',
      {
        policy: {
          models: { review: 'claude-opus-5-6', triage: 'claude-haiku-4-5', fallback: 'x' },
        },
      },
    ],
  ])('%s calls no model, and keeps the verdict and the round', async (name, request) => {
    await room.review({ before, after, respond: finds() });
    const result = await again({ before, after, ...request });
    expect([room.roles(), result.verdict, result.round]).toEqual([[], 'CHANGES_REQUESTED', 1]);
    expect(result.findings).toMatchObject([{ id: 'Q1', line: name.includes('rebase') ? 14 : 5 }]);
  });

  test('a small push to a long new passage is read alone, and its defect gates', async () => {
    await room.review({ before, after });
    const pushed = {
      ...after,
      'src/big.js': after['src/big.js'].replace('added150 = 150', 'added150 = oops'),
    };
    const result = await again({
      before,
      after: pushed,
      respond: finds({ path: 'src/big.js', quote: 'added150 = oops' }),
    });
    const shown = room.callsOf('code')[0].shared.match(/^\+\d+\|/gm);
    expect([shown, result.verdict, result.coverage.unreviewedLines]).toEqual([
      ['+211|'],
      'CHANGES_REQUESTED',
      0,
    ]);
  });

  test('a line that moves within its file is read again', async () => {
    const script = (at) => ({
      'run.js': [...someLines(20).split(/^/m)].toSpliced(at, 0, 'check();\n').join(''),
    });
    await room.review({ before: { 'run.js': someLines(20) }, after: script(2) });
    await again({ before: { 'run.js': someLines(20) }, after: script(15) });
    expect(room.roles()).toContain('code');
  });

  test('a new edit elsewhere in the file does not hide one that is taken back', async () => {
    const script = (first, last) => ({
      'run.js': `${first}${someLines(20, 'a')}wipe();\n${someLines(20, 'b')}${last}`,
    });
    const base = { 'run.js': someLines(20, 'a') + someLines(20, 'b') };
    await room.review({ before: base, after: script('guard();\n', '') });
    await again({ before: base, after: script('', 'note();\n') });
    expect(room.callsOf('code')[0].text).toMatch(
      /\+21\| wipe[^]*Since the last review[^]*-1\| guard/,
    );
  });

  test('a full review rechecks what is open', async () => {
    await room.review({ respond: finds() });
    await again({ ledger: forgetReading(room.ledger) });
    expect(reply.findingsToRecheck(room.callsOf('code')[0])).toMatchObject([{ recheck: 'Q1' }]);
  });

  test('an edit that is taken back is put to code, until it has answered', async () => {
    const noRequirements = {
      requirements: someRequirements('', { sources: [] }),
      policy: { requirements: 'optional' },
    };
    await room.review({ ...noRequirements, after: { ...AFTER, 'src/guard.js': 'guard();\n' } });
    expect(
      (
        await again({
          ...noRequirements,
          respond: ({ role }) => (role === 'code' ? reply.prose('No.') : undefined),
        })
      ).complete,
    ).toBe(false);
    expect((await again(noRequirements)).verdict).toBe('APPROVED');
    expect(room.callsOf('code')[0].shared).toMatch(/=== src\/guard.js \(deleted.*\n-1\| guard/);
  });

  test.each([
    ['a changed brief', { requirements: someRequirements('Round the total.') }, ['requirements']],
    ['a newly seated reviewer', { policy: { riskPaths: ['src/'] } }, ['security']],
    [
      'new instructions',
      { policy: { instructions: [{ paths: ['*'], text: 'No floats.' }] } },
      ['code', 'compatibility', 'requirements'],
    ],
  ])('%s runs only those who owe it a reading', async (_, request, roles) => {
    await room.review({ before, after });
    await again({ before, after, ...request });
    expect(room.roles().sort()).toEqual(roles);
    expect(room.model.calls[0].shared).toContain('+360| const added299');
  });

  test.each(['compatibility', 'requirements', 'verifier'])(
    'after %s failed, a re-run resumes with it alone',
    async (failing) => {
      const first = await room.review({
        before,
        after,
        respond: (call) => (call.role === failing ? reply.prose('No.') : finds()(call)),
      });
      const second = await again({ before, after });
      expect([first.complete, first.round, room.roles()]).toEqual([false, 0, [failing]]);
      expect(second).toMatchObject({
        verdict: 'CHANGES_REQUESTED',
        round: 1,
        findings: [{ verification: { outcome: 'confirmed' } }],
      });
    },
  );

  test.each([
    [
      'its commits are gone',
      () => ({ archive: { open: () => Promise.reject(new Error('Gone.')) } }),
    ],
    [
      'they give another digest',
      () => ({ ledger: { ...room.ledger, reading: { ...room.ledger.reading, digest: 'other' } } }),
    ],
    ['the record was dropped', () => ({ ledger: { ...room.ledger, reading: null } })],
  ])('a push is read in full when %s', async (_, fault) => {
    await room.review({ before, after });
    const result = await again({ before, after: { ...after, ...MORE }, ...fault() });
    expect(room.callsOf('code')[0].shared).toContain('+360| const added299');
    expect(result.verdict).toBe('APPROVED');
  });

  test('a re-run fetches nothing more', async () => {
    await room.review({ before, after });
    const opened = [];
    await again({ before, after, archive: { open: (commits) => opened.push(commits) } });
    expect([opened, room.roles()]).toEqual([[], []]);
  });

  test('an invalid policy loses nothing', async () => {
    await room.review({ respond: finds() });
    const ledger = room.ledger;
    const result = await again({
      rules: someRules({}, { problems: [{ path: 'p', line: 1, key: '', message: 'Bad.' }] }),
    });
    expect([statuses(result), room.ledger]).toEqual([['Q1 open'], ledger]);
  });
});

describe('rechecks', () => {
  test('a fix closes its finding, and undoing it reopens the same one', async () => {
    await room.review({ respond: finds() });
    expect(await again({ after: FIXED, respond: rechecking({ quote: FIX }) })).toMatchObject({
      verdict: 'APPROVED',
      round: 2,
      progress: { fixed: ['Q1'] },
    });
    expect((await again({ after: FIXED })).progress.fixed).toEqual(['Q1']);
    const undone = await again({ respond: finds({ title: 'Shoppers can be paid' }) });
    expect([statuses(undone), undone.progress.raised]).toEqual([['Q1 open'], ['Q1']]);
  });

  test.each([
    ['an invented quote', total('  return price - discount + 0;'), 'clamp(price)'],
    ['no quote', total('  return price - discount + 0;'), ''],
    [
      'the faulty line itself',
      total('  // Never negative.\n  return price - discount;'),
      'return price - discount;',
    ],
    ['code that was there before', { ...AFTER, ...MORE }, 'function total(price, discount) {'],
  ])('"fixed" with %s closes nothing', async (_, after, quote) => {
    await room.review({ respond: finds() });
    expect(await again({ after, respond: rechecking({ quote }) })).toMatchObject({
      verdict: 'CHANGES_REQUESTED',
      progress: { stillOpen: ['Q1'] },
    });
  });

  test.each([
    ['fails', () => reply.httpError(400)],
    ['is left out', () => reply.review({ requirements: [{}] })],
  ])('a recheck that %s closes nothing, and is owed', async (_, answer) => {
    await room.review({ respond: finds() });
    const failed = await again({
      after: FIXED,
      respond: ({ role }) => (role === 'code' ? answer() : undefined),
    });
    expect([failed.complete, statuses(failed)]).toEqual([false, ['Q1 open']]);
    expect((await again({ after: FIXED, respond: rechecking({ quote: FIX }) })).verdict).toBe(
      'APPROVED',
    );
  });

  test("on a fast path, code rechecks an absent reviewer's finding", async () => {
    await room.review({
      policy: { riskPaths: ['src/'] },
      respond: raising({ security: [aReportedFinding()] }),
    });
    const result = await again({ after: { 'README.md': 'Hello.\n' }, respond: rechecking({}) });
    expect([room.roles(), statuses(result), result.reasons[0].code]).toEqual([
      ['code'],
      ['Q1 fixed'],
      'clean',
    ]);
  });

  test("a scanner's finding keeps its id and closes on a rescan", async () => {
    const hidden = (above) => ({ 'a.js': `${above}const admin = "\u202e";\n` });
    await room.review({ after: hidden('') });
    expect((await again({ after: hidden('first();\n') })).findings).toMatchObject([
      { id: 'Q1', line: 2, gating: true },
    ]);
    expect(statuses(await again({ after: { 'a.js': 'first();\n' } }))).toEqual(['Q1 fixed']);
  });

  test('a brief that drops a failed requirement is shown as such', async () => {
    const requirements = [{ text: 'Cap the discount.', status: 'missing' }];
    await room.review({
      requirements: someRequirements('Subtract it. Cap the discount.'),
      respond: ({ role }) => (role === 'code' ? reply.review({ requirements }) : undefined),
    });
    expect(await again({ requirements: someRequirements('Subtract it.') })).toMatchObject({
      verdict: 'APPROVED',
      notes: [expect.stringContaining('no longer ask for: "Cap the discount."')],
      history: [{ kind: 'round' }, { kind: 'brief', subject: 'Q1' }],
    });
  });
});

describe('the goalposts', () => {
  test.each([
    ['medium', 'APPROVED'],
    ['high', 'CHANGES_REQUESTED'],
  ])('a late %s finding gives %s, even where medium gates', async (severity, verdict) => {
    const policy = { requestChangesAt: 'medium' };
    await room.review({ policy });
    const result = await again({
      policy,
      after: { ...AFTER, ...MORE },
      respond: finds({ severity }),
    });
    expect(result).toMatchObject({ verdict, findings: [{ late: true }] });
  });

  const refuting = (call) =>
    call.role === 'verifier'
      ? reply.verification(
          reply.findingsToVerify(call).map(({ id }) => ({
            id,
            outcome: 'refuted',
            path: 'order.js',
            quote: 'assertCovered();',
          })),
        )
      : finds()(call);
  const GUARDED = { ...BEFORE, 'order.js': 'assertCovered();\n' };
  const reworded = { title: 'Shoppers can be paid', explanation: 'Other words.', line: 9 };

  test.each([
    ['waived', finds(), waive],
    ['dismissed', refuting, () => undefined],
  ])(
    'a %s finding stays so through moved lines and new wording, up to its severity',
    async (status, respond, decision) => {
      await room.review({ before: GUARDED, respond });
      decision();
      const moved = { before: GUARDED, after: { [PATH]: `const a = 1;\n${AFTER[PATH]}` } };
      expect(statuses(await again({ ...moved, respond: finds({ line: 9 }) }))).toEqual([
        `Q1 ${status}`,
      ]);
      expect(room.roles()).not.toContain('verifier');
      const repeating = (call) =>
        call.role === 'verifier'
          ? reply.verification(
              reply
                .findingsToVerify(call)
                .map(({ id, severity }) => ({ id, severity, duplicateOf: 'Q1' })),
            )
          : finds(reworded)(call);
      const ledger = forgetReading(room.ledger);
      expect(statuses(await again({ ...moved, ledger, respond: repeating }))).toEqual([
        `Q1 ${status}`,
      ]);
      const graver = await again({
        ...moved,
        ledger: forgetReading(room.ledger),
        respond: finds({ ...reworded, severity: 'critical' }),
      });
      expect(graver.verdict).toBe('BLOCKED');
    },
  );

  test('a waiver lapses when its code changes', async () => {
    await room.review({ respond: finds() });
    waive();
    expect(statuses(await again({ after: total('  return price - discount * 2;') }))).toEqual([
      'Q1 open',
    ]);
  });

  test('a waiver holds on a finding whose quote had already gone, until its file changes', async () => {
    const after = total('  return price - discount * 2;');
    await room.review({ respond: finds() });
    await again({ after });
    waive();
    expect([statuses(await again({ after })), room.roles()]).toEqual([['Q1 waived'], []]);
    expect(statuses(await again({ after: total('  return price - discount * 3;') }))).toEqual([
      'Q1 open',
    ]);
  });

  test('a waiver does not cover another fault on the next line', async () => {
    await room.review({ respond: finds() });
    waive();
    const quote = '  dropAllOrders();\n  return price - discount;';
    expect(
      statuses(await again({ after: total(quote), respond: finds({ ...reworded, quote }) })),
    ).toEqual(['Q2 open', 'Q1 waived']);
  });

  test('a refutation lapses with the code that it rested on', async () => {
    await room.review({ before: GUARDED, respond: refuting });
    const result = await again({
      before: GUARDED,
      after: { ...AFTER, 'order.js': 'ship();\n' },
      respond: finds(),
    });
    expect(result.verdict).toBe('CHANGES_REQUESTED');
  });

  test('a waived bug does not cover a vulnerability on the same line', async () => {
    await room.review({ respond: finds() });
    waive();
    const result = await again({
      policy: { riskPaths: ['src/'] },
      respond: raising({ security: [aReportedFinding(reworded)] }),
    });
    expect(statuses(result)).toEqual(['Q2 open', 'Q1 waived']);
  });

  test.each([
    ['upheld', undefined, 'open'],
    ['won', refuting, 'dismissed'],
  ])('a dispute that is %s is heard once, by the verifier alone', async (_, respond, status) => {
    await room.review({ before: GUARDED, respond: finds() });
    decide({ dispute: { by: 'author', argument: 'Orders check it.', heard: false } });
    expect((await again({ before: GUARDED, respond })).findings).toMatchObject([
      { status, dispute: { heard: true } },
    ]);
    expect(room.model.calls).toMatchObject([
      { role: 'verifier', roleBlock: expect.stringContaining('Orders check it.') },
    ]);
    await again({ before: GUARDED });
    expect(room.roles()).toEqual([]);
  });
});

describe('rounds and spend', () => {
  test('a finding that outlasts two rounds escalates, and a later fix still clears it', async () => {
    await room.review({ after: MORE });
    const steps = [
      await again({ after: { ...MORE, ...AFTER }, respond: finds() }),
      await again({ after: { ...MORE, ...AFTER } }),
      await again({ after: { 'src/label.js': 'relabel();\n', ...AFTER } }),
      await again({ after: { ...MORE, ...FIXED }, respond: rechecking({ quote: FIX }) }),
    ];
    expect(steps.map(({ round, escalated }) => [round, escalated])).toEqual([
      [2, false],
      [2, false],
      [3, true],
      [4, false],
    ]);
    expect(steps.at(-1).history.map(({ kind }) => kind)).toEqual([
      'round',
      'round',
      'round',
      'escalation',
      'round',
    ]);
  });

  test('a blocking finding escalates at once', async () => {
    expect((await room.review({ respond: finds({ severity: 'critical' }) })).escalated).toBe(true);
  });

  test("spend adds up, and the pull request's limit stops a push but not a re-run", async () => {
    const { usage, totalCostUsd } = await room.review();
    const policy = { limits: { ...aPolicy().limits, maxPullRequestCostUsd: totalCostUsd } };
    expect([totalCostUsd, (await again({ policy })).verdict]).toEqual([usage.costUsd, 'APPROVED']);
    const result = await again({ policy, after: FIXED });
    expect([result.reasons[0].message, room.roles()]).toEqual([
      expect.stringContaining('max-pull-request-cost-usd'),
      [],
    ]);
  });
});
