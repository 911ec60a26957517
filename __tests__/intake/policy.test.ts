import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { defaultPolicy } from '../../src/core/policy.js';
import { POLICY_SCHEMA } from '../../src/intake/policy/schema.js';
import { checkProposedPolicy, readRules } from '../../src/intake/rules.js';
import { aChangeOf, aTree } from '../builders.js';

const PATH = '.github/quorum.yml';
const OTHER = '.github/quorum.yaml';
const read = (text, options = {}) => readRules(aTree({ [PATH]: text }), options);
const problem = (line, key, words) => ({
  path: PATH,
  line,
  key,
  message: expect.stringContaining(words),
});

describe('the schema', () => {
  test('is published as it stands (npm run schema)', () => {
    expect(JSON.parse(readFileSync('schema/policy.schema.json', 'utf8'))).toEqual(POLICY_SCHEMA);
  });

  test('describes every key, and states the defaults that are in force', async () => {
    const keys = Object.entries(POLICY_SCHEMA.properties);
    expect(keys.filter(([, key]) => !key.description)).toEqual([]);
    // The first depends on the model, and the second is no setting.
    expect(keys.filter(([, key]) => key.default === undefined)).toEqual([
      ['context-window', expect.anything()],
      ['extends', expect.anything()],
    ]);
    const stated = Object.fromEntries(keys.map(([name, key]) => [name, key.default]));
    expect(await read(JSON.stringify(stated))).toMatchObject({
      policy: defaultPolicy(),
      problems: [],
    });
  });
});

describe('a valid policy', () => {
  test('sets every part of the rules', async () => {
    const { policy } = await read(`
profile: release
requirements: linked-issue
block-at: medium
request-changes-at: low
exclude: [dist/]
risk: { paths: [billing/] }
reviewers:
  - { name: money, paths: billing/, brief: Mind the cents., checklist: [No floats, One currency] }
instructions: [{ paths: ['*.sql'], text: Name every index. }]
model: a
triage-model: b
fallback-model: c
effort: high
roles:
  verifier: { model: d, effort: max }
prices:
  a: { input: 4, output: 20 }
  b: { input: 1, output: 2, cache-write: 0, cache-read: 3 }
context-window: 32000
max-turns: 2
max-concurrency: 1
timeout-minutes: 0.5
max-cost-usd: 9
max-pull-request-cost-usd: 30
max-rounds: 3
tickets: { jira: PAY, linear: [ENG] }
forks: always
bots: on-request
overriders: ['@admin', maintainer]
escalation: { label: needs-a-person, people: [author, '@acme/leads'] }
allow: [{ scanner: secrets, path: testdata/, reason: Test keys }]
fix: { test-command: make test, test-timeout-minutes: 2, service-tests: 'a_*', security-tests: 'b_*' }
`);
    expect(policy).toEqual({
      allow: [{ scanner: 'secrets', paths: ['testdata/'], reason: 'Test keys', blobs: [] }],
      path: PATH,
      profile: 'release',
      requirements: 'linked-issue',
      tickets: { jira: ['PAY'], linear: ['ENG'] },
      blockAt: 'medium',
      requestChangesAt: 'low',
      exclude: ['dist/'],
      riskPaths: ['billing/'],
      reviewers: [
        {
          name: 'money',
          paths: ['billing/'],
          prompt: 'Mind the cents.\n\nCheck each of these:\n- No floats\n- One currency',
        },
      ],
      instructions: [{ paths: ['*.sql'], text: 'Name every index.' }],
      models: { review: 'a', triage: 'b', fallback: 'c' },
      effort: 'high',
      roles: { verifier: { model: 'd', effort: 'max' } },
      prices: {
        a: { input: 4, output: 20, cacheWrite: 5, cacheRead: 0.4 },
        b: { input: 1, output: 2, cacheWrite: 0, cacheRead: 3 },
      },
      contextWindow: 32000,
      limits: {
        maxTurns: 2,
        maxConcurrency: 1,
        timeoutMinutes: 0.5,
        maxCostUsd: 9,
        maxPullRequestCostUsd: 30,
      },
      maxRounds: 3,
      forks: 'always',
      bots: 'on-request',
      overriders: ['admin', 'maintainer'],
      escalation: { label: 'needs-a-person', people: ['author', 'acme/leads'] },
      fix: { testCommand: 'make test', testMinutes: 2, serviceTests: 'a_*', securityTests: 'b_*' },
    });
  });

  test.each([
    ['an empty file', '', {}],
    ['only comments', '# later\n', {}],
    ['document markers', '---\neffort: low\n---\n', { effort: 'low' }],
    [
      'a byte-order mark and CRLF',
      '\uFEFFeffort: low\r\nexclude:\r\n  - a\r\n',
      { effort: 'low', exclude: ['a'] },
    ],
    ['capitals in a choice', 'block-at: HIGH', { blockAt: 'high' }],
    ['one string for a list', 'risk:\n  paths: auth/', { riskPaths: ['auth/'] }],
    ['keys with no value', 'exclude:\nrisk:\n  paths:\nmodel:', {}],
    ['an @ without quotes', 'overriders:\n  - @admin', { overriders: ['admin'] }],
    ['an @ in a short list', 'overriders: [@admin, @author]', { overriders: ['admin', 'author'] }],
    ['an alias', 'exclude: &x [a]\nrisk: { paths: *x }', { exclude: ['a'], riskPaths: ['a'] }],
    ['a low block-at alone', 'block-at: low', { blockAt: 'low', requestChangesAt: 'low' }],
  ])('may have %s', async (_, text, expected) => {
    const { policy, problems } = await read(text);
    expect(problems).toEqual([]);
    expect(policy).toEqual({ ...defaultPolicy(), ...expected });
  });

  test('outranks the profile, and yields to the options that are given', async () => {
    const { policy } = await read(
      'profile: default\nmax-turns: 9\nmax-cost-usd: 7\nmodel: a\ntriage-model: b',
      {
        profile: 'release',
        policyPath: undefined,
        maxCostUsd: 1,
        models: { review: 'z', triage: undefined },
      },
    );
    expect(policy).toMatchObject({
      profile: 'release',
      blockAt: 'high',
      models: { review: 'z', triage: 'b' },
      limits: { maxTurns: 9, maxConcurrency: 3, maxCostUsd: 1 },
    });
  });
});

