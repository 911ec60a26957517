import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { hiddenCharacters } from '../../src/scan/hidden-characters.js';
import { policyFindings } from '../../src/scan/policy.js';
import { concealSecrets } from '../../src/scan/secrets/conceal.js';
import { maskOf } from '../../src/scan/secrets/masks.js';
import { aChangeOf, aFile } from '../builders.js';

const random = (seed, length = 36) =>
  createHash('sha512').update(`${seed}`).digest('base64').replace(/\W/g, '').slice(0, length);
const key = (seed) => ['ghp', random(seed)].join('_');
const [a, b, password] = [key('a'), key('b'), random('c', 18)];

const secretsIn = async (text, path = 'a.js') =>
  (await concealSecrets({ ...aChangeOf({}, { [path]: `${text}\n` }), texts: [] })).findings;
const hiddenIn = (...lines) => hiddenCharacters([aFile('a.js', null, `${lines.join('\n')}\n`)]);
/** The findings that a waiver stored with this quote would fit. */
const fitting = (stored, findings) => findings.filter(({ quote }) => quote.startsWith(stored));

function expectApart(findings, amount) {
  expect(findings).toHaveLength(amount);
  for (const finding of findings) expect(fitting(finding.quote, findings)).toEqual([finding]);
}

test.each([
  ['on a line', `use("${a}", "${b}")`],
  ['in a file', `use("${a}")\nuse("${b}")`],
  ['of two kinds on a line', `password = "${password}"; use("${a}")`],
  ['in one value', `token = "${a}:${b}"`],
])('two secrets %s are two findings', async (_, text) => expectApart(await secretsIn(text), 2));

test('a key within a longer value is critical, even in a test', async () => {
  expect(await secretsIn(`token = "${a}:x1"`, 'tests/a.js')).toMatchObject([
    { severity: 'critical' },
  ]);
});

test('a value that is replaced by one with the same mask is another finding', async () => {
  const seen = new Map();
  let seed = 0;
  while (!seen.has(maskOf(key(seed)))) seen.set(maskOf(key(seed)), key(seed++));
  const twins = [seen.get(maskOf(key(seed))), key(seed)];
  expectApart((await Promise.all(twins.map((each) => secretsIn(`use("${each}")`)))).flat(), 2);
});

test('a waiver keeps fitting its secret when the line moves, and fits no neighbour', async () => {
  const [{ quote }] = await secretsIn(`use("${a}")`);
  expect(fitting(quote, await secretsIn(`first()\n  use("${a}")`))).toHaveLength(1);
  const imitation = `use("${a}") ${quote.split('\n')[1]} use("${b}")`;
  expect(fitting(quote, await secretsIn(imitation))).toEqual([]);
});

test('a waiver does not fit a further line where the mask may hide code', async () => {
  const text = '// token="run9(Zq7x)"\nrun9(Zq7x)';
  const [{ quote }] = await secretsIn(text);
  expect(fitting(quote, await secretsIn(`${text}\nif (admin) run9(Zq7x)`))).toEqual([]);
});

test('a bare excerpt from an earlier ledger fits the one finding that it was stored for', async () => {
  const line = `use("${a}", "${b}")`;
  const stored = line.replace(a, maskOf).replace(b, maskOf);
  expect(fitting(stored, await secretsIn(line))).toHaveLength(1);
  const weak = `password = "${password}"`;
  const grown = await secretsIn(`${weak}; use("${a}")`);
  expect(fitting(weak.replace(password, maskOf), grown)).toEqual([]);
  const hook = `https://hooks.slack.com/services/T${random(1, 8)}/B${random(2, 8)}/${random(3, 24)}`;
  expect(fitting(`post("${maskOf(hook)}")`, await secretsIn(`post("${hook}")`))).toHaveLength(1);
  expect(fitting('(first of 2 lines) a⟨U+200B⟩b', hiddenIn('a\u200bb', 'c\u200bd'))).toHaveLength(
    1,
  );
});

test('hidden characters are pinned on every line, to its end, and by their kind', () => {
  const long = `a\u200bb ${'c'.repeat(500)}`;
  expectApart(
    [
      hiddenIn('a\u200bb', 'c\u200bd'),
      hiddenIn('a\u200bb', 'is\u200bAdmin'),
      hiddenIn(long),
      hiddenIn(`${long}\u200b`),
      hiddenIn('a\u200bb'),
      hiddenIn('a\u200bb\u202e'),
    ].flat(),
    7,
  );
});

test('each problem of a policy is a finding of its own', () => {
  const problems = [
    ['', 'is no YAML'],
    ['limits', 'is unknown'],
    ['limits.maxTurns', 'is too low'],
    ['limits.maxTurns', 'is no number'],
    ['limits.maxTurns', 'is no number'],
  ].map(([name, message]) => ({ path: 'quorum.yml', line: 1, key: name, message }));
  const findings = policyFindings(problems, String);
  expectApart(findings, 5);
  expect(findings.every(({ quote }, at) => quote.startsWith(problems[at].key))).toBe(true);
});

test.each(['prod', 'test'])(
  'a waiver does not fit a further %s line with its value',
  async (name) => {
    const text = `test_password = "${password}"`;
    const [{ quote }] = await secretsIn(text);
    const findings = await secretsIn(`${text}\n${name}_password = "${password}"`);
    expect(findings).toHaveLength(1);
    expect(fitting(quote, findings)).toEqual([]);
  },
);
