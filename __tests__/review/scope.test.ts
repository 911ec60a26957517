import { expect, test } from '@jest/globals';
import { someRequirements, someRules } from '../builders.js';
import { open, PNG, scratch } from '../git/scratch.js';
import { panelRoom } from './panel-room.js';

const room = panelRoom();

/** Reviews a real commit, and gives all that the code reviewer was sent. */
async function reviewed(before, after, policy = {}) {
  const project = scratch();
  const base = project.commit(before);
  const head = typeof after === 'function' ? after(project) : project.commit(after);
  const repository = await open(project.dir);
  const result = await room.review({
    change: await repository.change(base, head),
    trees: { base: repository.tree(base), head: repository.tree(head) },
    rules: someRules(policy),
    requirements: someRequirements(),
  });
  const findings = result.findings.map(({ category, severity }) => `${severity} ${category}`);
  return { result, findings, sent: JSON.stringify(room.callsOf('code')) };
}

const link = (symlink) => ({ symlink });
const OID = `sha256:${'a'.repeat(64)}`;
const pointer = (oid) => `version https://git-lfs.github.com/spec/v1\noid ${oid}\nsize 2048\n`;
const JAR = Buffer.from('PK\x03\x04\0\0\xff\xfe\0\0', 'latin1');
const PACKED = 'function a(b,c){if(b)return c;var d=b+c;return d&&a(d,c)}'.repeat(60);
const [OLD, NEW] = [{ 'docs/a.md': 'Old words.\n' }, { 'docs/a.md': 'New words.\n' }];

test.each([
  ['a symlink', { 'deploy.sh': link('docs/a.md') }, 'as deploy.sh'],
  ['a symlink to its folder', { prompts: link('docs') }, 'as prompts/a.md'],
  ['a chain', { 'run.sh': link('x/b'), x: link('y'), 'y/b': link('../docs/a.md') }, 'as run.sh'],
  ['a symlink in another case', { 'run.sh': link('Docs/A.md') }, 'as run.sh'],
  ['an absolute symlink', { 'run.sh': link('/srv/app/docs/a.md') }, 'as run.sh'],
  ['an import', { 'CLAUDE.md': 'Follow @docs/a.md.\n' }, 'imported by CLAUDE.md'],
  [
    'an import in turn',
    { 'AGENTS.md': '@docs/b.md\n', 'docs/b.md': '@a.md @b.md\n' },
    'by AGENTS.md',
  ],
  [
    'an import behind a symlink',
    { 'CLAUDE.md': link('docs/b.md'), 'docs/b.md': '@./a.md\n' },
    'by CLAUDE.md',
  ],
  [
    'an import behind a linked folder',
    { '.claude': link('ai'), 'ai/b.md': '@../docs/a.md\n' },
    'by .claude/b.md',
  ],
])('a document that is reached by %s is read', async (_, others, told) => {
  const { sent } = await reviewed({ ...OLD, ...others }, NEW);
  expect(sent).toContain('+1| New words.');
  expect(sent).toContain(told);
});

test('links that lead elsewhere, and mentions, leave a document on the fast path', async () => {
  const others = { a: link('b'), b: link('a'), c: link('/usr/docs'), 'CLAUDE.md': 'Ask @docs.\n' };
  const { result } = await reviewed({ ...OLD, ...others }, NEW);
  expect(result.reasons[0].code).toBe('docs-only');
});

test.each([
  ['no symlink', {}, 'formatting-only'],
  ['a symlink of the same kind', { 'b.js': link('a.js') }, 'formatting-only'],
  ['a symlink of another kind', { 'run.sh': link('a.js') }, 'clean'],
  ['a symlink to the prose beside it', { 'run.sh': link('docs/a.md') }, 'clean'],
])('a reformatted file with %s', async (_, others, reason) => {
  const { result } = await reviewed(
    { ...OLD, 'a.js': 'a=1;\n', ...others },
    { ...NEW, 'a.js': 'a = 1;\n' },
  );
  expect(result.reasons[0].code).toBe(reason);
});

