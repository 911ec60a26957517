import { describe, expect, test } from '@jest/globals';
import * as reply from '../../dev/model/replies.js';
import { forgetReading } from '../../src/core/ledger.js';
import { aReportedFinding, someLines, someRequirements } from '../builders.js';
import { AFTER, BEFORE, panelRoom, raising } from './panel-room.js';

const room = panelRoom();
const NORMAL = { ...AFTER, 'src/rates.js': someLines(60) };
const TEST = { 'test/total.test.js': someLines(60, 'expected') };
const OWN = { name: 'compatibility', paths: ['api/'], prompt: 'Keep version 1 alive.' };

test.each([
  ['code', NORMAL, {}, 'compatibility'],
  ['code with its test', { ...AFTER, ...TEST }, {}, 'compatibility'],
  ['tests alone', TEST, {}, 'tests'],
  [
    "code outside the paths of a policy's own `compatibility`",
    NORMAL,
    { reviewers: [OWN] },
    'tests',
  ],
])('the domain seat for %s', async (_, after, policy, name) => {
  expect((await room.review({ after, policy })).plan.reviewers).toEqual([
    'requirements',
    'code',
    name,
  ]);
});

test("a policy's own `compatibility` reviewer replaces ours", async () => {
  await room.review({ after: { 'api/v1.js': someLines(60) }, policy: { reviewers: [OWN] } });
  const [{ roleBlock }] = room.callsOf('compatibility');
  expect([roleBlock.includes(OWN.prompt), roleBlock.includes('what worked before')]).toEqual([
    true,
    false,
  ]);
});

test.each([
  ['low', NORMAL, ['code', 'compatibility', 'requirements', 'triage']],
  ['high', NORMAL, ['code', 'compatibility', 'requirements', 'security', 'triage']],
  ['high', AFTER, ['code', 'requirements', 'security', 'triage']],
])('the certain seats do not wait for a triage that says %s', async (risk, after, roles) => {
  let release;
  const codeBegan = new Promise((resolve) => (release = resolve));
  const respond = ({ role }) =>
    role === 'triage'
      ? codeBegan.then(() => reply.triage(risk))
      : void (role === 'code' && release());
  const result = await room.review({ after, respond });
  expect([result.verdict, result.plan.risk, room.roles().sort()]).toEqual([
    'APPROVED',
    risk,
    roles,
  ]);
});

test('one verifier checks what all reviewers claim, and each fault once', async () => {
  const other = aReportedFinding({
    path: 'src/rates.js',
    quote: 'value7 = 7',
    title: 'A rate is wrong',
  });
  const respond = raising({
    code: [aReportedFinding()],
    compatibility: [aReportedFinding(), other],
  });
  const { findings } = await room.review({ after: NORMAL, respond });
  expect(room.callsOf('verifier').map((call) => reply.findingsToVerify(call).length)).toEqual([2]);
  expect(
    findings.map(({ sources, places }) => [
      sources,
      places.every(({ verification }) => verification),
    ]),
  ).toEqual([
    [['compatibility'], true],
    [['code', 'compatibility'], true],
  ]);
});

test.each([
  ['refuted', 'high'],
  ['confirmed', 'low'],
])(
  'a claim that is %s as %s takes none with it that only sounds alike',
  async (outcome, severity) => {
    const when = (state) => [
      aReportedFinding({
        title: `The total is wrong when the discount is ${state}`,
        explanation: `The discount is ${state}.`,
      }),
    ];
    const respond = (call) =>
      call.role === 'verifier'
        ? reply.verification(
            reply.findingsToVerify(call).map(({ id, path, quote, explanation }) => ({
              ...{ id, path, quote, severity: 'high' },
              ...(explanation.includes('negative') && { outcome, severity }),
            })),
          )
        : raising({ code: when('negative'), compatibility: when('absent') })(call);
    const { verdict, findings } = await room.review({ after: NORMAL, respond });
    expect([verdict, findings.filter(({ gating }) => gating).map(({ title }) => title)]).toEqual([
      'CHANGES_REQUESTED',
      ['The total is wrong when the discount is absent'],
    ]);
  },
);

test("two reviewers' remarks on one line are one, with the words of both", async () => {
  const remark = (title) => [aReportedFinding({ severity: 'low', title })];
  const respond = raising({
    code: remark('The name misleads'),
    compatibility: remark('No test covers it'),
  });
  const { findings } = await room.review({ after: NORMAL, respond });
  expect(findings.map(({ places }) => places.length)).toEqual([2]);
});

