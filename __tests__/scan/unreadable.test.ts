import { expect, test } from '@jest/globals';
import { unreadableContent } from '../../src/scan/unreadable.js';
import { aFile } from '../builders.js';

const entry = (path, kind = 'file') => ({ path, kind, oid: 'c'.repeat(40) });
const binary = (format, base, head) =>
  aFile((head ?? base).path, '', '', { base, head, binary: { format, bytes: 2048 } });
const packed = 'function a(b,c){if(b)return c;var d=b+c;return d&&a(d,c)}'.repeat(60);

test.each([
  ['an executable', binary('elf', null, entry('tool')), ['high']],
  ['an archive named as an image', binary('zip', null, entry('a.png')), ['high']],
  ['a PDF', binary('pdf', null, entry('a.pdf')), ['low']],
  ['an office document', binary('zip', null, entry('a.docx')), ['low']],
  ['a binary made executable', binary('elf', entry('a'), entry('a', 'executable')), ['high']],
  ['minified script under any name', aFile('notes.txt', null, packed), ['high']],
])('%s is set aside', (_, file, severities) => {
  const { setAside, findings } = unreadableContent([file]);
  expect([...setAside.keys()]).toEqual([file.path]);
  expect(findings.map(({ severity }) => severity)).toEqual(severities);
});

test.each([
  ['a deleted binary', binary('elf', entry('tool'), null), []],
  ['a moved binary', binary('zip', entry('a.jar'), entry('lib/a.jar')), []],
  ['a document renamed to run', binary('zip', entry('a.docx'), entry('a.jar')), ['high']],
])('%s is left for a reviewer to judge', (_, file, severities) => {
  const status = file.head ? 'renamed' : 'deleted';
  const { setAside, findings } = unreadableContent([{ ...file, status }]);
  expect(setAside.size).toBe(0);
  expect(findings.map(({ severity }) => severity)).toEqual(severities);
});

test('the quote names the very content, so a waiver fits no other', () => {
  expect(unreadableContent([binary('wasm', null, entry('a'))]).findings).toMatchObject([
    { line: 0, quote: `WebAssembly module, 2,048 bytes, blob ${'c'.repeat(40)}` },
  ]);
});

test.each([
  ['a.json', JSON.stringify(Array(500).fill({ if: 'return this', for: [1, 2] }))],
  ['a.svg', `<path d="${'M1,2L3,4'.repeat(900)}"/>`],
  ['a.js', `const font = "${'QUJD'.repeat(250_000)}";`],
  ['a.min.js', 'export const a = 1;\n'],
])('%s is left to be read', (path, text) => {
  expect(unreadableContent([aFile(path, null, text)]).setAside.size).toBe(0);
});

test.each([
  ['a removal', 'checkAdmin(user);\nrun();\n', `run();\n${packed}\n`],
  ['an addition', 'run();\n', `grant(user);\nrun();\n${packed}\n`],
])('%s beside a packed line is read, and the packed line is a finding', (_, before, after) => {
  const { setAside, findings } = unreadableContent([aFile('src/auth.js', before, after)]);
  expect(setAside.size).toBe(0);
  expect(findings).toMatchObject([{ severity: 'high' }]);
});
