import { describe, expect, it } from '@jest/globals';
import { parseCommands } from '../../src/gate/commands/parse.js';
import { checkBlock } from './examples.js';
import { nodesIn, PAGES, read } from './pages.js';
import { checkShell } from './shell.js';

const ofType = (type) =>
  [...PAGES.keys()].flatMap((path) =>
    nodesIn(path, type).map((node) => [`${path}:${node.position.start.line}`, node]),
  );
const spansLike = (pattern) => [
  ...new Set(
    ofType('inlineCode')
      .map(([, { value }]) => value)
      .filter((value) => pattern.test(value)),
  ),
];

it.each(ofType('code'))('has a working example at %s', (_, block) => checkBlock(block));

it.each(spansLike(/^(quorum|npm|npx|git) /))('mentions a real command in `%s`', (line) =>
  checkShell(line, { isMention: true }),
);

it.each(spansLike(/^\/quorum /))('mentions a real comment in `%s`', (line) => {
  const filled = line.replace('<usd>', '20').replace('<sha>', 'abc1234').replace(/[[\]]/g, '');
  const [{ kind, verb }] = parseCommands(filled);
  const isOnlyNamed = line === `/quorum ${verb}`;
  if (!isOnlyNamed) expect(kind).toBe(line.split(' ')[1]);
});

describe('an example is refused', () => {
  const workflow = read('workflows/private.yml');
  it.each([
    ['in an unknown language', 'toml', 'a = 1', /Nothing checks/],
    ['with no language', null, 'quorum plan', /Nothing checks/],
    ['as text that holds a command', 'text', '$ quorum plan', /quorum plan/],
    ['with an unknown program', 'sh', 'npm ci && npx quorum', /Nothing checks/],
    ['with an unknown flag', 'sh', 'quorum review --stage', /unknown option/],
    ['with flags that conflict', 'sh', 'quorum review --pr 1 --staged', /cannot be used/],
    ['with a missing argument', 'sh', 'quorum draft "A note"', /required/],
    [
      'with a wrong address for the board',
      'sh',
      'codex mcp add a --url http://127.0.0.1:1/mcp',
      /8765/,
    ],
    ['with an unknown script', 'sh', 'npm run nothing', /nothing/],
    ["with someone else's package", 'sh', 'npm install -g quorum', /quorum/],
    ["with someone else's action", 'yaml', workflow.replace('OWNER', 'acme'), /OWNER/],
    ['with a missing permission', 'yaml', workflow.replace('statuses: write', ''), /statuses/],
    ['with an unknown input', 'yaml', '- uses: OWNER/quorum@v1\n  with: { modle: a }', /modle/],
    ['with an unknown policy key', 'yaml', 'block_on: high', /no such key/],
    ['with a vague task', 'yaml', 'goal: Improve it\nread: a.js', /scope/],
  ])('%s', (_, lang, value, cause) => expect(checkBlock({ lang, value })).rejects.toThrow(cause));
});
