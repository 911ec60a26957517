import { describe, expect, test } from '@jest/globals';
import { PROFILES } from '../../src/core/policy.js';
import { keyOf, schemaLeaves, settingsOf } from '../../src/intake/policy/keys.js';
import { SETTINGS } from '../../src/intake/policy/schema.js';
import { readRules } from '../../src/intake/rules.js';
import { aTree } from '../builders.js';

const PATH = '.github/quorum.yml';
const PARENT = `acme/policy/${PATH}`;
const filesOf = (given) => (typeof given === 'string' ? { [PATH]: given } : given);

function read(own, parents = {}, { base = 'main', author = 'ann', doubt = null, ...rest } = {}) {
  return readRules(aTree(filesOf(own)), {
    openParent: async ({ owner, repo, ref }) => {
      const found = parents[`${owner}/${repo}${ref === null ? '' : `@${ref}`}`];
      return found === undefined ? { advice: 'Get a token.' } : aTree(filesOf(found));
    },
    target: { base: () => base, author, doubtAboutAuthor: async () => doubt },
    ...rest,
  });
}
const under = (parent, child = '', options = {}) =>
  read(`extends: acme/policy\n${child}`, { 'acme/policy': parent }, options);

describe('a parent', () => {
  test('is laid under its child: values replace, mappings merge, lists add up', async () => {
    const reviewer = (name, brief) => `{ name: ${name}, paths: [a], brief: ${brief} }`;
    const { policy, values } = await under(
      `effort: high\nmax-rounds: 3\nexclude: [a, b]\nescalation: { label: help }\nreviewers: [${reviewer('x', 'old')}, ${reviewer('y', 'kept')}]`,
      `max-rounds: 4\nexclude: [b, c]\nescalation: { people: [ann] }\nreviewers: [${reviewer('x', 'new')}]`,
    );
    expect(policy).toMatchObject({
      path: PATH,
      effort: 'high',
      maxRounds: 4,
      exclude: ['a', 'b', 'c'],
      escalation: { label: 'help', people: ['ann'] },
      reviewers: [{ prompt: 'kept' }, { prompt: 'new' }],
    });
    expect(Object.fromEntries(values.map((each) => [keyOf(each), each.sources]))).toMatchObject({
      effort: [PARENT],
      'max-rounds': [PATH],
      exclude: [PARENT, PATH],
      forks: [],
    });
  });

  test('is found by path and ref, may have its own, and brings its guidelines first', async () => {
    const { policy, guidelines } = await read(
      { [PATH]: 'extends: acme/team/strict.yml@v1', 'REVIEW.md': 'Ours.' },
      {
        'acme/team@v1': { 'strict.yml': 'extends: acme/policy\neffort: max' },
        'acme/policy': { [PATH]: 'max-rounds: 5', 'REVIEW.md': 'Theirs.' },
      },
    );
    expect(policy).toMatchObject({ effort: 'max', maxRounds: 5 });
    expect(guidelines.map(({ path }) => path)).toEqual(['acme/policy/REVIEW.md', 'REVIEW.md']);
  });

  const endless = Object.fromEntries(
    ['policy', 1, 2, 3, 4, 5, 6].map((name, at) => [`acme/${name}`, `extends: acme/${at + 1}`]),
  );
  test.each([
    ['cannot be read', {}, PATH, 2, 'acme/policy cannot be read. Get a token.'],
    ['has no policy', { 'acme/policy': { 'README.md': 'Hi' } }, PATH, 2, `has no file ${PATH}`],
    ['is invalid', { 'acme/policy': '\n\nblock-at: never' }, PARENT, 3, 'Use one of'],
    ['extends itself', { 'acme/policy': 'extends: acme/policy' }, PARENT, 1, 'cycle'],
    ['has too many before it', endless, `acme/4/${PATH}`, 1, 'more than 5'],
  ])(
    'that %s is a problem, and nothing of the child holds',
    async (_, parents, path, line, words) => {
      const rules = await read('overriders: [ann]\nextends: acme/policy', parents);
      expect(rules.problems).toMatchObject([
        { path, line, message: expect.stringContaining(words) },
      ]);
      expect(rules.policy.overriders).toEqual([]);
    },
  );

  test("lends its reviewers' names to roles, and a stray name is noted", async () => {
    const { policy, notes } = await under(
      'reviewers: [{ name: pay, paths: [a], brief: b }]',
      'roles: { pay: { effort: max }, pya: { effort: max } }',
    );
    expect(policy.roles.pay).toEqual({ effort: 'max' });
    expect(notes).toEqual([expect.stringContaining('"roles.pya" was ignored')]);
  });

  test('is never left out by a caller that cannot read it', async () => {
    const { problems } = await readRules(aTree({ [PATH]: 'extends: acme/policy' }));
    expect(problems).toMatchObject([{ key: 'extends' }]);
  });

  test.each([
    ['effort: low', 1],
    ['extends: acme/lax', 1],
    ['extends: acme/policy', 0],
  ])('is not escaped by a config-path that says %j', async (other, problems) => {
    const own = { [PATH]: 'extends: acme/policy', 'other.yml': other };
    const rules = await read(
      own,
      { 'acme/policy': '', 'acme/lax': '' },
      { policyPath: 'other.yml' },
    );
    expect(rules.problems).toHaveLength(problems);
  });
});

