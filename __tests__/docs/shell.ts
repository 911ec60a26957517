import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, jest } from '@jest/globals';
import { Command } from 'commander';
import { PLACEHOLDER } from '../../src/cli/init/templates.js';
import { runProgram } from '../../src/cli/program.js';
import { read } from './pages.js';

const { scripts } = JSON.parse(read('package.json'));
const OUR_SOURCES = ['.', `git+https://github.com/${PLACEHOLDER.split('@')[0]}.git`];

/** What the real parser has against these arguments. No action runs. */
async function complaintsAbout(args) {
  let complaints = '';
  const { action } = Command.prototype;
  const spies = [
    jest.spyOn(Command.prototype, 'hook').mockReturnThis(),
    jest.spyOn(Command.prototype, 'action').mockImplementation(function () {
      return action.call(this, () => undefined);
    }),
    jest.spyOn(process.stdout, 'write').mockReturnValue(true),
    jest.spyOn(process.stderr, 'write').mockImplementation((text) => {
      complaints += text;
      return true;
    }),
  ];
  try {
    return (await runProgram(['node', 'quorum', ...args])) === 0 ? '' : complaints;
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

/** A mention in a sentence may leave out an argument that the command needs. */
async function quorum(args, { isMention }) {
  const complaints = await complaintsAbout(args);
  if (!isMention || !/required|argument missing/.test(complaints)) expect(complaints).toBe('');
}

function npm([verb, ...rest]) {
  if (verb === 'run') return expect(Object.keys(scripts)).toContain(rest[0]);
  if (verb === 'install')
    return expect(OUR_SOURCES.map((from) => ['-g', from])).toContainEqual(rest);
  expect(['ci', 'test', 'pack']).toContain(verb);
  expect(rest.filter((word) => word !== '--' && !existsSync(word))).toEqual([]);
}

/** Git lists a command's long options for shell completion. */
function git([verb, ...rest]) {
  const options = execFileSync('git', [verb, '--git-completion-helper-all'], { encoding: 'utf8' });
  expect(options.split(/=?\s+/)).toEqual(
    expect.arrayContaining(rest.filter((word) => word.startsWith('--'))),
  );
}

/** The clients are not installed, so only the address that they are given is checked. */
function mcpClient(args) {
  const port = /REVIEWBOARD_PORT.*?default\((\d+)/s.exec(read('src/cli/board/command.ts'))[1];
  expect([...args.slice(0, 2), args.at(-1)]).toEqual([
    'mcp',
    'add',
    `http://127.0.0.1:${port}/mcp`,
  ]);
}

const PROGRAMS = {
  claude: mcpClient,
  codex: mcpClient,
  opencode: mcpClient,
  quorum,
  npm,
  git,
  export: (args) => expect(args).toEqual([expect.stringMatching(/^[A-Z_]+=/)]),
  '.ci/run': (args) => expect([existsSync('.ci/run'), args]).toEqual([true, []]),
};

const REDIRECTION = / \d?>>? ?[\w./-]+/g;
const WORD = /(?:"[^"]*"|'[^']*'|\$\([^)]*\)|[^\s"'])+/g;

function commandsIn(line) {
  const commands = [[]];
  for (const word of line.replace(REDIRECTION, '').match(WORD) ?? []) {
    if (word.startsWith('#')) break;
    if (['&&', '||', '|'].includes(word)) commands.push([]);
    else commands.at(-1).push(word.replace(/^(["'])(.*)\1$/, '$2'));
  }
  return commands.filter((words) => words.length > 0);
}

export async function checkShell(script, { isMention = false } = {}) {
  const lines = script.replaceAll('\\\n', ' ').split('\n');
  for (const [program, ...args] of lines.flatMap(commandsIn)) {
    if (!Object.hasOwn(PROGRAMS, program))
      throw new Error(`Nothing checks the program ${program}.`);
    await PROGRAMS[program](args, { isMention });
  }
}
