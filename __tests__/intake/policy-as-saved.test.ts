import { expect, test } from '@jest/globals';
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
