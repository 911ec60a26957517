import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { lockDigest } from '../../../src/scan/locks/digest.js';
import { concealSecrets } from '../../../src/scan/secrets/conceal.js';
import { aChangeOf } from '../../builders.js';
import { SAMPLES } from './samples.js';

/** Without the blobs' ids, which differ for any edit. */
async function digest(path, before, after) {
  const { change, trees } = aChangeOf(before === null ? {} : { [path]: before }, { [path]: after });
  return (await lockDigest(change.files[0], trees))?.replace(/\nblobs: .*$/, '') ?? null;
}

const sample = (format, version = '1.2.0') => SAMPLES.find(([name]) => name === format)[2](version);

/** The text that leads up to a value which a digest may leave out. */
const LEFT_OUT = /^#|(license|deprecated|description)\b|size = /;

describe.each(SAMPLES)('%s', (_, path, lockAt) => {
  const head = lockAt('1.3.0');
  const bases = [
    ['an unchanged version', head],
    ['an upgrade', lockAt('1.2.0')],
    ['a new file', null],
  ];
  const lineUpTo = (at) => head.slice(0, at).split('\n').at(-1);
  const wordEnds = [...head.matchAll(/[a-z\d]+/gi)]
    .map((word) => word.index + word[0].length)
    .filter((at) => !LEFT_OUT.test(lineUpTo(at)));

  test.each(bases)('shows an edit to any word of %s', async (_, base) => {
    const plain = await digest(path, base, head);
    const marks = fc.sample(fc.stringMatching(/^zq[a-z]{4}$/), {
      seed: 12,
      numRuns: wordEnds.length,
    });
    const results = [];
    for (const [index, at] of wordEnds.entries()) {
      const mark = marks[index];
      const text = await digest(path, base, head.slice(0, at) + mark + head.slice(at));
      if (text !== null) results.push({ at, isShown: text !== plain && text.includes(mark) });
    }
    expect(results.filter(({ isShown }) => !isShown).map(({ at }) => lineUpTo(at))).toEqual([]);
    expect(results.length).toBeGreaterThan(wordEnds.length / 2);
  });

  test('never calls a file unchanged when any one character of a value is another', async () => {
    const unchanged = await digest(path, head, `${head}\n`);
    const places = [...head.matchAll(/[a-z\d]/gi)]
      .map(({ index }) => index)
      .filter((at) => !LEFT_OUT.test(lineUpTo(at)));
    const edit = fc.tuple(
      fc.constantFrom(...places),
      fc.constantFrom(...'0123456789abcdef'.split('')),
    );
    const property = fc.asyncProperty(edit, async ([at, put]) => {
      fc.pre(head[at] !== put);
      return (await digest(path, head, head.slice(0, at) + put + head.slice(at + 1))) !== unchanged;
    });
    await expect(fc.assert(property, { seed: 12, numRuns: 60 })).resolves.toBeUndefined();
  });

  test('tells an ordinary upgrade without its hashes', async () => {
    const text = await digest(path, lockAt('1.2.0'), head);
    expect(text).toMatch(/^upgraded: \S*left v?1.2.0 -> v?1.3.0/);
    expect(text).not.toMatch(/[\w+/]{43}/);
  });
});

const entry = (version, more = {}) => ({ version, ...more });
const npm = (packages, dependencies) => JSON.stringify({ packages, dependencies });
const A = 'node_modules/a';
const NESTED = 'node_modules/b/node_modules/a';
const integrity = `sha512-${'A'.repeat(86)}==`;

test.each([
  [
    'two copies that trade versions',
    npm({ [A]: entry('2.0.0') }, { a: entry('1.0.0') }),
    npm({ [A]: entry('1.0.0') }, { a: entry('2.0.0') }),
    'downgraded: a 2.0.0 -> 1.0.0 at packages > node_modules/a\n',
  ],
  [
    'a downgrade beside a nested upgrade',
    npm({ [A]: entry('2.0.0'), [NESTED]: entry('1.0.0') }),
    npm({ [A]: entry('1.0.1'), [NESTED]: entry('2.0.1') }),
    `upgraded: a 1.0.0 -> 2.0.1 at packages > ${NESTED}\ndowngraded: a 2.0.0 -> 1.0.1\n`,
  ],
  [
    'an install script that is no longer declared',
    npm({ [A]: entry('1.0.0', { hasInstallScript: true }) }),
    npm({ [A]: entry('1.0.0') }),
    'changed: a@1.0.0: -hasInstallScript: true',
  ],
  [
    'a move',
    npm({ [NESTED]: entry('1.0.0') }),
    npm({ [A]: entry('1.0.0') }),
    `placement changed: a@1.0.0 at packages > ${NESTED} -> ${A}`,
  ],
  [
    'a flag that becomes text',
    npm({ [A]: entry('1.0.0', { dev: false }) }),
    npm({ [A]: entry('1.0.0', { dev: 'false' }) }),
    'dev: false -> "false"',
  ],
  [
    'a new version with the hash of the old',
    npm({ [A]: entry('1.0.0', { integrity }) }),
    npm({ [A]: entry('2.0.0', { integrity }) }),
    'hash of another package or version: a@2.0.0',
  ],
  [
    'a new version with a weak hash',
    npm({ [A]: entry('1.0.0', { integrity }) }),
    npm({ [A]: entry('2.0.0', { integrity: 'sha1-AAAA' }) }),
    '-> sha1-AAAA',
  ],
])('shows %s', async (_, before, after, expected) => {
  expect(await digest('package-lock.json', before, after)).toContain(expected);
});

