import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse as parseJson } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import { aDesk } from './in-process.js';

const desk = aDesk();
const at = (path) => join(desk.repository.dir, path);
const read = (path) => readFileSync(at(path), 'utf8');
const ours = (path) => readFileSync(path, 'utf8');
const init = (flags) => desk.quorum(['init', ...flags.split(' ')]);

test.each([
  ['claude', '.mcp.json', (text) => parseJson(text).mcpServers],
  ['codex', '.codex/config.toml', (text) => parseToml(text).mcp_servers],
  ['cursor', '.cursor/mcp.json', (text) => parseJson(text).mcpServers],
  ['gemini', '.gemini/settings.json', (text) => parseJson(text).mcpServers],
  ['vscode', '.vscode/mcp.json', (text) => parseJson(text).servers],
])(
  '--agent %s names the key in %s, and writes neither its value nor a workflow',
  async (name, path, serversIn) => {
    expect(await init(`--agent ${name}`)).toMatchObject({ status: 0 });
    const { command, args, env = {}, env_vars = Object.keys(env) } = serversIn(read(path)).quorum;
    expect([command, args[0], env_vars[0]]).toEqual(['quorum', 'mcp', 'ANTHROPIC_API_KEY']);
    expect(read(path)).not.toContain(desk.model.apiKey);
    expect(existsSync(at('.github'))).toBe(false);
  },
);

test('it writes what the plugins and the pre-commit repository hold', async () => {
  await init('--agent claude --hook stop');
  await init('--hook pre-commit');
  expect(parseJson(read('.mcp.json'))).toEqual(parseJson(ours('plugins/quorum/.mcp.json')));
  expect(parseJson(read('.claude/settings.json'))).toEqual(
    parseJson(ours('plugins/quorum-stop/hooks/hooks.json')),
  );
  expect(read('.claude/skills/quorum-review/SKILL.md')).toContain('review_change');
  expect(parseYaml(read('.pre-commit-config.yaml')).repos[0].hooks).toEqual(
    parseYaml(ours('.pre-commit-hooks.yaml')),
  );
});

test.each(['quorum', 'quorum-stop'])("the plugin %s has the package's version", (name) => {
  const { version } = parseJson(ours('package.json'));
  expect(parseJson(ours(`plugins/${name}/.claude-plugin/plugin.json`))).toMatchObject({
    name,
    version,
  });
});

const SAVED = {
  'with line feeds': (text) => text,
  'on Windows': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
};
const THEIRS = [
  [
    '--agent vscode',
    '.vscode/mcp.json',
    '{\n\t// Ours\n\t"servers": {\n\t\t"db": {\n\t\t\t"command": "db"\n\t\t},\n\t}\n}\n',
    parseJson,
  ],
  ['--agent codex', '.codex/config.toml', '# Ours\n[mcp_servers.db]\ncommand = "db"', parseToml],
  [
    '--hook stop',
    '.claude/settings.json',
    '{\n  "hooks": {\n    "Stop": [\n      {\n        "hooks": []\n      }\n    ]\n  }\n}\n',
    parseJson,
  ],
  [
    '--hook pre-commit',
    '.pre-commit-config.yaml',
    '# Ours\nrepos:\n  - repo: local\n    hooks: [{id: lint}]\n',
    parseYaml,
  ],
];
test.each(THEIRS.flatMap((row) => Object.keys(SAVED).map((saved) => [saved, ...row])))(
  'a file saved %s keeps its lines and its mode under %s, and gets one entry',
  async (saved, flags, path, text, parse) => {
    desk.repository.write({ [path]: SAVED[saved](text) });
    chmodSync(at(path), 0o600);
    expect((await init(flags)).stdout).toContain(`extended  ${path}`);
    const after = read(path);
    for (const line of text.split('\n')) expect(after).toContain(line);
    expect(JSON.stringify(parse(after))).toContain('quorum');
    expect(/(?<!\r)\n/.test(after)).toBe(saved !== 'on Windows');
    expect(statSync(at(path)).mode & 0o777).toBe(0o600);
    expect((await init(flags)).stdout).toContain(`unchanged ${path}`);
    expect(read(path)).toBe(after);
  },
);

