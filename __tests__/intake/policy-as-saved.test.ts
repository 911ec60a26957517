import { expect, test } from '@jest/globals';
import { matchPaths } from '../../src/core/change/paths.js';
import { checkProposedPolicy, readRules } from '../../src/intake/rules.js';
import { aChangeOf, aTree } from '../builders.js';

const PATH = '.github/quorum.yml';
const CLEAN = 'profile: release\nexclude:\n  - gen/**\nmax-cost-usd: 2.5\n';
const read = (text, path = PATH) => readRules(aTree({ [path]: text }));

test.each([
  ['no-break spaces', CLEAN.replaceAll(' ', '\u00A0')],
  ['a quoted number', CLEAN.replace('2.5', '"2.5"')],
])('a policy with %s means what the clean one does', async (_, text) => {
  expect(await read(text)).toMatchObject({
    problems: [],
    policy: { profile: 'release', exclude: ['gen/**'], limits: { maxCostUsd: 2.5 } },
  });
});

test('a pasted code fence is named', async () => {
  expect((await read(`\n\`\`\`yaml\n${CLEAN}\`\`\`\n`)).problems).toMatchObject([
    { line: 2, message: expect.stringContaining('code fence') },
  ]);
});

test.each(['.github/quorum.YML', '.github/Quorum.yaml'])(
  '%s is never passed over in silence, and the change that adds it is told',
  async (path) => {
    const told = [{ path, message: expect.stringContaining(`Rename it to ${PATH}`) }];
    expect((await read(CLEAN, path)).problems).toMatchObject(told);
    const { change, trees } = aChangeOf({}, { [path]: CLEAN });
    expect(await checkProposedPolicy(change, trees.head, PATH)).toMatchObject(told);
  },
);

test.each([
  ['billing/**, auth/**', 2, '"," does not separate'],
  ['"billing/**;auth/**"', 2, '";" does not separate'],
  ['\n    billing\n    auth', 2, 'one pattern with a space'],
  ['\n    "billing\n    auth"', 2, 'one pattern with a space'],
  ['\n    - billing/**\n      auth/**', 3, 'one pattern with a space'],
  ['[billing auth]', 2, 'one pattern with a space'],
  ['"*.sql *.prisma"', 2, 'one pattern with a space'],
  ['|\n    billing/**\n    auth/**', 2, 'Remove any "|"'],
  ['>\n    billing/**\n    auth/**', 2, 'one pattern with a space'],
  ['\n    -billing/**', 2, 'a hyphen and a space'],
  ['\n    – billing/**', 2, 'a hyphen and a space'],
  ['\n    - auth/**\n    - “billing/**”', 4, 'straight quotes'],
  ['billing\\**', 2, 'backslash'],
  ['"src\\billing"', 2, 'backslash'],
  ['"{billing, auth}/**"', 2, 'in braces'],
])('the paths %j are refused at line %i', async (paths, line, cause) => {
  expect((await read(`risk:\n  paths: ${paths}\n`)).problems).toMatchObject([
    { line, message: expect.stringContaining(cause) },
  ]);
});

test('every list of paths is checked', async () => {
  const { problems } = await read(`exclude: a, b
reviewers: [{ name: money, brief: Cents., paths: [a, -b] }]
instructions: [{ text: Mind., paths: “a” }]`);
  expect(problems.map(({ key }) => key)).toEqual([
    'exclude',
    'reviewers[0].paths[1]',
    'instructions[0].paths',
  ]);
});

test.each([
  ['"My Docs/**"', 'My Docs/a'],
  ['My\\ Docs/**', 'My Docs/a'],
  ['src/{a,{b,c}}/**', 'src/c/a'],
  ['app/\\[id\\]/**', 'app/[id]/a'],
  ['a[,][ ]b[*]', 'a, b*'],
  ['\\-old/', '-old/a'],
  ['Bob’s/', 'Bob’s/a'],
  ['|\n    billing/**', 'billing/a'],
])('the pattern %j stands, and matches %s', async (pattern, path) => {
  const { problems, policy } = await read(`risk:\n  paths: ${pattern}\n`);
  expect([problems, matchPaths(policy.riskPaths)(path)]).toEqual([[], true]);
});