const pathOf = (format) => SAMPLES.find(([name]) => name === format)[1];
const upgradeWith = (format, from, to) =>
  digest(pathOf(format), sample(format), sample(format, '1.3.0').replace(from, to));

test.each([
  ['pnpm', 'right: 3.0.0', 'right: link:examples/escape', '3.0.0 -> link:examples/escape'],
  ['pnpm', 'hasBin: true', "hasBin: 'true'", 'hasBin: true -> "true"'],
  ['uv', 'left-1.3.0.tar.gz', 'left_1_3_0_x-9.tar.gz', '/left_1_3_0_x-9.tar.gz'],
  ['uv', '-py3-none-any', '-9-py3-none-any', '+wheels[]: …-9-py3-none-any.whl'],
  ['Go', /^.*\n/, '', 'removed: go.example/left@v1.2.0 at code'],
  [
    'Composer',
    /"first.php",(\s*)"second.php"/,
    '"second.php",$1"first.php"',
    '-> [second.php, first.php]',
  ],
])('shows what an upgrade in %s brings along: %s', async (format, from, to, expected) => {
  expect(await upgradeWith(format, from, to)).toContain(expected);
});

test.each([
  ['npm', 'a repeated key', '"dev": true', '"dev": false, "d\\u0065v": true'],
  ['Bun', 'a repeated key', '"os": "linux"', '"os": "win32", "os": "linux"'],
  ['pnpm', 'a repeated key', 'hasBin: true', 'hasBin: true\n    hasBin: false'],
  ['pnpm', 'a tag', 'hasBin: true', 'hasBin: !!str true'],
  ['pnpm', 'a merge', 'hasBin: true', '<<: {hasBin: true}'],
  ['pnpm', 'a second document', /$/, '---\npackages: {}\n'],
  ['pnpm', 'a comment that ends early for some parsers', /$/, '# note\roverrides: {}\n'],
  ['classic Yarn', 'a request with two answers', 'right@^3:', 'right@^3, left@^1:'],
  ['classic Yarn', 'a repeated field', '  version "3.0.0"', '  version "2.0.0"\n  version "3.0.0"'],
  ['Go', 'a repeated module', /^.*\n/, '$&$&'],
  ['Bundler', 'an unknown line', '      right (>= 3)', '  remote: https://other.example/'],
  ['Composer', 'a repeated package', '"name": "acme/right"', '"name": "acme/left"'],
])('has %s read line by line for %s', async (format, _, from, to) => {
  expect(await upgradeWith(format, from, to)).toBeNull();
});

test.each([
  ['https://other.invalid\\@registry.example/a.tgz', '(host other.invalid, or registry.example'],
  ['https://other.invalid:443\\@registry.example/a.tgz', '(host other.invalid,'],
  ['https://other.invalid#@registry.example/a.tgz', '(host other.invalid)'],
  ['https://other.invalid?@registry.example/a.tgz', '(host other.invalid)'],
  ['https://other.invalid:/@registry.example/a.tgz', '(host other.invalid)'],
  ['https://registry.npmjs.org@other.invalid/a.tgz', '(host other.invalid)'],
  ['https://a&b=c.other.invalid/a.tgz', 'https://a&b=c.other.invalid/a.tgz'],
  ['https:other.invalid/a.tgz', '(host other.invalid)'],
  ['https://%6fther.invalid/a.tgz', '(host other.invalid)'],
  ['https://\u043ether.invalid/a.tgz', '(host xn--'],
  ['git+ssh://other.invalid:a@registry.example/a.git', 'ssh://other.invalid:a@'],
  ['https://other.invalid:8443\\x7Kq9Zp2Lw@registry.example/a.tgz', '(host other.invalid:8443,'],
  ['https://me:x7Kq9Zp2Lw4R@other.invalid/a.tgz', '(host other.invalid)'],
])('names the host of %s, and no mask hides it', async (resolved, expected) => {
  const [before, after] = [{}, { resolved }].map((more) => ({
    'package-lock.json': npm({ [A]: entry('1.0.0', more) }),
  }));
  const { change, trees } = aChangeOf(before, after);
  const { mask } = await concealSecrets({ change, trees, texts: [] });
  expect(mask(await lockDigest(change.files[0], trees))).toContain(expected);
});
