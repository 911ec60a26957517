import { expect, it } from '@jest/globals';
import { anchorOf, cautiousAnchorOf, fitsSuggestion } from '../../src/gate/threads/anchors.js';
import { aChange, aFile, someLines } from '../builders.js';

// Line 5 is changed and line 25 removed: the hunks are 2-8 and 22-27 at the head.
const before = someLines(40);
const after = before.replace('value4 = 4', 'value4 = 0').replace('const value24 = 24;\n', '');
const change = aChange(aFile('a.js', before, after));
const place = (side, line, endLine, path = 'a.js') => ({ path, side, line, endLine });

it.each([
  ['an added line', place('head', 5, 5), ['RIGHT', 5, 5], true],
  ['a range in one hunk', place('head', 4, 6), ['RIGHT', 4, 6], true],
  ['a context line', place('head', 8, 8), ['RIGHT', 8, 8], true],
  ['a range that leaves its hunk', place('head', 7, 12), ['RIGHT', 7, 8], false],
  ['a range over two hunks', place('head', 5, 23), ['RIGHT', 5, 8], false],
  ['a removed line', place('base', 25, 25), ['LEFT', 25, 25], false],
  ['a removed line with its context', place('base', 24, 26), ['LEFT', 25, 25], false],
  ['a context line counted at the base', place('base', 27, 27), ['RIGHT', 26, 26], false],
])('anchors %s', (_, finding, [side, startLine, line], suggests) => {
  const anchor = anchorOf(finding, change);
  expect(anchor).toEqual({ path: 'a.js', side, startLine, line });
  expect(fitsSuggestion(finding, anchor)).toBe(suggests);
});

it.each([
  ['a line between hunks', place('head', 15, 15)],
  ['an unchanged file', place('head', 5, 5, 'b.js')],
  ['a whole file', place('head', 0, 0)],
])('has no anchor for %s', (_, finding) => {
  expect(anchorOf(finding, change)).toBeNull();
});

it('anchors a renamed file under its new name', () => {
  const renamed = aFile('old.js', before, after, { path: 'new.js', status: 'renamed' });
  expect(anchorOf(place('base', 25, 25, 'old.js'), aChange(renamed)).path).toBe('new.js');
});

it('falls back to one changed line, in a file that GitHub shows as text', () => {
  const encoded = aChange(aFile('a.js', before, after, { remarks: ['encoded as UTF-16'] }));
  expect(cautiousAnchorOf(place('head', 3, 7), change)).toMatchObject({ startLine: 5, line: 5 });
  expect(cautiousAnchorOf(place('head', 8, 8), change)).toBeNull();
  expect(cautiousAnchorOf(place('head', 5, 5), encoded)).toBeNull();
});
