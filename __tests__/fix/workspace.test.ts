import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { runTestCommand } from '../../src/fix/workspace/test-command.js';
import { Workspace } from '../../src/fix/workspace/workspace.js';
import { Worktree } from '../../src/fix/workspace/worktree.js';
import { openLocal } from '../../src/git/local/local.js';

const TOKEN = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_');
const limits = { timeoutMs: 50_000, signal: new AbortController().signal, record: () => undefined };
let project, local;
beforeEach(() => {
  project = new ScratchRepository();
});
afterEach(async () => {
  await local?.close();
  local = undefined;
  project.remove();
  jest.restoreAllMocks();
});

async function aWorkspace(committed, uncommitted = {}, command = 'exit 0') {
  project.commit(committed);
  project.write(uncommitted);
  const worktree = await Worktree.open(project.dir, join(project.dir, '.git/worktrees-of-tests'));
  local = await openLocal(project.dir);
  const access = {
    scope: ['src/'],
    inherited: await worktree.paths(),
    'test-engineer': 'test_service_*',
    adversary: 'test_security_*',
  };
  return new Workspace(worktree, local, access, { command, ...limits });
}
const textIn = ({ worktree }, path) => readFileSync(join(worktree.dir, path), 'utf8');

test('links, ignored paths and files that an edit would damage are refused', async () => {
  const workspace = await aWorkspace({
    '.gitignore': '*.log\n',
    'docs/a.md': 'A\n',
    'src/file': { symlink: '../docs/a.md' },
    'src/folder': { symlink: '../docs' },
    'src/dangling': { symlink: '../docs/b.md' },
    'src/latin.txt': Buffer.from('café\n', 'latin1'),
  });
  for (const [path, edit, cause] of [
    ['src/file', { content: 'B' }, 'symbolic link'],
    ['src/dangling', { content: 'B' }, 'symbolic link'],
    ['src/folder/b.md', { content: 'B' }, 'symbolic link'],
    ['src/folder/a.md', null, 'symbolic link'],
    ['src/a.log', { content: 'B' }, 'Git ignores'],
    ['src/latin.txt', { content: 'B' }, 'not UTF-8'],
    ['docs/a.md', null, 'outside the task'],
  ])
    await expect(workspace.edit('engineer', path, edit)).rejects.toThrow(cause);
  expect(project.git('-C', workspace.worktree.dir, 'status', '--porcelain', '--ignored')).toBe('');
});

test('an edit keeps masked secrets, line endings and the byte order mark', async () => {
  const real = `\uFEFFconst token = '${TOKEN}';\r\nconst tries = 1;\r\n`;
  const workspace = await aWorkspace({ 'src/a.js': real }, {}, 'cat src/a.js');
  const shown = await (await workspace.view()).trees.head.read('src/a.js');
  expect(shown + (await workspace.runTests()).report).not.toContain(TOKEN);
  await workspace.edit('engineer', 'src/a.js', {
    content: shown.replace('tries = 1', 'tries = 2'),
  });
  await workspace.edit('engineer', 'src/a.js', { oldText: 'tries', newText: '$&' });
  expect(textIn(workspace, 'src/a.js')).toBe(real.replace('tries = 1', () => '$& = 2'));
  await expect(
    workspace.edit('engineer', 'src/a.js', { oldText: 'token', newText: 'key' }),
  ).rejects.toThrow('masked secret');
});

test('installed packages work on every run, and a workspace link leads to the fixed copy', async () => {
  const workspace = await aWorkspace(
    { '.gitignore': 'node_modules/\n', 'src/own/index.js': 'module.exports = "old";\n' },
    {
      'node_modules/dep/cli.js': { executable: '#!/usr/bin/env node\nconsole.log("dep ran");\n' },
      'node_modules/.bin/dep': { symlink: '../dep/cli.js' },
      'node_modules/@shop/own': { symlink: '../../src/own' },
      '.venv/.gitignore': '*\n',
      '.venv/bin/runner': { executable: '#!/bin/sh\necho venv ran\n' },
    },
    `dep && runner && node -p "require('@shop/own')"`,
  );
  expect((await workspace.runTests()).report).toContain('dep ran\nvenv ran\nold');
  await workspace.edit('engineer', 'src/own/index.js', { oldText: 'old', newText: 'new' });
  expect((await workspace.runTestsAfresh()).report).toContain('dep ran\nvenv ran\nnew');
  await workspace.worktree.remove({ keepBranch: false });
  expect(existsSync(join(project.dir, 'node_modules/dep/cli.js'))).toBe(true);
});

test('uncommitted work of every kind is carried over', async () => {
  const workspace = await aWorkspace(
    { 'src/a.js': '1\n', 'src/gone.js': '1\n', 'lib/b.js': '1\n' },
    { 'src/a.js': '2\n', 'src/gone.js': null, 'src/b.js': '3\n', lib: { symlink: 'src' } },
  );
  expect(await workspace.worktree.paths()).toEqual(['lib', 'src/a.js', 'src/b.js']);
  expect(textIn(workspace, 'src/a.js') + textIn(workspace, 'lib/b.js')).toBe('2\n3\n');
});

test('what a test run writes, commits or does to .git stays out of the fix', async () => {
  const command =
    'echo 2 | tee src/a.js > new.js && git add . && git -c user.name=t -c user.email=t@example.com commit -qm t && rm .git';
  const workspace = await aWorkspace({ 'src/a.js': '1\n' }, {}, command);
  const { worktree } = workspace;
  expect(await workspace.runTests()).toMatchObject({ passed: true });
  expect([textIn(workspace, 'src/a.js'), existsSync(join(worktree.dir, 'new.js'))]).toEqual([
    '1\n',
    false,
  ]);
  await worktree.commit(await workspace.settle(), 'Fix');
  await worktree.remove({ keepBranch: true });
  expect(project.git('log', '--format=%s', '--stat', `main..${worktree.branch}`)).toBe('Fix');
});

const run = (command, more) => runTestCommand(command, { dir: project.dir, ...limits, ...more });

test('the test command is given no key or token', async () => {
  const names = [
    'ANTHROPIC_API_KEY',
    'GITHUB_TOKEN',
    'AWS_SECRET_ACCESS_KEY',
    'DATABASE_URL',
    'SSH_AUTH_SOCK',
  ];
  jest.replaceProperty(process, 'env', {
    PATH: process.env.PATH,
    LANG: 'C',
    ...Object.fromEntries(names.map((name) => [name, 'private'])),
  });
  const { report } = await run('env');
  expect(report).toContain('LANG=C');
  expect(report).not.toMatch(new RegExp(names.join('|')));
});

test('the test command is stopped at its time limit', async () => {
  expect(await run('sleep 600 & sleep 600', { timeoutMs: 50 })).toEqual({
    passed: false,
    timedOut: true,
    failures: [],
    passes: [],
    report: expect.stringContaining('stopped after'),
  });
});

test('long output keeps its start and its end', async () => {
  const { passed, report } = await run('echo first; seq 100000; exit 3');
  expect(passed).toBe(false);
  expect(report).toMatch(/status 3\.\nfirst\n.*left out.*100000\n$/s);
  expect(report.length).toBeLessThan(13_000);
});
