import { writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { changedLines } from '../../src/core/change/change.js';
import { open, PNG, scratch, utf16 } from './scratch.js';

const shown = (file) =>
  changedLines(file).map((line) => (line.kind === 'added' ? '+' : '-') + line.text);

async function changeOf(before, after, limits = {}) {
  const project = scratch();
  const [base, head] = [project.commit(before), project.commit(after)];
  return (await open(project.dir, limits)).change(base, head);
}

const LONG = 'x'.repeat(1_100_000);

test.each([
  ['an empty file', null, '', [], []],
  ['a deletion', 'a\n', null, ['-a'], []],
  [
    'a mode',
    'a\n',
    { executable: 'a\n' },
    [],
    ['changed from a regular file to an executable file'],
  ],
  ['a type', 'a', { symlink: 'a' }, ['-a', '+a'], ['changed from a regular file to a symlink']],
  ['a link target', { symlink: 'a' }, { symlink: 'b' }, ['-a', '+b'], []],
  ['a final newline', 'a\n', 'a', ['-a', '+a'], ['final newline removed']],
  ['line endings', 'a\nb\n', 'a\r\nb\r\n', [], ['line endings changed from LF to CRLF']],
  ['a CRLF edit', 'a\r\nb\r\n', 'a\r\nc\r\n', ['-b', '+c'], []],
  ['an encoding', 'a\n', utf16('a\n'), [], ['encoding changed from UTF-8 to UTF-16LE']],
  ['a UTF-16 edit', utf16('a\nb\n'), utf16('a\né\n'), ['-b', '+é'], ['encoded as UTF-16LE']],
  ['a stray NUL', 'one\n', 'one\n//\0\n', ['+//\0'], ['contains NUL characters']],
  ['a huge line', 'a\n', `a\n${LONG}\n`, [`+${LONG}`], []],
  ['text like a patch', '-- a/0\n', '@@ -1 +1 @@\n', ['--- a/0', '+@@ -1 +1 @@'], []],
  ['binary made text', PNG, 'a\n', ['+a'], ['binary content (png) replaced by text']],
  ['text made binary', 'a\n', PNG, ['-a'], ['text replaced by binary content (png)']],
])('represents %s', async (_, before, after, lines, remarks) => {
  const { files } = await changeOf({ f: before }, { f: after });
  expect(files.map((file) => [shown(file), file.remarks])).toEqual([[lines, remarks]]);
});

test('follows a rename, with numbered lines and three of context', async () => {
  const text = `function f() {\n${[...'123456789'].map((n) => `  step(${n});\n`).join('')}`;
  const { files } = await changeOf({ a: text }, { a: null, b: text.replace('6', 'six') });
  expect(files).toMatchObject([{ path: 'b', status: 'renamed', base: { path: 'a' } }]);
  const [{ heading, lines }] = files[0].hunks;
  expect(heading).toBe('function f() {');
  expect(lines.map((line) => line.headLine)).toEqual([4, 5, 6, null, 7, 8, 9, 10]);
});

test('names a large binary without hunks', async () => {
  const { files } = await changeOf({}, { f: Buffer.concat([PNG], 3_000_000), g: 'a\n' });
  expect(files).toMatchObject([{ binary: { format: 'png', bytes: 3_000_000 }, hunks: [] }, {}]);
  expect(shown(files[1])).toEqual(['+a']);
});

test('keeps every legal name apart and readable', async () => {
  const project = scratch();
  const base = project.commit({});
  const names = ['-rf', ':(top)x', 'a "b"\\', 'line\nbreak\t', '日本', '\ufffdE9'];
  writeFileSync(Buffer.from(`${project.dir}/\xe9`, 'latin1'), 'raw');
  const head = project.commit(Object.fromEntries(names.map((name, at) => [name, `${at}`])));
  const repository = await open(project.dir);
  const paths = (await repository.change(base, head)).files.map((file) => file.path);
  expect(paths).toEqual(expect.arrayContaining(names.slice(0, -1)));
  const texts = await Promise.all(paths.map((path) => repository.tree(head).read(path)));
  expect(texts.sort()).toEqual([...'012345', 'raw']);
});

test('shows a moved submodule, whatever the settings and attributes say', async () => {
  const project = scratch();
  const commit = (digit) => {
    project.write({ f: `${digit}\n`, '.gitattributes': '* -diff\n' });
    project.git('add', 'f', '.gitattributes');
    project.git('update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},lib`);
    return project.git('write-tree');
  };
  const [base, head] = [commit('1'), commit('2')];
  project.git('config', 'diff.ignoreSubmodules', 'all');
  project.git('config', 'color.ui', 'always');
  const { files } = await (await open(project.dir)).change(base, head);
  expect(files.map(shown)).toEqual([
    ['-1', '+2'],
    [`-Subproject commit ${'1'.repeat(40)}`, `+Subproject commit ${'2'.repeat(40)}`],
  ]);
});

test.each([
  [{ changedFiles: 1 }, 'limit of 1 changed file'],
  [{ diffBytes: 100 }, 'MB of diff'],
  [{ diffLines: 3 }, 'limit of 3 lines of diff'],
  [{ textFileBytes: 3 }, '"b" is past the limit'],
])('refuses a change past %j', async (limits, message) => {
  await expect(changeOf({ a: '1\n' }, { a: '2\n', b: 'text\n' }, limits)).rejects.toThrow(message);
});
