import { expect, test } from '@jest/globals';
import { seatPanel } from '../../../src/core/plan/matrix.js';
import { aPolicy } from '../../builders.js';

const share = (name) => ({ name, changedLines: 10, paths: [`${name}.x`] });
const seats = (
  kind,
  size,
  risk,
  domains = ['data', 'frontend', 'ai'],
  policy = {},
  requirements = true,
) => seatPanel({ kind, size, risk, domains: domains.map(share) }, aPolicy(policy), requirements);
const names = (...args) => seats(...args).map(({ name }) => name);

test.each([
  ['docs-only', 'large', 'low', []],
  ['docs-only', 'large', 'high', []],
  ['formatting-only', 'normal', 'low', []],
  ['formatting-only', 'normal', 'high', []],
  ['empty', 'trivial', 'low', []],
  ['empty', 'trivial', 'high', []],
  ['code', 'trivial', 'low', ['code']],
  ['code', 'trivial', 'high', ['requirements', 'security', 'code']],
  ['code', 'normal', 'low', ['requirements', 'code', 'data']],
  ['code', 'normal', 'high', ['requirements', 'security', 'code', 'data']],
  ['code', 'large', 'low', ['requirements', 'code', 'data', 'frontend']],
  ['code', 'large', 'high', ['requirements', 'security', 'code', 'data']],
])('%s, %s, %s risk seats %j', (kind, size, risk, panel) => {
  expect(names(kind, size, risk)).toEqual(panel);
});

test.each([
  [[], ['compatibility', 'tests']],
  [['ai'], ['ai', 'compatibility']],
  [['tests'], ['tests', 'compatibility']],
  [['reliability'], ['reliability', 'compatibility']],
])('with the domains %j, the seats go to %j', (domains, seated) => {
  expect(names('code', 'large', 'low', domains).slice(2)).toEqual(seated);
});

test.each([
  ['trivial', 'low', 'code'],
  ['trivial', 'high', 'requirements'],
  ['large', 'low', 'requirements'],
])('on a %s, %s-risk change only %s judges the requirements', (size, risk, judge) => {
  const judges = seats('code', size, risk).filter((seat) => seat.judgesRequirements);
  expect(judges.map(({ name }) => name)).toEqual([judge]);
});

test('nobody judges requirements that are optional and absent', () => {
  const optional = { requirements: 'optional' };
  expect(names('code', 'normal', 'low', [], optional, false)).toEqual(['code', 'compatibility']);
  expect(seats('code', 'trivial', 'low', [], optional, false)[0].judgesRequirements).toBe(false);
  expect(names('code', 'normal', 'low', [], optional, true)).toContain('requirements');
});

test.each(['code', 'docs-only'])('the release panel reads all of a %s change', (kind) => {
  expect(seats(kind, 'trivial', 'low', ['data'], { profile: 'release' })).toMatchObject([
    { name: 'security', paths: null },
    { name: 'reliability', paths: null },
    { name: 'tests', paths: null },
  ]);
});