describe('a lock', () => {
  const STRICT = 'block-at: high\nlocked: [block-at]';
  const FREE = '{ x: { input: 0, output: 0 } }';
  test.each([
    ['a child', STRICT, 'block-at: critical', {}],
    ['a rule', STRICT, 'rules: [{ base: main, block-at: critical }]', {}],
    ["the parent's own rule", `${STRICT}\nrules: [{ base: main, block-at: critical }]`, '', {}],
    ['an input', 'locked: [model, max-cost-usd]', '', { models: { review: 'x' }, maxCostUsd: 99 }],
    ['a profile flag', 'profile: release\nlocked: [profile]', '', { profile: 'default' }],
    ['a nested key', 'risk: { paths: [a] }\nlocked: [risk]', 'risk: { paths: ["!a"] }', {}],
    ['a key that was left unset', 'locked: [fix.test-command]', 'fix: { test-command: x }', {}],
    ['an addition to a list', 'locked: [overriders]', 'overriders: [ann]', {}],
    ['a price of nothing', 'locked: [max-cost-usd]', `prices: ${FREE}`, {}],
    ["a role's model", 'locked: [model]', 'roles: { code: { model: x } }', {}],
    ["a role's effort", 'locked: [effort]', 'roles: { verifier: { effort: low } }', {}],
    ['a second lock', STRICT, 'block-at: critical\nlocked: [block-at]', {}],
    ['a new rule', 'locked: [rules]', 'rules: [{ base: main, effort: low }]', {}],
  ])('holds against %s, and says so', async (_, parent, child, options) => {
    const rules = await under(parent, child, options);
    expect(rules.problems).toEqual([]);
    expect(rules.policy).toEqual((await read(parent.split('\nrules')[0])).policy);
    expect(rules.notes.join()).toContain(PARENT);
  });

  test.each(PROFILES)(
    'on defaults of the %s profile holds under another, and another model',
    async (profile) => {
      const keys = Object.keys(SETTINGS.properties).filter(
        (key) => !['profile', 'model'].includes(key),
      );
      const parent = `profile: ${profile}\nlocked: [${keys.join()}]`;
      const other = PROFILES.find((each) => each !== profile);
      const { policy } = await read(parent);
      expect((await under(parent, `profile: ${other}\nmodel: local`)).policy).toEqual({
        ...policy,
        profile: other,
        models: { ...policy.models, review: 'local' },
      });
    },
  );

  test("in the repository's own file holds against config-path", async () => {
    const own = { [PATH]: 'locked: [effort]', 'other.yml': 'effort: low' };
    expect((await read(own, {}, { policyPath: 'other.yml' })).problems).toHaveLength(1);
  });

  test.each([
    [{ [PATH]: 'extends: acme/policy\nefort: low' }, true],
    [{ [PATH]: 'locked: [effort]\n\teffort: [' }, true],
    [{ [PATH]: '{ "efort": "low", "extends": "acme/policy" }' }, true],
    [{ [PATH]: 'effort: low', '.github/quorum.yaml': 'extends: acme/policy' }, true],
    [{ '.github/Quorum.yml': 'extends: acme/policy' }, true],
    [{ [PATH]: '# extends: acme/policy\nefort: low' }, false],
    [{ [PATH]: 'approvals: 2' }, false],
  ])('beside the invalid %j, config-path is refused: %s', async (usual, isRefused) => {
    const own = { ...usual, 'other.yml': 'effort: low' };
    const { problems } = await read(own, { 'acme/policy': '' }, { policyPath: 'other.yml' });
    expect(problems.some(({ message }) => message.includes('"config-path"'))).toBe(isRefused);
    expect(problems.length > 0).toBe(isRefused);
  });

  test('on the rules holds what they set against an input, and nothing else', async () => {
    const parent = 'locked: [rules]\nrules: [{ base: main, profile: release }]';
    const { policy, notes } = await under(parent, '', { profile: 'default', maxCostUsd: 9 });
    expect(policy).toMatchObject({ profile: 'release', limits: { maxCostUsd: 9 } });
    expect(notes.at(-1)).toContain(`"profile" is locked by ${PARENT}`);
  });

  test('does not complain of a child that repeats part of a list', async () => {
    const rules = await under('exclude: [a, b]\nlocked: [exclude]', 'exclude: [a]');
    expect(rules).toMatchObject({ policy: { exclude: ['a', 'b'] }, notes: [] });
  });

  test('leaves the keys beside it free', async () => {
    const rules = await under('locked: [escalation.label]', 'escalation: { people: [ann] }');
    expect(rules).toMatchObject({ policy: { escalation: { people: ['ann'] } }, notes: [] });
  });

  test.each([
    ['locked: [exclude]', false],
    ['', true],
  ])('under %j, marking files as generated excludes them: %s', async (parent, excluded) => {
    const own = { [PATH]: 'extends: acme/policy', '.gitattributes': '*.js linguist-generated' };
    expect((await read(own, { 'acme/policy': parent })).isGenerated('a.js')).toBe(excluded);
  });
});

