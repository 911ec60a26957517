import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { lockDigest } from '../../../src/scan/locks/digest.js';
import { aChangeOf, aFile, aTree } from '../../builders.js';

function digest(path, before, after) {
  const { change, trees } = aChangeOf(before === null ? {} : { [path]: before }, { [path]: after });
  return lockDigest(change.files[0], trees);
}

const SHA512 = `sha512-${'A'.repeat(86)}==`;
const SHA256 = 'a'.repeat(64);
const URL = 'https://registry.npmjs.org/left/-/left-1.2.0.tgz';
const left = { version: '1.2.0', resolved: URL, integrity: SHA512 };
const tree = { dependencies: { left } };
const npm = (more = {}, others = {}) =>
  JSON.stringify({
    lockfileVersion: 3,
    packages: { '': {}, 'node_modules/left': { ...left, ...more } },
    ...others,
  });
const composer = (more = {}) =>
  JSON.stringify({
    packages: [
      {
        name: 'left',
        version: '1.2.0',
        dist: { type: 'zip', shasum: '', reference: 'AAAA' },
        ...more,
      },
    ],
  });
const pnpm = (format, key) =>
  `lockfileVersion: ${format}\npackages:\n  ${key}:\n    resolution: {integrity: ${SHA512}}\n`;
const TOML = '[[package]]\nname = "left"\nversion = "1.2.0"\n';
const GEMS = `GEM\n  remote: https://rubygems.org/\n  specs:\n    left (1.2.0)\n\nCHECKSUMS\n  left (1.2.0) sha256=${SHA256}\n`;

const LOCKS = [
  ['npm 1', 'npm-shrinkwrap.json', JSON.stringify({ lockfileVersion: 1, ...tree })],
  ['npm 2', 'package-lock.json', npm({}, tree)],
  ['npm 3', 'web/package-lock.json', npm()],
  ['pnpm 5', 'pnpm-lock.yaml', pnpm(5.4, '/left/1.2.0_peer@2.0.0')],
  ['pnpm 6', 'pnpm-lock.yaml', pnpm(6, '/left@1.2.0(peer@2.0.0)')],
  ['pnpm 9', 'pnpm-lock.yaml', `${pnpm(9, 'left@1.2.0')}snapshots:\n  left@1.2.0(a@2.0.0): {}\n`],
  [
    'classic yarn',
    'yarn.lock',
    `# yarn lockfile v1\n\n"left@>= 1", left@^1:\n  version "1.2.0"\n  resolved "${URL}#aaaa"\n  integrity ${SHA512}\n`,
  ],
  [
    'yarn berry',
    'yarn.lock',
    `__metadata:\n  version: 8\n"left@npm:^1":\n  version: 1.2.0\n  resolution: "left@npm:1.2.0"\n  checksum: ${SHA256}\n`,
  ],
  [
    'Cargo',
    'Cargo.lock',
    `${TOML}source = "registry+https://github.com/rust-lang/crates.io-index"\nchecksum = "${SHA256}"\n`,
  ],
  [
    'Poetry',
    'poetry.lock',
    `${TOML}files = [{file = "left-1.2.0.tar.gz", hash = "sha256:${SHA256}"}]\n`,
  ],
  [
    'uv',
    'uv.lock',
    `${TOML}sdist = {url = "https://files.pythonhosted.org/packages/00/00/${'0'.repeat(60)}/left-1.2.0.tar.gz", hash = "sha256:${SHA256}"}\n`,
  ],
  ['Go', 'go.sum', `left v1.2.0 h1:${'A'.repeat(43)}=\nleft v1.2.0/go.mod h1:${'C'.repeat(43)}=\n`],
  [
    'Bun',
    'bun.lock',
    `{"lockfileVersion": 1, "packages": {"left": ["left@1.2.0", "", {}, "${SHA512}"],},}`,
  ],
  ['Bundler', 'Gemfile.lock', GEMS],
  ['Composer', 'composer.lock', composer()],
];

describe.each(LOCKS)('%s', (_, path, text) => {
  // Composer's reference is a commit, which is shown.
  const commit = path === 'composer.lock' ? ': dist.reference: \\w+ -> \\w+' : '';
  const rehashed = text.replaceAll('AAAA', 'BBBB').replaceAll('aaaa', 'bbbb');
  const newer = rehashed.replaceAll('1.2.0', '1.10.0');
  test.each([
    ['a new file', null, text, /^added: left@v?1.2.0\b/],
    ['a deleted file', text, null, /^removed: left@v?1.2.0\b/],
    [
      'an upgrade',
      text,
      newer,
      RegExp(
        `^upgraded: left v?1.2.0 -> v?1.10.0( at [^:]*(npm:\\^1)?)?${commit}\nNot shown.*\nblobs`,
      ),
    ],
    ['a downgrade', newer, text, /^downgraded: left v?1.10.0 -> v?1.2.0\b/],
    ['another hash', text, rehashed, /^hash changed, version did not: left/],
    ['a change of layout', text, `${text}\n`, /^No package.*\nblobs: \w{12} -> \w{12}$/],
  ])('names %s', async (_, before, after, expected) => {
    expect(await digest(path, before, after)).toMatch(expected);
  });

  test('leaves a file that does not parse to be read by line', async () => {
    expect(await digest(path, text, `<<<<<<< ours\n${text}`)).toBeNull();
  });

  test('never throws on a damaged file', async () => {
    const splice = fc.tuple(fc.nat(text.length), fc.nat(20), fc.oneof(fc.string(), fc.json()));
    const property = fc.asyncProperty(splice, async ([at, cut, put]) => {
      const result = await digest(path, text, text.slice(0, at) + put + text.slice(at + cut));
      return result === null || /\nblobs: .*$/.test(result);
    });
    await expect(fc.assert(property, { seed: 7, numRuns: 50 })).resolves.toBeUndefined();
  });
});