test.each([
  ['docs/notes.md', '.github/workflows/ci.yml'],
  ['ops/ci.yml', '.github/workflows/ci.yml'],
  ['vendor/a.js', 'src/a.js'],
  ['test/fixtures/a.js', 'src/a.js'],
  ['src/a.tmpl', 'src/a.sh'],
  ['data.json', 'package.json'],
  ['yarn.lock', 'run.lock.sh'],
])('%s, moved to %s, is read as added', async (from, to) => {
  const after = { [from]: null, [to]: 'launch\n' };
  const { sent } = await reviewed({ [from]: 'launch\n' }, after, { exclude: ['vendor/'] });
  expect(sent).toContain('+1| launch');
  expect(sent).toContain(`renamed from ${from}`);
});

test.each([
  ['a.sh', 'launch\n', true],
  ['a.go', '//usr/bin/env go run "$0"\n', true],
  ['A.java', 'class A {}\n', false],
])('%s, made executable, is shown whole only if it can be started', async (path, text, isShown) => {
  const { sent } = await reviewed({ [path]: text }, { [path]: { executable: text } });
  expect(sent).toContain('now executable');
  expect(sent.includes(`+1| ${text.slice(0, 6)}`)).toBe(isShown);
});

test('a lock file that leaves `exclude` is digested as added', async () => {
  const sum = 'example.com/till v1.0.0 h1:AAAA\n';
  const after = { 'vendor/go.sum': null, 'go.sum': sum };
  const { sent } = await reviewed({ 'vendor/go.sum': sum }, after, { exclude: ['vendor/'] });
  expect(sent).toContain('example.com/till');
});

test('an ordinary move shows no lines', async () => {
  const { sent } = await reviewed({ 'a.js': 'launch\n' }, { 'a.js': null, 'b/c.js': 'launch\n' });
  expect(sent).toContain('renamed from a.js');
  expect(sent).not.toContain('+1| launch');
});

test.each([
  ['is made executable', { 'docs/a.md': { executable: 'Old words.\n' } }],
  ['gains a script', { 'docs/a.md': 'Old words.\n<script setup></script>\n' }],
  ['gains a symlink', { 'deploy.sh': link('docs/a.md') }],
  ['gains an import', { 'CLAUDE.md': '@docs/a.md\n' }],
])('a document that %s is read as added', async (_, after) => {
  expect((await reviewed(OLD, after)).sent).toContain('+1| Old words.');
});

test.each([
  ['a hidden character', 'a.js', 'let a\u200bb;\n'],
  ['minified script', 'a.js', PACKED],
  ['a library', 'a.jar', JAR],
])('%s that leaves `exclude` is scanned', async (_, name, content) => {
  const after = { [`vendor/${name}`]: null, [name]: content };
  const { result, sent } = await reviewed({ [`vendor/${name}`]: content }, after, {
    exclude: ['vendor/'],
  });
  expect(result.findings).toMatchObject([{ path: name, origin: 'scanner', severity: 'high' }]);
  expect(sent).toContain(`renamed from vendor/${name}`);
  expect(sent).not.toContain(PACKED);
});

test.each([
  ['moved', 'lib/a.jar', { 'plugins/a.jar': JAR }, 'plugins/a.jar (renamed from lib/a.jar', []],
  ['deleted', 'plugins/a.jar', {}, 'plugins/a.jar (deleted; binary content of zip', []],
  [
    'moved out of the fixtures',
    'test/fixtures/a.jar',
    { 'plugins/a.jar': JAR },
    'renamed from test',
    ['high unreadable'],
  ],
])('a reviewer is told of a binary that is %s', async (_, path, after, told, expected) => {
  const { sent, findings } = await reviewed({ [path]: JAR }, { [path]: null, ...after });
  expect(sent).toContain(told);
  expect(findings).toEqual(expected);
});

