import { describe, expect, test } from '@jest/globals';
import * as reply from '../../dev/model/replies.js';
import { someRequirements, aPolicy, aReportedFinding, someLines, someRules } from '../builders.js';
import { AFTER, panelRoom, raising } from './panel-room.js';

const room = panelRoom();
const only = (role, answer) => (call) => (call.role === role ? answer(call) : undefined);
const codes = ({ reasons }) => reasons.map(({ code }) => code);
const NO_BRIEF = someRequirements('', { sources: [], lacking: 'Link an issue.' });
const LOGIN = {
  ...AFTER,
  'src/login.js': 'export const ok = (password, hash) => bcrypt.compare(password, hash);\n',
};

describe('seating', () => {
  test('documentation needs no model, no key and no brief', async () => {
    const result = await room.review({
      after: { 'README.md': 'Hello.\n' },
      requirements: NO_BRIEF,
      model: { unavailable: 'No key.' },
    });
    expect([result.verdict, codes(result)]).toEqual(['APPROVED', ['docs-only']]);
  });

  test.each([
    ['an empty commit', {}, []],
    [
      'only excluded files',
      { 'gen/api.js': 'run();\n' },
      [{ path: 'gen/api.js', status: 'excluded' }],
    ],
  ])('%s calls no model, and lists what it skipped', async (_, after, files) => {
    const result = await room.review({ after, policy: { exclude: ['gen/'] } });
    expect([codes(result), room.roles()]).toEqual([['empty'], []]);
    expect(result.coverage.files).toMatchObject(files);
  });

  test.each([
    ['agrees', reply.triage('low'), ['code']],
    ['raises the risk', reply.triage('high'), ['requirements', 'security', 'code']],
    ['fails', reply.prose('Looks fine.'), ['requirements', 'security', 'code']],
  ])('when the second opinion %s', async (_, opinion, panel) => {
    const result = await room.review({ respond: only('triage', () => opinion) });
    expect([result.verdict, result.plan.reviewers]).toEqual(['APPROVED', panel]);
  });

  test('a risk that the rules found is not put to the model', async () => {
    await room.review({ after: LOGIN });
    expect(room.roles().sort()).toEqual(['code', 'requirements', 'security']);
  });

  test("a repository's own reviewer sits with its brief, and guidelines reach only their folder", async () => {
    const rules = someRules(
      {
        reviewers: [{ name: 'money', paths: ['src/'], prompt: 'Amounts are whole cents.' }],
        instructions: [{ paths: ['*.js'], text: 'Prefer const.' }],
      },
      {
        guidelines: ['src', 'web'].map((folder) => ({
          path: `${folder}/REVIEW.md`,
          folder,
          text: `Rule of ${folder}.`,
        })),
      },
    );
    await room.review({ after: { 'src/rates.js': someLines(60) }, rules });
    const [{ shared, roleBlock }] = room.callsOf('money');
    expect(roleBlock).toContain('Amounts are whole cents.');
    expect(
      ['Prefer const.', 'Rule of src.', 'Rule of web.'].map((text) => shared.includes(text)),
    ).toEqual([true, true, false]);
  });

  test('the prefix is written once and read by the rest', async () => {
    await room.review({ after: LOGIN });
    expect(room.model.calls.map(({ usage }) => usage.cache_read_input_tokens > 0)).toEqual([
      false,
      true,
      true,
    ]);
  });
});

describe('what keeps the panel from sitting', () => {
  const problem = { path: '.github/quorum.yml', line: 3, key: 'block-at', message: 'Use high.' };
  const poor = { limits: { ...aPolicy().limits, maxCostUsd: 0.01 } };
  test.each([
    ['no key', { model: { unavailable: 'Set the key.' } }, /Set the key/],
    [
      'an invalid policy',
      { rules: someRules({}, { problems: [problem] }) },
      /quorum\.yml, line 3, key "block-at"/,
    ],
    ['an estimate over the budget', { policy: poor }, /max-cost-usd.*src\/total\.js/],
    ['a cancelled run', { signal: AbortSignal.abort(new Error('Cancelled.')) }, /Cancelled/],
  ])('%s is incomplete before anything is spent', async (_, request, message) => {
    const result = await room.review(request);
    expect(result).toMatchObject({
      verdict: 'BLOCKED',
      complete: false,
      coverage: { reviewedLines: 0 },
    });
    expect([result.reasons[0].message, room.roles()]).toEqual([expect.stringMatching(message), []]);
  });

  test('a change that breaks the policy is told so', async () => {
    const result = await room.review({ proposedPolicyProblems: [problem] });
    expect(result.findings).toMatchObject([{ path: '.github/quorum.yml', line: 3, gating: true }]);
  });
});

describe('reports', () => {
  test('approving prose does not outweigh a finding', async () => {
    const findings = [aReportedFinding({ severity: 'critical' })];
    const result = await room.review({
      respond: only('code', () =>
        reply.review({ summary: 'APPROVED.', findings, requirements: [{}] }),
      ),
    });
    expect(codes(result)).toEqual(['blocking-finding']);
  });

  test('an unmet requirement gates, and links to the code', async () => {
    const requirements = [
      {
        text: 'Add a discount',
        status: 'partial',
        evidence: 'src/total.js:2 ignores percentages.',
      },
    ];
    const result = await room.review({
      respond: only('code', () => reply.review({ requirements })),
    });
    expect(result).toMatchObject({
      verdict: 'CHANGES_REQUESTED',
      findings: [{ severity: 'high', gating: true, quote: 'Add a discount' }],
      requirements: [{ status: 'partial', location: { path: 'src/total.js', line: 2 } }],
    });
  });

  test('without a brief the technical reviewers still run', async () => {
    const result = await room.review({
      after: LOGIN,
      requirements: NO_BRIEF,
      respond: raising({ code: [aReportedFinding()] }),
    });
    expect([result.complete, codes(result)]).toEqual([true, ['no-requirements', 'open-findings']]);
    expect(room.roles()).not.toContain('requirements');
  });

  test.each([
    ['security', { acknowledgement: ' ' }],
    ['requirements', { requirements: [] }],
  ])('%s fails after a second report of %j', async (role, report) => {
    const result = await room.review({
      after: LOGIN,
      respond: only(role, () => reply.review(report)),
    });
    expect([result.missingReviewers, room.callsOf(role).length]).toEqual([[role], 2]);
  });

  test("the deadline ends a stalled reviewer, and the others' findings stand", async () => {
    const stop = new AbortController();
    const record = ({ type, role }) =>
      type === 'stop' && role === 'code' && stop.abort(new Error('Out of time.'));
    const respond = (call) =>
      call.role === 'security' ? reply.stalled() : raising({ code: [aReportedFinding()] })(call);
    const result = await room.review({ after: LOGIN, respond, record, signal: stop.signal });
    expect(result).toMatchObject({
      verdict: 'BLOCKED',
      missingReviewers: expect.arrayContaining(['security', 'verifier']),
      findings: [{ gating: true }],
    });
  });

  test('the time limit names its setting', async () => {
    const policy = { limits: { ...aPolicy().limits, timeoutMinutes: 0.002 } };
    const result = await room.review({ policy, respond: reply.stalled });
    expect(result.reasons).toEqual([
      { code: 'incomplete', cause: 'timeout', message: expect.stringContaining('timeout-minutes') },
    ]);
  });
});