describe('an invalid policy', () => {
  const bomb = Array.from(
    { length: 9 },
    (_, i) => `k${i + 1}: &k${i + 1} [${`*k${i},`.repeat(9)}]`,
  );
  const reviewers = (...names) =>
    `reviewers:\n${names.map((name) => `  - { name: ${name}, paths: a, brief: b }\n`).join('')}`;

  test.each([
    ['a misspelt key', '\nexlude: [a]', 2, 'exlude', 'Did you mean "exclude"?'],
    ['snake case', 'max_cost_usd: 1', 1, 'max_cost_usd', '"max-cost-usd"?'],
    [
      'camel case with no value',
      'requestChangesAt:',
      1,
      'requestChangesAt',
      '"request-changes-at"?',
    ],
    ['a dotted key', 'risk.paths: [a]', 1, 'risk.paths', 'under "risk:"'],
    ['a nested misspelling', 'risk:\n  path: a', 2, 'risk.path', '"paths"?'],
    ['an unknown key', 'constructor: 1', 1, 'constructor', 'The keys here are'],
    ['an unknown choice', 'block-at: 3', 1, 'block-at', 'critical, high, medium, low'],
    ['a bot that overrides', 'overriders: ["ci[bot]"]', 1, 'overriders[0]', 'or a team'],
    [
      'two people in one',
      'escalation:\n  people: [a b]',
      2,
      'escalation.people[0]',
      'one GitHub login',
    ],
    ['no rounds', 'max-rounds: 0', 1, 'max-rounds', '1 or more'],
    ['a unit', 'max-cost-usd: $5', 1, 'max-cost-usd', 'a number'],
    ['no limit', 'max-cost-usd: .inf', 1, 'max-cost-usd', 'a number'],
    ['no turns', 'max-turns: 0', 1, 'max-turns', '1 or more'],
    ['half a price', 'prices:\n  a/b:\n    input: 1', 2, 'prices.a/b.output', 'missing'],
    [
      'crossed thresholds',
      'block-at: low\nrequest-changes-at: high',
      2,
      'request-changes-at',
      'above',
    ],
    [
      'a threshold above the profile',
      'profile: release\nrequest-changes-at: critical',
      2,
      'request-changes-at',
      'above',
    ],
    ['a built-in role', reviewers('verifier'), 2, 'reviewers[0].name', 'built-in'],
    ['one name twice', reviewers('a', 'a'), 3, 'reviewers[1].name', 'Rename'],
    ['a name with spaces', reviewers('My team'), 2, 'reviewers[0].name', 'hyphens'],
    [
      'a reviewer with no brief',
      'reviewers:\n  - { name: a, paths: b }',
      2,
      'reviewers[0]',
      'checklist',
    ],
    ['tabs', 'risk:\n\tpaths: a', 2, 'paths', 'tabs'],
    ['a key set twice', 'model: a\nmodel: b', 2, 'model', 'twice'],
    ['an unquoted star', 'exclude:\n  - *.md', 2, '', '"*.md"'],
    ['an unquoted negation', 'exclude:\n  - !keep.md\n  - a', 2, '', '"!keep.md"'],
    ['two documents', 'model: a\n---\nmodel: b', 2, '', 'second'],
    ['a list at the top', '- a', 1, '', 'key: value'],
    ['aliases that multiply', ['k0: &k0 [a]', ...bomb].join('\n'), 1, '', 'aliases'],
    ['too much text', '#'.repeat(100_001), 1, '', '100,000'],
  ])('names the place of %s', async (_, text, line, key, words) => {
    const { policy, problems } = await read(text);
    expect(problems).toEqual([problem(line, key, words)]);
    expect(policy).toEqual(defaultPolicy());
  });

  test('has all its problems told at once', async () => {
    const { problems } = await read(
      `effort: huge\nmodel: a\nmodel: b\n${reviewers('code')}modle: c`,
    );
    expect(problems.map(({ line }) => line)).toEqual([1, 3, 5, 6]);
  });

  test('never throws, whatever the text', async () => {
    const piece = fc.oneof(
      fc.constantFrom(...Object.keys(POLICY_SCHEMA.properties).map((key) => `\n${key}: `)),
      fc.constantFrom(
        '&a ',
        '*a',
        '[',
        ']',
        '{',
        '}',
        '\n  - ',
        '\t',
        '---\n',
        '<<: ',
        '? ',
        '!!set ',
      ),
      fc.string({ unit: 'binary', maxLength: 4 }),
    );
    const isLocated = async (pieces) =>
      (await read(pieces.join(''))).problems.every(({ line }) => line >= 1);
    await fc.assert(fc.asyncProperty(fc.array(piece), isLocated), { seed: 1, numRuns: 500 });
  });
});