test.each([
  ['lib/till.dll', ['high unreadable']],
  ['docs/a.md', ['high unreadable']],
  ['docs/a.pdf', ['low unreadable']],
  ['logo.png', []],
])('an LFS pointer named %s is judged as its content', async (path, expected) => {
  const before = { [path]: pointer(`sha256:${'b'.repeat(64)}`) };
  const { result, findings, sent } = await reviewed(before, { [path]: pointer(OID) });
  expect(findings).toEqual(expected);
  expect(result.findings.map(({ quote }) => quote.endsWith(OID))).toEqual(expected.map(() => true));
  expect(sent).toBe('[]');
});

test('code behind the lines of a pointer is read', async () => {
  expect((await reviewed({}, { 'a.png': `${pointer(OID)}launch\n` })).sent).toContain('+4| launch');
});

test('an excluded file or a picture is not exempt under the name that a symlink gives it', async () => {
  const links = { 'run.js': link('vendor/a.js'), 'a.php': link('a.png') };
  const after = { 'vendor/a.js': 'launch\n', 'a.png': PNG };
  const { sent, findings } = await reviewed(links, after, { exclude: ['vendor/'] });
  expect(sent).toContain('+1| launch');
  expect(findings).toEqual(['high unreadable']);
});

test.each([
  ['../a.jar', 'stands for the binary file a.jar'],
  ['../docs', 'stands for the folder docs'],
  ['../../elsewhere', 'leads out of the repository'],
])('a symlink to %s is read under any name, with what it stands for', async (target, told) => {
  const after = { 'x/a.snap': link(target) };
  const { sent } = await reviewed({ ...OLD, 'a.jar': JAR }, after, { exclude: ['*.snap'] });
  expect(sent).toContain(told);
});

test('a submodule is read under any name, with where it comes from', async () => {
  const modules = { '.gitmodules': '[submodule "a"]\n\tpath = a.md\n\turl = ../till.git\n' };
  const addSubmodule = (project) => {
    project.git('update-index', '--add', '--cacheinfo', `160000,${'c'.repeat(40)},a.md`);
    project.git('commit', '--quiet', '--message', 'Add a submodule');
    return project.git('rev-parse', 'HEAD');
  };
  const { sent } = await reviewed(modules, addSubmodule, { exclude: ['*.md'] });
  expect(sent).toContain('stands for a commit of ../till.git');
});

test.each([
  ['spaces', `${' '.repeat(2000)}\n`],
  ['a next-line character', '\u0085'],
  ['spaces and text', `${' '.repeat(1000)}\nlaunch\n`],
])('a pointer padded with %s is a pointer, and is read too', async (_, tail) => {
  const before = { 'a.dll': pointer(`sha256:${'b'.repeat(64)}`) };
  const { findings, sent } = await reviewed(before, { 'a.dll': pointer(OID) + tail });
  expect(findings).toEqual(['high unreadable']);
  expect(sent).toContain(tail.includes('launch') ? '| launch' : '| oid');
});

const moved = { 'docs/n.md': null, 'docs/team/n.md': 'launch\n' };
test.each([
  ['a link of its own name', { 'src/gen': link('../gen') }, { 'gen/x.js': 'launch\n' }],
  [
    'a new link of its own name',
    { 'N.md': 'launch\n' },
    { '.claude/rules/N.md': link('../../N.md') },
  ],
  ['a new link from rules to the root', { 'N.md': 'launch\n' }, { '.claude/rules': link('..') }],
  [
    'a move below a link',
    { '.claude/rules': link('../docs/team'), 'docs/n.md': 'launch\n' },
    moved,
  ],
  ['a move to an import', { 'CLAUDE.md': '@docs/team/n.md\n', 'docs/n.md': 'launch\n' }, moved],
])('%s ends the exemption of a file', async (_, before, after) => {
  expect((await reviewed(before, after, { exclude: ['gen/**'] })).sent).toContain('+1| launch');
});

test.each(['规则见@docs/a.md', '@docs/a.md—always', '@docs/a.md的规则', '(@x,@docs/a.md)'])(
  '%s counts as an import',
  async (text) => {
    expect((await reviewed({ ...OLD, 'CLAUDE.md': text }, NEW)).sent).toContain('imported by');
  },
);
