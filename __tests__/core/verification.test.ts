import { expect, test } from '@jest/globals';
import { groupByFault } from '../../src/core/findings/identity.js';
import { shownFinding } from '../../src/core/findings/life.js';
import { applyCheck } from '../../src/core/findings/verification.js';
import { aFinding, aRememberedFinding } from '../builders.js';

const proof = {
  path: 'src/guard.js',
  line: 9,
  endLine: 9,
  side: 'head',
  quote: 'guard()',
  whole: true,
  indent: '',
};
const SECURITY = { sources: ['security'] };

test.each([
  ['confirmed', {}, { outcome: 'confirmed' }, 'open high confirmed'],
  ['raised', {}, { outcome: 'confirmed', severity: 'critical' }, 'open critical confirmed'],
  ['lowered', {}, { outcome: 'confirmed', severity: 'low' }, 'open low confirmed'],
  [
    "security's is never lowered",
    SECURITY,
    { outcome: 'confirmed', severity: 'low' },
    'open high confirmed',
  ],
  [
    'nor is a vulnerability that code found',
    { category: 'security' },
    { outcome: 'confirmed', severity: 'low' },
    'open high confirmed',
  ],
  [
    'nor is an unmet requirement',
    { origin: 'requirement' },
    { outcome: 'confirmed', severity: 'low' },
    'open high confirmed',
  ],
  [
    'nor is any without a quote',
    {},
    { outcome: 'confirmed', severity: 'low', proof: null },
    'open high confirmed',
  ],
  ['doubt changes no grade', {}, { outcome: 'unsure', severity: 'low' }, 'open high unsure'],
  [
    'nor takes back a confirmation',
    { verification: aFinding().verification },
    { outcome: 'unsure' },
    'open high confirmed',
  ],
  ['refuted with proof', {}, { outcome: 'refuted' }, 'dismissed high refuted'],
  ['refuted without proof', {}, { outcome: 'refuted', proof: null }, 'open high unsure'],
  ["security's high can be refuted", SECURITY, { outcome: 'refuted' }, 'dismissed high refuted'],
  [
    "security's critical cannot",
    { ...SECURITY, severity: 'critical' },
    { outcome: 'refuted' },
    'open critical refuted',
  ],
])('%s', (_, finding, check, expected) => {
  const after = applyCheck(
    { finding: aFinding({ verification: null, ...finding }), grounded: true },
    { severity: 'high', reason: 'Why.', proof, ...check },
  );
  expect(`${after.status} ${after.severity} ${after.verification.outcome}`).toBe(expected);
});

test.each([
  ['without a verifier', null, 'dismissed src/total.js'],
  [
    'when the verifier has no quote either',
    { outcome: 'confirmed', proof: null },
    'open src/total.js',
  ],
  [
    'when the verifier quotes only the requirements',
    { outcome: 'confirmed', proof: 'requirements' },
    'open src/total.js',
  ],
  ['when the verifier only doubts it', { outcome: 'unsure', proof }, 'dismissed src/total.js'],
  ['when the verifier refutes it', { outcome: 'refuted', proof }, 'dismissed src/total.js'],
  ['when the verifier finds the lines', { outcome: 'confirmed', proof }, 'open src/guard.js'],
])('a misquoted critical security finding, %s', (_, check, expected) => {
  const finding = aFinding({ ...SECURITY, severity: 'critical' });
  const after = applyCheck(
    { finding, grounded: false },
    check && { severity: 'critical', reason: '', ...check },
  );
  expect(`${after.status} ${after.path}`).toBe(expected);
});

const mergeDuplicates = (reports) =>
  groupByFault(reports).map((group) => {
    const each = group.map(({ finding }) => aRememberedFinding(finding));
    return shownFinding({ ...each[0], places: each.flatMap(({ places }) => places) });
  });
const report = (key, finding, duplicateOf = null) => ({
  key,
  finding: aFinding(finding),
  duplicateOf,
});

test("duplicates keep the highest severity, every source and security's wording", () => {
  const merged = mergeDuplicates([
    report('a', { severity: 'critical', title: 'A quote breaks the query' }),
    report('b', { ...SECURITY, path: 'db.js', title: 'SQL injection' }, 'a'),
    report('c', { sources: ['data'], severity: 'medium', path: 'other.js' }, 'b'),
  ]);
  expect(merged).toMatchObject([
    { title: 'SQL injection', severity: 'critical', sources: ['security', 'code', 'data'] },
  ]);
});

test.each([
  ['two reviewers, one line, one category', { sources: ['tests'], title: 'Other words' }, 2],
  ['two reviewers, one line, one title', { sources: ['tests'], category: 'money' }, 1],
  ['two faults on one line', { sources: ['tests'], category: 'money', title: 'Other words' }, 2],
  ["one reviewer's two faults on one line", { title: 'Other words' }, 2],
  ['one fault in two places', { sources: ['tests'], line: 30 }, 2],
])('%s', (_, second, length) => {
  expect(mergeDuplicates([report('a', {}), report('b', second)])).toHaveLength(length);
});

test('calling a finding the duplicate of a dismissed one does not clear it', () => {
  const merged = mergeDuplicates([
    report('a', { status: 'dismissed' }),
    report('b', SECURITY, 'a'),
  ]);
  expect(merged.map(({ status }) => status)).toEqual(['dismissed', 'open']);
});

test("security's passing remark does not replace a defect's wording", () => {
  const remark = report('b', { ...SECURITY, severity: 'low', title: 'Naming', path: 'x.js' });
  expect(mergeDuplicates([report('a', {}, 'b'), remark])).toMatchObject([{ path: 'src/total.js' }]);
});