test('a role runs on the model and effort that the policy gives it', async () => {
  const roles = { verifier: { model: 'claude-opus-4-8' }, requirements: { effort: 'low' } };
  const result = await room.review({
    after: NORMAL,
    policy: { roles },
    respond: raising({ code: [aReportedFinding()] }),
  });
  const used = (role) =>
    room.callsOf(role).map(({ body }) => [body.model, body.output_config.effort]);
  expect(['code', 'requirements', 'verifier'].flatMap(used)).toEqual([
    ['claude-sonnet-5-6', 'medium'],
    ['claude-sonnet-5-6', 'low'],
    ['claude-opus-4-8', 'medium'],
  ]);
  expect(result.reviewers.at(-1).model).toBe('claude-opus-4-8');
});

describe('the history of removed lines', () => {
  const key = `ghp_${'Zx81kQ'.repeat(6)}`;
  const wrote = (line, message) => ({
    from: line,
    to: line,
    commit: message,
    date: '2026-01-31',
    message,
  });

  test('is shown for those lines alone, masked', async () => {
    const blame = async () => [
      [wrote(1, 'Add totals'), wrote(2, `Ignore discounts\n\nTried with ${key}`)],
    ];
    await room.review({ blame });
    const [{ shared }] = room.callsOf('code');
    expect(shared).toMatch(
      /- src\/total.js:2\n\| 2026-01-31\n\| Ignore discounts\n\| Tried with ⟨masked/,
    );
    expect(shared).not.toContain('Add totals');
  });

  test('is left out when it cannot be had', async () => {
    const result = await room.review({ blame: () => Promise.reject(new Error('Too slow.')) });
    expect([result.verdict, room.callsOf('code')[0].shared.includes('## History')]).toEqual([
      'APPROVED',
      false,
    ]);
  });
});

