import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { ScratchRepository } from '../../../dev/scratch-repository.js';
import { findCases } from '../../../src/history/cases/find.js';

let repo: ScratchRepository;
let root: string;
beforeEach(() => {
  repo = new ScratchRepository();
  root = repo.commit({ 'a.js': 'start\n' }, 'Start');
});
afterEach(() => repo.remove());

const lines = (word, length) => Array.from({ length }, (_, i) => `${word} ${i}\n`).join('');
const broke = async (dir = repo.dir) =>
  (await findCases(dir)).cases.filter(({ outcome }) => outcome === 'broke');

function merge(branch, message, work) {
  repo.git('checkout', '-qb', branch);
  const made = work();
  repo.git('checkout', '-q', 'main');
  repo.git('merge', '--no-ff', '-m', message, branch);
  return [repo.git('rev-parse', 'HEAD'), made];
}

test("git's list of conflicts is no title", async () => {
  const message = "Merge branch 'b'\n\n# Conflicts:\n#\ta.js";
  merge('b', message, () => repo.commit({ 'b.js': 'b\n' }, 'Add b'));
  expect((await findCases(repo.dir)).cases).toMatchObject([{ title: "Merge branch 'b'" }]);
});

test('a branch with no commit says so', async () => {
  repo.git('checkout', '-q', '--orphan', 'new');
  await expect(findCases(repo.dir)).rejects.toThrow(/no commit yet/);
});

test('ranks a named cause, then most of the lines, a mention and some of the lines', async () => {
  const named = repo.commit({ 'b.js': 'b\n' }, 'Add b (#1)');
  const mentioned = repo.commit({ 'c.js': 'c\n' }, 'Add c (#2)');
  const most = repo.commit({ 'd é.js': lines('d', 3) }, 'Add d');
  const some = repo.commit({ 'e.js': 'e\n' }, 'Add e');
  const byLines = repo.commit({ 'd é.js': 'mended\n', 'e.js': 'mended\n' }, 'Fix d');
  const byWords = repo.commit({ 'f.js': 'f\n' }, 'Fix b\n\nRegression from #1. See #2.');
  expect(await broke()).toMatchObject([
    { head: named, base: root, fixedBy: byWords, source: 'message', title: 'Add b (#1)', rank: 1 },
    { head: most, fixedBy: byLines, source: 'blame', clue: 'most-lines' },
    { head: mentioned, clue: 'mentioned' },
    { head: some, clue: 'some-lines', rank: 4 },
  ]);
});

test('a merge stands for its commits, and a fix inside it is no case', async () => {
  const [head, inner] = merge('topic', 'Merge pull request #7 from us/topic\n\nAdd b', () => {
    const first = repo.commit({ 'b.js': 'one\n' }, 'Add b');
    repo.commit({ 'b.js': 'two\n' }, `Fix b\n\nFixes: ${first}`);
    return first;
  });
  expect(await broke()).toEqual([]);
  const fixedBy = repo.commit({ 'c.js': 'c\n' }, `Mend b\n\nFixes: ${inner.slice(0, 12)}`);
  expect(await broke()).toMatchObject([{ head, base: root, fixedBy, title: 'Add b (#7)' }]);
});

test.each(["Merge branch '2.x'", 'Settle conflicts'])(
  'a release branch keeps its changes after: %s',
  async (message) => {
    const [, head] = merge('2.x', message, () => {
      const first = repo.commit({ 'b.js': 'b\n' }, 'Add b (#1)');
      repo.commit({ 'c.js': 'c\n' }, 'Fix a regression from #1 (#2)');
      return first;
    });
    expect(await broke()).toMatchObject([{ head }]);
  },
);

test.each([
  ['too many lines', { 'b.js': lines('new', 50) }],
  ['too many files', { 'b.js': 'new\n', 'c.js': 'c\n', 'd.js': 'd\n', 'e.js': 'e\n' }],
  ['only white space', { 'b.js': '  old\n' }],
  ['only tests', { 'b.test.js': 'new\n' }],
])('a fix of %s blames nothing', async (_, files) => {
  repo.commit({ 'b.js': 'old\n', 'b.test.js': 'old\n' }, 'Add b');
  repo.commit(files, 'Fix b');
  expect(await broke()).toEqual([]);
});

test('the seed settles the sample, which holds no suspect', async () => {
  const ids = [1, 2, 3, 4, 5, 6].map((n) => repo.commit({ [`${n}.js`]: 'x\n' }, `Add (#${n})`));
  repo.commit({}, 'Fix a regression from #1');
  const draw = async (seed, held) =>
    (await findCases(repo.dir, { seed, held })).cases.slice(1).map(({ head }) => head);
  const all = await draw(1, 99);
  expect(all).toHaveLength(6);
  expect(all).not.toContain(ids[0]);
  expect(await draw(1, 3)).toEqual(all.slice(0, 3));
  expect([await draw(2, 99), await draw(3, 99)]).not.toEqual([all, all]);
});

test('reads a bare clone and a linked worktree, and none of their settings', async () => {
  const head = repo.commit({ 'b.js': 'old\n', '.gitattributes': '*.js diff=x\n' }, 'Add b');
  repo.commit({ 'b.js': 'new\n' }, 'Fix b');
  repo.git('clone', '-q', '--bare', '.', 'bare.git');
  repo.git('worktree', 'add', '-qb', 'other', 'linked');
  repo.git('config', 'diff.x.textconv', 'false');
  repo.git('config', 'blame.ignoreRevsFile', 'absent');
  for (const place of ['bare.git', 'linked', '.git'])
    expect(await broke(join(repo.dir, place))).toMatchObject([{ head }]);
});

test('says what to do when it cannot search', async () => {
  await expect(findCases(repo.dir)).rejects.toThrow(/no case since .* earlier --since/);
  repo.commit({ 'b.js': 'b\n' });
  await expect(findCases(repo.dir, { since: '2999-01-01' })).rejects.toThrow(/no case since 2999/);
  for (const since of ['yesterday', '2026-02-30'])
    await expect(findCases(repo.dir, { since })).rejects.toThrow(/not a date.*YYYY-MM-DD/);
  await expect(findCases(repo.dir, { ref: '--all' })).rejects.toThrow(/names no commit/);
  repo.git('clone', '-q', '--depth=1', `file://${repo.dir}`, 'shallow');
  await expect(findCases(join(repo.dir, 'shallow'))).rejects.toThrow(/git fetch --unshallow/);
});
