import { expect, test } from '@jest/globals';
import { sizeOf } from '../../../src/core/plan/matrix.js';
import { aFile, someLines } from '../../builders.js';

test.each([
  [2, 49, 'trivial'],
  [2, 50, 'normal'],
  [3, 3, 'normal'],
  [10, 1000, 'normal'],
  [11, 11, 'large'],
  [1, 1001, 'large'],
])('%i files with %i changed lines are %s', (files, lines, size) => {
  const others = Array.from({ length: files - 1 }, (_, at) => aFile(`${at}.js`, 'gone\n', null));
  expect(sizeOf([aFile('a.js', null, someLines(lines - others.length)), ...others])).toBe(size);
});