test('an entry that someone has edited stays', async () => {
  const text = '{ "mcpServers": { "quorum": { "command": "/opt/quorum" } } }';
  desk.repository.write({ '.mcp.json': text });
  await init('--agent claude');
  expect(read('.mcp.json')).toBe(text);
});

test.each([
  [
    '--agent cursor claude',
    { '.mcp.json': '{\n"a": 1\n"b": 2 }' },
    '.mcp.json is not valid JSON at line 3',
  ],
  ['--agent cursor gemini', { '.gemini/settings.json': '{ "mcpServers": [] }' }, 'has no object'],
  ['--agent cursor codex', { '.codex/config.toml': 'a = 1\nb =' }, 'not valid TOML at line 2'],
  ['--agent cursor codex', { '.codex/config.toml': 'mcp_servers = { db = {} }' }, 'on one line'],
  ['--agent cursor --hook pre-commit', { '.pre-commit-config.yaml': 'repos: 3' }, 'has no list'],
  [
    '--agent cursor --hook',
    { '.git/hooks/pre-push': { executable: '#!/usr/bin/env python3\n' } },
    'no shell script',
  ],
  ['--agent cursor --hook', { '.git/hooks/pre-push': '#!/bin/sh\n' }, 'not executable'],
  ['--agent cursor --private', {}, 'cannot be used with'],
  ['--agent emacs', {}, 'claude, codex'],
])('%s with %j is refused, and nothing is written', async (flags, files, cause) => {
  desk.repository.write(files);
  expect(await init(flags)).toMatchObject({ status: 3, stderr: expect.stringContaining(cause) });
  expect(existsSync(at('.cursor'))).toBe(false);
});

test.each([
  ['.husky/_', '.husky/pre-push'],
  ['hooks', 'hooks/pre-push'],
])('with core.hooksPath %s, the hook goes to %s', async (folder, path) => {
  desk.repository.git('config', 'core.hooksPath', folder);
  await init('--hook');
  expect(read(path)).toContain('quorum hook pre-push');
});

test('a folder of hooks that other repositories may share is left alone', async () => {
  desk.repository.git('config', 'core.hooksPath', `${desk.repository.dir}-shared`);
  expect(await init('--hook')).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('core.hooksPath'),
  });
});

test.each([
  ['repos:\n-   repo: a\n    rev: 010\n', ''],
  ['repos:\n  - repo: a\n    hooks: [ x ] # mine\n', '\n# For the bot\nci:\n    skip: [x]\n'],
  ['repos:\n- repo: a\n  exclude: |\n    b', ''],
])("pre-commit's settings keep every line of %j", async (before, after) => {
  desk.repository.write({ '.pre-commit-config.yaml': before + after });
  await init('--hook pre-commit');
  const text = read('.pre-commit-config.yaml');
  expect([text.startsWith(before), text.endsWith(after)]).toEqual([true, true]);
  expect(parseYaml(text).repos.map(({ repo }) => repo)).toEqual(['a', 'local']);
});

test('settings with bare carriage returns keep their entries', async () => {
  desk.repository.write({ '.pre-commit-config.yaml': '# Mine\rrepos:\r- repo: a\r' });
  await init('--hook pre-commit');
  expect(parseYaml(read('.pre-commit-config.yaml')).repos).toHaveLength(2);
});

test.each([
  ['--hook pre-commit', '.pre-commit-config.yaml', 'to do\n', 'has no list at repos'],
  ['--hook', '.git/hooks/pre-push', '#!/bin/sh\n# File generated by pre-commit\n', 'Use --hook'],
])('%s leaves alone a %s that holds %j', async (flags, path, executable, why) => {
  desk.repository.write({ [path]: { executable } });
  expect(await init(flags)).toMatchObject({ status: 3, stderr: expect.stringContaining(why) });
  expect(read(path)).toBe(executable);
});
