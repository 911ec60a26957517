import { describe, expect, test } from '@jest/globals';
import * as reply from '../../dev/model/replies.js';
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
  const finds = (category) => raising({ code: [aReportedFinding({ category })] });
  const excusing = (category) => (call) =>
    call.role === 'verifier'
      ? reply.verification([
          { id: 'code-1', outcome: 'refuted', path: 'CHANGELOG.md', quote: SAID },
        ])
      : finds(category)(call);

  describe.each([
    ['the description', declared],
    ['the changelog', logged],
  ])('in %s', (_, request) => {
    test.each([
      ['compatibility', 'APPROVED'],
      ['data-loss', 'CHANGES_REQUESTED'],
      ['security', 'CHANGES_REQUESTED'],
    ])('against a finding of %s gives %s', async (category, verdict) => {
      expect((await room.review({ ...request, respond: excusing(category) })).verdict).toBe(
        verdict,
      );
    });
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