describe('a rule', () => {
  test.each([
    ['base: release/*', { base: 'release/1.2' }, true],
    ['base: release/*', { base: 'release/1/fix' }, false],
    ['base: release/**', { base: 'release/1/fix' }, true],
    ['base: "{main,release/**}"', { base: 'release/1/fix' }, true],
    ['base: "v[0-9].x"', { base: 'v2.x' }, true],
    ['base: release', { base: 'my/release' }, false],
    ['base: "{main,stable}"', { base: 'stable' }, true],
    ['author: "Dependabot[bot]"', { author: 'dependabot[bot]' }, true],
    ['author: "dependabot[bot]"', { author: 'dependabot' }, false],
    ['author: ann', { author: null }, false],
    ['author: ann', { doubt: 'bob pushed to it too' }, false],
    ['author: ann, base: stable', {}, false],
    ['author: ann, base: main', {}, true],
  ])('with %s, given %j, applies: %s', async (when, facts, applies) => {
    const { policy, applied } = await read(`rules: [{ ${when}, effort: max }]`, {}, facts);
    expect([policy.effort === 'max', applied.length === 1]).toEqual([applies, applies]);
  });

  test("outranks every file's own keys, and yields to a later rule", async () => {
    const { policy } = await under(
      'rules: [{ base: main, effort: max, max-rounds: 7 }]',
      'effort: low\nrules: [{ base: main, max-rounds: 9 }]',
    );
    expect(policy).toMatchObject({ effort: 'max', maxRounds: 9 });
  });
});

test.each([
  ['extends: policy', 'extends'],
  ['extends: https://github.com/acme/policy', 'extends'],
  ['extends: acme/..', 'extends'],
  ['rules: [{ base: main, roles: { cod: { effort: low } } }]', 'rules[0].roles.cod'],
  ['locked: [blockat]', 'locked[0]'],
  ['locked: [risk.path]', 'locked[0]'],
  ['locked: [extends]', 'locked[0]'],
  ['locked: [prices.x.input]', 'locked[0]'],
  ['rules: [{ effort: low }]', 'rules[0]'],
  ['rules: [{ base: main, label: safe }]', 'rules[0].label'],
  ['rules: [{ base: main, locked: [effort] }]', 'rules[0].locked'],
  ['rules: [{ base: refs/heads/main }]', 'rules[0].base'],
  ['rules: [{ base: "main, stable" }]', 'rules[0].base'],
  ...[
    '“release/*”',
    '‘release/*’',
    'release**',
    'release/**-rc',
    'release/',
    '/release/*',
    '^release/.*',
    'release/.*',
    'main$',
    'main;stable',
    'main|stable',
    '-main',
    'origin/main',
  ].map((base) => [`rules: [{ base: ["${base}"] }]`, 'rules[0].base[0]']),
  ['rules: [{ base: main, exclude: ["a, b"] }]', 'rules[0].exclude[0]'],
  ['rules: [{ base: main, reviewers: [{ name: x, paths: a }] }]', 'rules[0].reviewers[0]'],
])('%s is refused with its line', async (text, key) => {
  expect((await read(`\n${text}`)).problems).toMatchObject([{ line: 2, key }]);
});

test('the values that are shown make the policy that is in force, and miss no default', async () => {
  const { policy, values } = await read('profile: release\nblock-at: low\nmodel: local');
  expect((await read(JSON.stringify(settingsOf(values)))).policy).toEqual(policy);
  const withDefaults = schemaLeaves().filter(({ value }) => value !== undefined);
  expect(values.map(keyOf)).toEqual(expect.arrayContaining(withDefaults.map(keyOf)));
});
