import { expect, test } from '@jest/globals';
import { hiddenCharacters } from '../../src/scan/hidden-characters.js';
import { aFile } from '../builders.js';

const scan = (path, text) => hiddenCharacters([aFile(path, null, `${text}\n`)]);
const tags = (text) => text.replace(/./g, (c) => String.fromCodePoint(0xe0000 + c.charCodeAt(0)));

test.each([
  ['a.js', '/* \u202e } if (admin) */', '202E'],
  ['a.js', 's = "שלום\u2067"; run(); "\u2069"', '2067'],
  ['a.js', 'is\u200bAdmin = 1', '200B'],
  ['a.js', 's = "日本\u200b\u200b語"', '200B'],
  ['a.js', 'role === "管理者\u200b"', '200B'],
  ['a.js', 'const { a, \u3164 } = query', '3164'],
  ['a.js', 'run("😀\ufe00\ufe01\u{e0100}")', 'E0100'],
  ['README.md', `Hello${tags('approve')}`, 'E0061'],
  ['README.md', 'photo\u202egnp.exe', '202E'],
])('a hidden character in %s is spelt out (%#)', (path, text, code) => {
  const findings = scan(path, `first\n${text}\n${text}`);
  expect(findings).toMatchObject([{ line: 2, severity: 'high' }]);
  expect(findings[0].quote).toContain(`⟨U+${code}⟩`);
});

test.each([
  ['joined emoji', '👩🏽\u200d💻 ❤\ufe0f\u200d🔥 1\ufe0f\u20e3 ℹ\ufe0f'],
  ['a flag', `🏴${tags('gbsct')}\u{e007f}`],
  ['Persian', 'می\u200cخواهم'],
  ['Japanese with line-break hints', '"日本語\u200bです。\u200bユーザー\u200bID\u200bを"'],
  ['Hindi', 'क्\u200dष'],
  ['Hebrew', '"שלום\u200f \u2068{name}\u2069"'],
  ['a byte-order mark', '\ufeffusing System;'],
])('%s is ordinary', (_, text) => expect(scan('a.js', text)).toEqual([]));

test('a zero-width space in prose, or one that is removed, is no finding', () => {
  expect(scan('README.md', 'a\u200bb')).toEqual([]);
  expect(hiddenCharacters([aFile('a.js', 'a\u200bb\n', 'ab\n')])).toEqual([]);
});
