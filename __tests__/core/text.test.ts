import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { binaryFormat, decodeText } from '../../src/core/change/text.js';
import { PNG, utf16 } from '../git/scratch.js';

const bytes = (text) => Buffer.from(text, 'latin1');
const read = async (content) => decodeText(content, await binaryFormat(content));
const SOURCE = 'const é = "😀";\r\n';
const utf32 = (text) => Buffer.from(Uint32Array.from(text, (char) => char.codePointAt(0)).buffer);

test.each([
  ['UTF-8', Buffer.from(SOURCE), SOURCE],
  ['UTF-8', bytes(''), ''],
  ['UTF-8 with BOM', Buffer.from(`\ufeff${SOURCE}`), SOURCE],
  ['UTF-16LE', utf16(SOURCE), SOURCE],
  ['UTF-16LE', utf16('上がっていきます\n'), '上がっていきます\n'],
  ['UTF-16LE', utf16(SOURCE).subarray(2), SOURCE],
  ['UTF-16BE', utf16(SOURCE).swap16(), SOURCE],
  ['UTF-16BE', utf16(SOURCE).swap16().subarray(2), SOURCE],
  ['UTF-32LE', utf32(`\ufeff${SOURCE}`), SOURCE],
  ['UTF-32BE', utf32(SOURCE).swap32(), SOURCE],
  ['windows-1252', bytes('caf\xe9 \x80\x9f'), 'café €Ÿ'],
  ['windows-1252', bytes('\x81\x8d\xe9'), '\x81\x8dé'],
])('decodes %s (%#)', (encoding, content, text) => {
  expect(decodeText(content)).toEqual({ text, encoding });
});

test.each([
  ['a stray NUL', '\0launch(now);\n'],
  ['a comment full of NULs', `/*${'\0'.repeat(5000)}*/launch(now);\n`],
  ['a comment that imitates UTF-16', `/*${'a\0'.repeat(5000)}*/launch(now);`],
  ["an image's magic bytes", 'GIF89a/*\0\0\xff\x01*/=1;\nlaunch(now); // and so on\n'],
  ['an opening that imitates UTF-16', 'a\0b\0\nlaunch(now);\n'],
  ['a false byte-order mark', '\xff\xfe\nlaunch(now);\n'],
])('a script cannot hide behind %s: it is read', async (_, script) => {
  expect((await read(bytes(script)))?.text).toContain('launch(now);');
});

test.each([
  ['png', PNG],
  ['png', Buffer.concat([PNG, bytes('<metadata/>'.repeat(500))])],
  ['gif', Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64')],
  ['gzip', gzipSync(SOURCE)],
  ['wasm', bytes('\0asm\x01\0\0\0')],
  ['elf', bytes('\x7fELF\x02\x01\x01\0\0\0\0\0')],
  ['tar', bytes(`${'a.txt'.padEnd(257, '\0')}ustar\0 hello`)],
  ['gettext', bytes(`\xde\x12\x04\x95\0\0\0\0${'Open the file\0'.repeat(99)}`)],
  ['jpeg', bytes('\xff\xd8\xff\xe0\0\x10JFIF\0')],
  ['zip', bytes('PK\x03\x04\0\0\xff\xfe\0\0')],
  ['pe', bytes('MZ\x90\0\x03\0\0\0')],
  ['pyc', bytes('\xcb\r\r\n\0\0\0\0')],
  // A bidirectional override behind one bad byte is stopped, not read.
  ['unknown', bytes('\xe9 \xe2\x80\xae')],
  ['unknown', Buffer.alloc(64)],
])('refuses and names %s content (%#)', async (format, content) => {
  expect([await read(content), await binaryFormat(content)]).toEqual([null, format]);
});

test('a file that holds only its byte-order mark is empty text', () => {
  expect(decodeText(Buffer.from([0xff, 0xfe]))).toEqual({ text: '', encoding: 'UTF-16LE' });
});
