import { expect, test } from '@jest/globals';
import { quoteRequirements } from '../../src/core/requirements.js';
import {
  judgeRequirements,
  locationsIn,
  unverifiable,
} from '../../src/core/verdict/requirements-table.js';
import { someRequirements } from '../builders.js';

const TEXT = 'Codes expire after 30 days. A discount is never\nmore than half of the price.';
const requirement = (status) => ({
  text: 'Codes expire after 30 days.',
  status,
  evidence: 'Why.',
  location: null,
});
const judge = (statuses, requirements = someRequirements(TEXT)) =>
  judgeRequirements(statuses.map(requirement), requirements, 'requirements');

test.each(['missing', 'partial', 'misread'])(
  'a %s requirement is a high finding that quotes the requirements',
  (status) => {
    expect(judge(['met', status]).findings).toMatchObject([
      { severity: 'high', quote: 'Codes expire after 30 days.' },
    ]);
  },
);

test('requirements of which nothing can be told are no finding, and stop only where needed', () => {
  const { table, findings } = judge(['cannot-tell', 'cannot-tell']);
  const requirements = someRequirements(TEXT);
  expect(findings).toEqual([]);
  expect(unverifiable(table, requirements, false).stops).toBe(true);
  expect(unverifiable(table, requirements, true).stops).toBe(false);
  expect(unverifiable(judge(['met', 'cannot-tell']).table, requirements, false)).toBeNull();
});

test.each([
  ['missing', 'referred-issue', 0],
  ['partial', 'linked-issue', 0],
  ['misread', 'referred-issue', 1],
  ['missing', 'description', 1],
])('on a change that does only a part, %s in a %s gives %i findings', (status, kind, length) => {
  const requirements = someRequirements(TEXT, {
    partial: true,
    sources: [{ kind, title: '', text: TEXT }],
  });
  expect(judge([status], requirements).findings).toHaveLength(length);
});

test.each([
  ['never more than half', 'never more than half'],
  ['| Codes expire', 'Codes expire'],
  ['After thirty days codes expire', 'Codes expire after 30 days.'],
  ['Every use is written to an audit log', undefined],
])('the requirements has %j as %j', (text, quote) => {
  expect(quoteRequirements(text, someRequirements(TEXT))?.quote).toBe(quote);
});

test('evidence names its places', () => {
  expect(locationsIn('`app/(shop)/cart.ts:12` caps it (see lib/a.go:3-9).')).toEqual([
    { path: 'app/(shop)/cart.ts', line: 12 },
    { path: 'lib/a.go', line: 3 },
  ]);
});

test.each([
  ['missing', 'Cap the discount.', 'Not built: Cap the discount.'],
  ['missing', 'Discounts', 'Gift cards are never capped'],
  ['partial', 'Cap the discount.', 'Gift cards are never capped'],
  ['misread', 'Cap the discount.', 'Gift cards are never capped'],
])('the title of a %s requirement, "%s", says what goes wrong', (status, text, title) => {
  const evidence = '`src/total.js:2`: gift cards are never capped. Only coupons are.';
  const table = [{ text, status, evidence, location: null }];
  const { findings } = judgeRequirements(table, someRequirements('Cap the discount.'), 'code');
  expect(findings).toMatchObject([{ title, explanation: evidence }]);
});
