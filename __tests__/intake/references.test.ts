import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { issueReferences } from '../../src/intake/requirements/references.js';

const home = { owner: 'acme', repo: 'shop', host: 'github.com' };
const issue = (number, closing = true, owner = 'acme', repo = 'shop') => ({
  owner,
  repo,
  number,
  closing,
});

test.each([
  ['Fixes #12', [issue(12)]],
  ['**CLOSES:** #12.', [issue(12)]],
  ['resolved GH-7', [issue(7)]],
  ['Closes other/api.js#7', [issue(7, true, 'other', 'api.js')]],
  ['Fixes https://github.com/other/api/issues/7#issuecomment-1', [issue(7, true, 'other', 'api')]],
  ['Fixes [the crash](https://github.com/acme/shop/issues/7)', [issue(7)]],
  ['Fixes #1, #2, and #3', [issue(1), issue(2), issue(3)]],
  ['Fixes #1, #2 can wait', [issue(1), issue(2, false)]],
  ['Closes:\r\n* #1\r\n* #2', [issue(1), issue(2)]],
  ['Part of #1, refs #2, related to #3', [issue(1, false), issue(2, false), issue(3, false)]],
  ['Towards #1 (see #2)', [issue(1, false), issue(2, false)]],
  ["Partially fixes #1, doesn't close #2", [issue(1, false), issue(2, false)]],
  ['See #1. Fixes #1. See #1.', [issue(1)]],
  ['Fixes #234567', [issue(234567)]],
  ['A lone ` tick\n\nFixes #1 and `x`', [issue(1)]],
  ['`<!--` fixes #1 `-->`', [issue(1)]],
  ['```\nx\n```\nFixes #1', [issue(1)]],
])('finds the issues in %j', (body, expected) => {
  expect(issueReferences(body, home)).toEqual(expected);
});

test.each([
  null,
  'Like #12',
  'Prefixes #12',
  'The colour is now #123456',
  'Fix #123456 on dark backgrounds',
  'See #000',
  'Fixes #12ab34',
  '`Fixes #1`',
  '``a ` fixes #1``',
  'Fixes `x` #1',
  '````\n```\nFixes #1\n````',
  '~~~\nFixes #1',
  '> Fixes #1',
  '<!--\n\nFixes #1 -->',
  '<!-- Fixes #1',
  'Fixes https://example.com/acme/shop/issues/1',
  'Fixes https://github.com/acme/shop/pull/1',
  'Fixes ../..#1',
  'Fixes #99999999999999999999',
])('finds none in %j', (body) => {
  expect(issueReferences(body, home)).toEqual([]);
});

test.each(['`', ' ', '\n', '[', '> ', 'a <!--', 'fixes ', 'see a/', '` `` ', '[a](http:'])(
  'reads a long run of %j',
  (piece) => {
    expect(issueReferences(`Fixes #1\n\n${piece.repeat(65_000)}`, home)).toEqual([issue(1)]);
  },
);

test('gives only real numbers, whatever the text', () => {
  const piece = fc.oneof(
    fc.constantFrom('fixes ', '#', '1', '0', '`', '```', '\n', '<!--', '-->', 'a/b'),
    fc.string({ unit: 'binary' }),
  );
  const holds = (pieces) =>
    issueReferences(pieces.join(''), home).every(({ number }) => number > 0);
  fc.assert(fc.property(fc.array(piece, { size: 'medium' }), holds), { seed: 1, numRuns: 300 });
});