describe('the policy path', () => {
  test.each([
    [{}, undefined, PATH, 'medium'],
    [{ [OTHER]: 'effort: low' }, undefined, OTHER, 'low'],
    [{ 'ci/q.yml': 'effort: low' }, './ci/q.yml', 'ci/q.yml', 'low'],
  ])('among %j, asked for %s, is %s', async (files, policyPath, path, effort) => {
    expect(await readRules(aTree(files), { policyPath })).toMatchObject({
      policy: { path, effort },
      problems: [],
    });
  });

  test.each([
    ['has both spellings', aTree({ [PATH]: '', [OTHER]: '' }), PATH, 'Keep one'],
    ['was chosen and is absent', aTree({}), 'ci/q.yml', 'no such file'],
    ['is a folder', aTree({ [`${PATH}/a`]: '' }), PATH, 'not a text file'],
    ['is binary', { ...aTree({ [PATH]: '' }), read: async () => null }, PATH, 'not a text file'],
    [
      'is a link',
      { ...aTree({}), list: async () => [{ path: PATH, kind: 'symlink' }] },
      PATH,
      'link',
    ],
  ])('is a problem when it %s', async (_, tree, policyPath, words) => {
    const { problems } = await readRules(tree, { policyPath });
    expect(problems).toEqual([{ ...problem(1, '', words), path: policyPath }]);
  });
});

test.each([
  ['leaves a broken policy alone', { [PATH]: 'x: 1' }, { 'a.js': '1' }, 0],
  ['breaks the policy', { [PATH]: '' }, { [PATH]: 'x: 1' }, 1],
  ['mends the policy', { [PATH]: 'x: 1' }, { [PATH]: 'effort: low' }, 0],
  ['deletes the policy', { [PATH]: 'x: 1' }, { [PATH]: null }, 0],
  ['adds the other spelling', { [PATH]: '' }, { [OTHER]: '' }, 1],
])('checks what is proposed by a change that %s', async (_, before, changes, amount) => {
  const { change, trees } = aChangeOf(before, changes);
  expect(await checkProposedPolicy(change, trees.head, PATH)).toHaveLength(amount);
});
