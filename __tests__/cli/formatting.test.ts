import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { isolatedBundle } from '../../dev/run-action.js';
import { ScratchRepository } from '../../dev/scratch-repository.js';

const SAMPLES = {
  'a.js': 'f(a,b);\n',
  'a.ts': 'f<T>(a,b);\n',
  'a.tsx': 'f(<a/>,b);\n',
  'a.py': 'f(a,b)\n',
  'a.go': 'package a\nvar c = f(a,b)\n',
  'A.java': 'class A { int a,b; }\n',
  'a.rs': 'fn f() { g(a,b); }\n',
  'a.rb': 'f(a,b)\n',
  'a.php': '<?php f($a,$b);\n',
  'a.css': 'a,b { top: 0; }\n',
};

let repository;

beforeEach(() => {
  repository = new ScratchRepository();
  repository.commit(SAMPLES);
  repository.git('switch', '--quiet', '--create', 'tidy');
  const tidied = Object.entries(SAMPLES).map(([path, text]) => [path, text.replace(',', ', ')]);
  repository.commit(Object.fromEntries(tidied), 'Put a space after each comma');
});

afterEach(() => repository.remove());

const plan = (bundle = isolatedBundle()) =>
  JSON.parse(
    execFileSync(process.execPath, [join(bundle, 'cli/index.js'), 'plan', '--json'], {
      cwd: repository.dir,
      env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' },
      encoding: 'utf8',
      stdio: 'pipe',
    }),
  );

test('the bundle proves a reformatting in every language', () => {
  expect(plan()).toMatchObject({ kind: 'formatting-only', reviewers: [] });
});

test('a space in one string makes it a code change', () => {
  repository.commit({ 'a.js': 'f("a,b");\n' });
  repository.git('branch', '--force', 'main');
  repository.commit({ 'a.js': 'f("a, b");\n' }, 'Put a space in the label');
  expect(plan().kind).toBe('code');
});

test('without its grammars, the bundle plans a review', () => {
  const bundle = mkdtempSync(join(tmpdir(), 'quorum-no-grammars-'));
  try {
    cpSync(join(isolatedBundle(), 'cli'), join(bundle, 'cli'), { recursive: true });
    expect(plan(bundle).kind).toBe('code');
  } finally {
    rmSync(bundle, { recursive: true });
  }
});