describe('a declared break', () => {
  const SAID = 'Breaking: total now needs a discount.';
  const declared = { requirements: someRequirements(undefined, { authorsNote: SAID }) };
  const logged = { after: { ...AFTER, 'CHANGELOG.md': `${SAID}\n` } };
  const finds = (category, severity = 'high') =>
    raising({ code: [aReportedFinding({ category, severity })] });
  const refuting = (call, path = 'CHANGELOG.md') =>
    reply.verification(
      reply.findingsToVerify(call).map(({ id }) => ({ id, outcome: 'refuted', path, quote: SAID })),
    );
  const excusing = (category, severity, path) => (call) =>
    call.role === 'verifier' ? refuting(call, path) : finds(category, severity)(call);

  describe.each([
    ['the description', declared],
    ['the changelog', logged],
  ])('in %s', (_, request) => {
    test.each([
      ['compatibility', 'APPROVED'],
      ['data-loss', 'CHANGES_REQUESTED'],
      ['data_loss', 'CHANGES_REQUESTED'],
      ['security', 'CHANGES_REQUESTED'],
    ])('against a finding of %s gives %s', async (category, verdict) => {
      expect((await room.review({ ...request, respond: excusing(category) })).verdict).toBe(
        verdict,
      );
    });

    test('does not clear a critical finding', async () => {
      const respond = excusing('compatibility', 'critical');
      expect((await room.review({ ...request, respond })).verdict).toBe('BLOCKED');
    });

    const both = raising({
      code: [aReportedFinding({ category: 'compatibility' })],
      compatibility: [aReportedFinding({ category: 'data-loss' })],
    });
    const later = { ...request, after: { ...NORMAL, ...request.after } };

    test('does not fix a loss of data that was merged with a break', async () => {
      expect((await room.review({ after: NORMAL, respond: both })).findings).toHaveLength(1);
      const rechecks = [{ id: 'Q1', fixed: true, path: 'CHANGELOG.md', quote: SAID }];
      const respond = (call) =>
        reply.findingsToRecheck(call).length > 0 ? reply.review({ rechecks }) : undefined;
      const { verdict } = await room.review({ ...later, ledger: room.ledger, respond });
      expect(verdict).toBe('CHANGES_REQUESTED');
    });

    test('does not cover such a loss that is found later on its lines', async () => {
      await room.review({ ...request, respond: excusing('compatibility') });
      const repeat = {
        id: 'code-1',
        duplicateOf: 'Q1',
        ...{ path: 'src/total.js', quote: 'return price - discount;' },
      };
      const respond = (call) =>
        call.role === 'verifier'
          ? reply.verification([{ ...repeat, severity: 'high' }])
          : finds('data-loss')(call);
      const result = await room.review({ ...request, ledger: forgetReading(room.ledger), respond });
      expect(result.verdict).toBe('CHANGES_REQUESTED');
    });

    test('does not win a dispute of such a loss', async () => {
      await room.review({ ...later, respond: both });
      const dispute = { by: 'ann', argument: 'It is declared.', heard: false };
      const findings = room.ledger.findings.map((finding) => ({ ...finding, dispute }));
      const respond = (call) => (call.role === 'verifier' ? refuting(call) : undefined);
      const result = await room.review({ ...later, ledger: { ...room.ledger, findings }, respond });
      expect(result.verdict).toBe('CHANGES_REQUESTED');
    });
  });

  test.each(['changelog.d/12.removal', 'src/Changes.md', 'releasenotes/notes/total.yaml'])(
    'in %s does not clear a loss of data',
    async (path) => {
      const respond = excusing('data-loss', 'high', path);
      const { verdict } = await room.review({ after: { ...AFTER, [path]: `${SAID}\n` }, respond });
      expect(verdict).toBe('CHANGES_REQUESTED');
    },
  );

  test("is not what a database's changelog holds", async () => {
    const path = 'db/changelog/12.yaml';
    const respond = excusing('data-loss', 'high', path);
    const { verdict } = await room.review({ after: { ...AFTER, [path]: `${SAID}\n` }, respond });
    expect(verdict).toBe('APPROVED');
  });

  test.each([
    ['the description', declared],
    ['the changelog', logged],
  ])('that a verifier went by gates again when it leaves %s', async (_, request) => {
    const first = await room.review({ ...request, respond: excusing('compatibility') });
    const second = await room.review({ ledger: room.ledger });
    expect([first.verdict, second.verdict]).toEqual(['APPROVED', 'CHANGES_REQUESTED']);
  });

  // Reviewers are told that a declared break is no finding, so no finding remembers it.
  test.each([
    [SAID, '', 'CHANGES_REQUESTED'],
    [SAID, `~~${SAID}~~`, 'CHANGES_REQUESTED'],
    ['- [x] Breaking change', '- [ ] Breaking change', 'CHANGES_REQUESTED'],
    ['## Breaking\n\n- A discount is due.', '## Breaking\n\nNone.', 'CHANGES_REQUESTED'],
    [SAID, `Thanks.\n\n${SAID}`, 'APPROVED'],
    [`Tested by hand.\n${SAID}`, SAID, 'APPROVED'],
    ['- [ ] Breaking change', '- [x] Breaking change', 'APPROVED'],
    ['- [x] Remove the flag', '- [ ] Remove the flag', 'APPROVED'],
  ])('that kept reviewers silent, edited from %j to %j, gives %s', async (was, is, verdict) => {
    const saying = (authorsNote) => someRequirements(undefined, { authorsNote });
    await room.review({ requirements: saying(was) });
    const edited = { requirements: saying(is), respond: finds('compatibility') };
    expect((await room.review({ ...edited, ledger: room.ledger })).verdict).toBe(verdict);
  });

  test('that kept reviewers silent is missed when a push takes it from the changelog', async () => {
    await room.review(logged);
    const { verdict } = await room.review({ ledger: room.ledger, respond: finds('compatibility') });
    expect(verdict).toBe('CHANGES_REQUESTED');
  });

  test('is offered by the finding, clears it with no push, and holds only while it is said', async () => {
    const first = await room.review({ before: BEFORE, respond: finds('compatibility') });
    expect(first.findings[0].clearsWhen).toContain('saying so in the description');
    const rechecks = [{ id: 'Q1', fixed: true, quote: SAID }];
    const respond = () => reply.review({ rechecks, requirements: [{}] });
    expect((await room.review({ ...declared, ledger: room.ledger, respond })).verdict).toBe(
      'APPROVED',
    );
    expect((await room.review({ ledger: room.ledger })).verdict).toBe('CHANGES_REQUESTED');
  });
});
