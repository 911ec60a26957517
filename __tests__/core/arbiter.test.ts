import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SEVERITIES } from '../../src/core/findings/finding.js';
import { arbitrate } from '../../src/core/verdict/arbiter.js';
import { aFinding, aPolicy } from '../builders.js';

const run = (name, status = 'finished', error = null) => ({ name, status, error });
const evidence = (overrides = {}) => ({
  kind: 'code',
  seated: ['security', 'code'],
  runs: [run('security'), run('code')],
  coverage: { files: [{ path: 'a.js', status: 'reviewed' }] },
  findings: [],
  faults: [],
  lackingRequirements: null,
  ...overrides,
});
const rule = (overrides, policy = {}) => arbitrate(evidence(overrides), aPolicy(policy));
const codes = ({ reasons }) => reasons.map(({ code }) => code);
const checked = (outcome) => ({ outcome, reason: '', reportedSeverity: 'high' });

test.each([
  ['low', 'default', 'APPROVED', 'clean'],
  ['low', 'release', 'APPROVED', 'clean'],
  ['medium', 'default', 'APPROVED', 'clean'],
  ['medium', 'release', 'CHANGES_REQUESTED', 'open-findings'],
  ['high', 'default', 'CHANGES_REQUESTED', 'open-findings'],
  ['high', 'release', 'BLOCKED', 'blocking-finding'],
  ['critical', 'default', 'BLOCKED', 'blocking-finding'],
  ['critical', 'release', 'BLOCKED', 'blocking-finding'],
])('a %s finding under the %s profile gives %s', (severity, profile, verdict, code) => {
  const ruling = rule({ findings: [aFinding({ severity })] }, { profile });
  expect([ruling.verdict, ruling.complete, codes(ruling)]).toEqual([verdict, true, [code]]);
});

test.each([
  [
    "security's confirmed medium",
    { severity: 'medium', sources: ['security'] },
    'default',
    'CHANGES_REQUESTED',
  ],
  [
    "security's doubted medium",
    { severity: 'medium', sources: ['security'], verification: checked('unsure') },
    'default',
    'APPROVED',
  ],
  [
    'a doubted medium',
    { severity: 'medium', verification: checked('unsure') },
    'release',
    'APPROVED',
  ],
  ['a doubted high', { verification: checked('unsure') }, 'default', 'CHANGES_REQUESTED'],
  [
    "a scanner's medium",
    { severity: 'medium', origin: 'scanner', verification: null },
    'release',
    'CHANGES_REQUESTED',
  ],
  ['a fixed critical', { severity: 'critical', status: 'fixed' }, 'default', 'APPROVED'],
  ['a waived critical', { severity: 'critical', status: 'waived' }, 'default', 'APPROVED'],
  ['a dismissed critical', { severity: 'critical', status: 'dismissed' }, 'default', 'APPROVED'],
])('%s: %j under the %s profile gives %s', (_, finding, profile, verdict) => {
  expect(rule({ findings: [aFinding(finding)] }, { profile }).verdict).toBe(verdict);
});

test.each([
  ['never started', [run('code')], 'security'],
  ['reported but was not seen to finish', [run('code'), run('security', 'running')], 'security'],
  [
    'failed on one shard of two',
    [run('code'), run('security'), run('security', 'failed', 'It refused.')],
    'security',
  ],
  [
    'is a verifier that failed',
    [run('code'), run('security'), run('verifier', 'failed', 'No such model.')],
    'verifier',
  ],
])('a reviewer that %s blocks, and is named', (_, runs, name) => {
  const ruling = rule({ runs, findings: [aFinding({ severity: 'low', sources: ['security'] })] });
  expect(ruling).toMatchObject({ verdict: 'BLOCKED', complete: false, missingReviewers: [name] });
  expect(ruling.reasons).toEqual([{ code: 'incomplete', message: expect.stringContaining(name) }]);
});

test('one cause is told once, however many reviewers it stopped', () => {
  const runs = ['security', 'code'].map((name) => run(name, 'failed', 'The key was rejected.'));
  expect(rule({ runs }).reasons.map(({ message }) => message)).toEqual([
    'The security and code reviewers did not finish. The key was rejected.',
  ]);
});

test('an unreviewed file blocks, and is named', () => {
  const ruling = rule({ coverage: { files: [{ path: 'b.js', status: 'unreviewed' }] } });
  expect(ruling.reasons).toEqual([
    { code: 'incomplete', message: '1 file went unreviewed: b.js.' },
  ]);
});

test('every reason that applies is reported, the weightiest first', () => {
  const findings = [aFinding(), aFinding({ id: 'Q2', severity: 'critical' })];
  const ruling = rule({ runs: [run('code')], lackingRequirements: 'Link an issue.', findings });
  expect(codes(ruling)).toEqual([
    'incomplete',
    'no-requirements',
    'blocking-finding',
    'open-findings',
  ]);
});

test.each(['docs-only', 'formatting-only', 'empty'])(
  '%s passes under its own name, unless a scanner objects',
  (kind) => {
    const fastPath = { kind, seated: [], runs: [] };
    expect(codes(rule(fastPath))).toEqual([kind]);
    expect(rule({ ...fastPath, findings: [aFinding({ origin: 'scanner' })] }).verdict).toBe(
      'CHANGES_REQUESTED',
    );
  },
);

test.each(['docs-only', 'formatting-only'])('%s is clean once reviewers have read it', (kind) => {
  expect(codes(rule({ kind }))).toEqual(['clean']);
});

test('adding a finding or removing a reviewer never improves a verdict', () => {
  const severity = fc.constantFrom(...SEVERITIES);
  const role = fc.constantFrom('security', 'code', 'verifier');
  const finding = fc
    .record({
      severity,
      status: fc.constantFrom('open', 'open', 'fixed', 'waived', 'dismissed'),
      sources: fc.array(role, { minLength: 1, maxLength: 2 }),
      verification: fc.option(fc.constantFrom('confirmed', 'refuted', 'unsure').map(checked)),
    })
    .map(aFinding);
  const status = fc.constantFrom('finished', 'finished', 'finished', 'failed', 'running');
  const runs = fc.tuple(
    ...['security', 'code', 'verifier'].map((name) => status.map((each) => run(name, each))),
  );
  const policy = fc.record({ blockAt: severity, requestChangesAt: severity });
  const weight = (...args) =>
    ['APPROVED', 'CHANGES_REQUESTED', 'BLOCKED'].indexOf(rule(...args).verdict);

  fc.assert(
    fc.property(
      fc.array(finding, { maxLength: 3 }),
      finding,
      runs,
      policy,
      fc.constantFrom('security', 'code'),
      (findings, extra, runs, policy, gone) => {
        const before = weight({ findings, runs }, policy);
        expect(weight({ findings: [...findings, extra], runs }, policy)).toBeGreaterThanOrEqual(
          before,
        );
        const without = {
          findings: findings.filter(({ sources }) => !sources.includes(gone)),
          runs: runs.filter(({ name }) => name !== gone),
        };
        expect(weight(without, policy)).toBeGreaterThanOrEqual(before);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test.each(['medium', 'high'])(
  "security's confirmed %s gates under the laxest policy",
  (severity) => {
    const findings = [aFinding({ severity, sources: ['security'] })];
    expect(rule({ findings }, { requestChangesAt: 'critical' }).verdict).toBe('CHANGES_REQUESTED');
  },
);
