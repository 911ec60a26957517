import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { open, scratch } from './scratch.js';

test('snapshots the working tree or the index, and leaves the repository as it was', async () => {
  const project = scratch();
  const base = project.commit({ '.gitignore': '*.log\n', 'src/a': '1\n', gone: 'x\n' });
  project.write({ staged: 's\n' });
  project.git('add', 'staged');
  project.write({ 'src/a': '2\n', gone: null, fresh: 'n\n', 'debug.log': '' });
  const gitDir = join(project.dir, '.git');
  const state = () => [readdirSync(gitDir, { recursive: true }), readFileSync(`${gitDir}/index`)];
  const before = state();

  const repository = await open(join(project.dir, 'src'));
  const paths = async (staged) =>
    (await repository.change(base, await repository.snapshot({ staged }))).files.map((f) => f.path);
  expect(await paths(false)).toEqual(['fresh', 'gone', 'src/a', 'staged']);
  expect(await paths(true)).toEqual(['staged']);
  expect(repository).toMatchObject({ root: project.dir, gitDir });
  expect(state()).toEqual(before);
});

test('answers questions about branches and history', async () => {
  const project = scratch();
  const repository = await open(project.dir);
  await expect(repository.resolve('HEAD')).rejects.toThrow('no commits yet');
  expect(await repository.defaultBranch()).toBeNull();

  const base = project.commit({ a: '1' });
  project.git('switch', '--create', 'topic');
  project.commit({ a: '2' }, 'First\n\nWhy.');
  project.commit({ a: '3' }, 'Second');
  expect(await repository.defaultBranch()).toBe('main');
  expect(await repository.currentBranch()).toBe('topic');
  expect(await repository.mergeBase('main', 'HEAD')).toBe(base);
  expect(await repository.commitMessages(base, 'HEAD')).toEqual(['First\n\nWhy.', 'Second']);
  await expect(repository.resolve('--all')).rejects.toThrow('names no commit');

  project.git('switch', '--orphan', 'other');
  project.commit({ b: '1' });
  await expect(repository.mergeBase('main', 'HEAD')).rejects.toThrow('unrelated histories');
});

test('explains a shallow clone and reads a partial one', async () => {
  const [origin, clones] = [scratch(), scratch()];
  const base = origin.commit({ a: '1\n' });
  origin.git('branch', 'old');
  const head = origin.commit({ a: '2\n' });
  origin.git('config', 'uploadpack.allowFilter', 'true');
  clones.git('clone', '--depth=1', '--no-single-branch', `file://${origin.dir}`, 'shallow');
  clones.git('clone', '--filter=blob:none', `file://${origin.dir}`, 'partial');

  const shallow = await open(join(clones.dir, 'shallow'));
  expect(await shallow.defaultBranch()).toBe('origin/main');
  await expect(shallow.mergeBase('origin/old', 'HEAD')).rejects.toThrow('--unshallow');
  const { files } = await (await open(join(clones.dir, 'partial'))).change(base, head);
  expect(files[0].hunks[0].lines.map((line) => line.text)).toEqual(['1', '2']);
});

test('asks a remote of any name for the default branch before it guesses', async () => {
  const [origin, clones] = [scratch(), scratch()];
  origin.commit({ a: '1\n' });
  origin.git('branch', '--move', 'release/trunk');
  clones.git('clone', '--origin', 'github', origin.dir, 'clone');
  clones.git('-C', 'clone', 'branch', 'main');
  const clone = await open(join(clones.dir, 'clone'));
  expect(await clone.defaultBranch()).toBe('github/release/trunk');
  expect(await clone.defaultBranchName()).toBe('release/trunk');
});

test('says so when there is no repository', async () => {
  const project = scratch();
  project.write({ '.git': 'not a repository' });
  await expect(open(project.dir)).rejects.toThrow('Could not open a git repository');
});
