import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from '@jest/globals';
import { startModel } from '../../dev/model/stand-in.js';
import { cherryPick } from '../../dev/rebases/cherry-pick.js';
import { measureClone } from '../../dev/rebases/measure.js';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { someLines } from '../builders.js';

const LINES = someLines(30);
const edited = (text, line, value = 'changed()') => text.replace(`= ${line};`, `= ${value};`);

let scratch;
beforeEach(() => void (scratch = new ScratchRepository()));
afterEach(() => scratch.remove());

const aChange = () => ({
  baseSha: scratch.commit({ 'a.js': LINES }),
  headSha: scratch.commit({ 'a.js': edited(LINES, 5) }),
});

it('picks a commit onto a later base that has everything but that commit', () => {
  const change = aChange();
  const both = edited(edited(LINES, 5), 25);
  const { baseSha, headSha } = cherryPick(scratch, change, scratch.commit({ 'a.js': both }));

  expect(scratch.git('show', `${baseSha}:a.js`)).toBe(edited(LINES, 25).trimEnd());
  expect(scratch.git('show', `${headSha}:a.js`)).toBe(both.trimEnd());
});

it('gives up where a later commit changed the same line', () => {
  const change = aChange();
  const later = scratch.commit({ 'a.js': edited(LINES, 5, 'other()') });

  expect(cherryPick(scratch, change, later)).toBeNull();
});

it('counts a commit as free when the base moved in other files', async () => {
  for (let index = 0; index < 30; index++) scratch.commit({ [`file${index}.js`]: LINES });
  const model = await startModel();
  const outcomes = await measureClone(join(scratch.dir, '.git'), 1, model).finally(model.close);

  expect(outcomes).toMatchObject([{ kind: 'free', baseTouchedItsFiles: false }]);
});