test.each([
  [{ integrity: undefined }, 'hash vanished, version did not: left@1.2.0'],
  [{ resolved: URL.replace('npmjs.org', 'example') }, 'unusual source host: https://registry.ex'],
  [{ resolved: URL.replace('https', 'http') }, 'plain-http source'],
  [{ resolved: 'git+ssh://example.com/left.git#ab' }, 'git source'],
  [{ resolved: 'file:../left' }, 'local source'],
  [{ resolved: URL.replaceAll('left', 'right') }, 'names another package or version'],
  [{ resolved: URL.replace('1.2.0', '1.1.0') }, 'names another package or version'],
  [{ resolved: URL.replace('/left/', '/@other/left/') }, 'names another package or version'],
  [{ name: 'right' }, 'added: right@1.2.0 at packages > node_modules/left'],
  [{ hasInstallScript: true }, 'new install script: left@1.2.0'],
  [{ dependencies: { right: '^1' } }, 'changed: left@1.2.0: +dependencies.right: ^1'],
  [{ bin: { node: 'run.js' } }, '+bin.node: run.js'],
  [{ unknown: 'a\nadded: b' }, '+unknown: "a\\nadded: b"'],
  [{ unknown: 'a\u202eb' }, '+unknown: "a\\u{202e}b"'],
])('shows the edit %j', async (edit, expected) => {
  expect(await digest('package-lock.json', npm(), npm(edit))).toContain(expected);
});

test.each([
  [
    'package-lock.json',
    npm({}, tree),
    npm({ integrity: undefined }, tree),
    'hash vanished, version did not',
  ],
  ['package-lock.json', npm({}, tree), npm({ integrity: 'sha512-B' }, tree), 'hash changed'],
  ['go.sum', 'a v1 h1:A\n', 'a v1 h1:A\na v1/go.mod h1:B\n', 'hash added'],
  ['package-lock.json', npm(), npm({}, { overrides: { a: '1' } }), '+overrides.a: "1"'],
  [
    'composer.lock',
    composer(),
    composer({ version: '2.0.0', autoload: { files: ['run.php'] } }),
    '+autoload.files: [run.php]',
  ],
  ['Gemfile.lock', GEMS, `${GEMS}PLUGIN SOURCE\n  type: x\n`, '+"PLUGIN SOURCE": ["type: x"]'],
])('hides nothing in %s', async (path, before, after, expected) => {
  expect(await digest(path, before, after)).toContain(expected);
});

test.each([
  'https://user:hunter2@example.com/left.tgz',
  'https://hunter2@example.com/left.tgz',
  'https://user:a/hunter2@example.com/left.tgz',
  'https://example.com/left.tgz?token=hunter2',
])('keeps the credentials out of %s', async (resolved) => {
  const text = await digest('package-lock.json', npm(), npm({ resolved }));
  expect(text).toContain('example.com/left.tgz');
  expect(text).not.toContain('hunter2');
});

test.each([
  ['another path', aFile('flake.lock', '{}', '{ }')],
  ['a symlink', aFile('go.sum', null, '', { head: { path: 'go.sum', kind: 'symlink', oid: 'a' } })],
  ['a rename', aFile('go.sum', '', '', { base: { path: 'notes', kind: 'file', oid: 'a' } })],
])('reads nothing for %s', async (_, file) => {
  const unreadable = { ...aTree({}), read: () => Promise.reject(new Error('read')) };
  expect(await lockDigest(file, { base: unreadable, head: unreadable })).toBeNull();
});

test.each(['https://example.com/get?pkg=VALUE', 'https://VALUE@example.com/left.tgz'])(
  'shows that a hidden part of %s changed',
  async (url) => {
    const [before, after] = ['hunter2', 'hunter3'].map((value) =>
      npm({ resolved: url.replace('VALUE', value) }),
    );
    const text = await digest('package-lock.json', before, after);
    const [, from, to] = /source changed: \S+ (\S+).* -> (\S+)/.exec(text);
    expect(from).not.toBe(to);
    expect(text).not.toContain('hunter');
  },
);
