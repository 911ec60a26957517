import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect } from '@jest/globals';
import { toolCall } from '../../dev/model/replies.js';
import { aDesk, total } from '../cli/in-process.js';

export const NAIVE = total('return Math.max(0, price - discount);');
export const SOUND = total('return Math.max(0, price - Math.max(0, discount));');
export const ABUSE = 'test/test_security_total.test.js';
export const TASK = `goal: A discount comes off the price, down to zero.
read: [src/total.js]
scope: [src/total.js]
test: node --test
`;

export const aTest = (call, expected) => `import assert from 'node:assert';
import { test } from 'node:test';
import { total } from '../src/total.js';
test('${call} is ${expected}', () => assert.equal(${call}, ${expected}));
`;

export const write = (path, content) => toolCall('write_file', { path, content });
export const runTests = toolCall('run_tests', {});
export const done = (contested = []) =>
  toolCall('report_work', { summary: 'Take the discount off', contested });
export const checked = (...titles) =>
  toolCall('report_check', {
    summary: 'Tried the edges.',
    findings: titles.map((title) => ({ title, explanation: 'The price rises.', test: ABUSE })),
  });
export const together = (...replies) => ({
  ...replies[0],
  content: replies.flatMap(({ content }) => content),
});

const USUAL = {
  planner: [[toolCall('report_plan', { read: ['src/total.js'], scope: ['src/total.js'] })]],
  engineer: [[write('src/total.js', SOUND), done()]],
  'test-engineer': [[checked()]],
  adversary: [[checked()]],
};

/** Each role has a list of conversations, each a list of replies. The last of a list repeats. */
export function script(parts = {}, panel = () => undefined) {
  const begun = {};
  const nth = (list, number) => list[Math.min(number, list.length) - 1];
  return (call) => {
    const conversations = { ...USUAL, ...parts }[call.role];
    if (!conversations) return panel(call);
    if (call.turn === 1) begun[call.role] = (begun[call.role] ?? 0) + 1;
    const reply = nth(nth(conversations, begun[call.role]), call.turn);
    return typeof reply === 'function' ? reply(call) : reply;
  };
}

/** A small project with real tests. Every fix is checked for leaving the user's own state alone. */
export function aProject() {
  const desk = aDesk();
  beforeEach(() => {
    desk.outside = realpathSync(mkdtempSync(join(tmpdir(), 'quorum-outside-')));
    desk.repository.commit({
      '.gitignore': 'node_modules/\n*.log\n',
      'package.json': '{ "type": "module" }\n',
      'test/total.test.js': aTest('total(5, 0)', 5),
    });
  });
  afterEach(() => rmSync(desk.outside, { recursive: true, force: true }));

  const usersState = () => [
    readFileSync(join(desk.repository.dir, '.git/index')),
    ...[
      ['rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD'],
      ['--no-optional-locks', 'status', '--porcelain', '--ignored', '--untracked-files=all'],
      ['diff-index', '--patch', 'HEAD'],
    ].map((args) => desk.repository.git(...args)),
  ];

  desk.file = (name, text) => {
    writeFileSync(join(desk.outside, name), text);
    return join(desk.outside, name);
  };
  desk.fix = async (args, env = {}) => {
    const before = usersState();
    const run = await desk.quorum(['fix', ...args], { XDG_STATE_HOME: desk.outside, ...env });
    expect(usersState()).toEqual(before);
    expect(desk.model.violations).toEqual([]);
    return run;
  };
  desk.work = async (args = [], task = TASK, env = {}) => {
    const run = await desk.fix(['--task', desk.file('task.yml', task), '--yes', ...args], env);
    return args.includes('--json') ? { ...run, ...JSON.parse(run.stdout) } : run;
  };
  desk.callsTo = (role, turn) =>
    desk.model.calls.filter((call) => call.role === role && call.turn === turn);
  return desk;
}
