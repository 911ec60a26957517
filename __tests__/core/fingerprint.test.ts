import { expect, test } from '@jest/globals';
import { fingerprintOf } from '../../src/core/reading/fingerprint.js';
import { aChangeOf, someLines } from '../builders.js';

/** A file is written with `«old|new»` where the change edits it. */
function fingerprint(text) {
  const side = (which) => ({ a: text.replaceAll(/«([^|]*)\|([^»]*)»/g, which) });
  const { change, trees } = aChangeOf(side('$1'), side('$2'));
  return fingerprintOf(change.files[0], trees);
}

const alike = (indent) => `${indent}retries: 3\n${indent}colour: none\n`.repeat(3);
const block = (name, login = 'true') => `${name}:\n${alike('  ')}  login: ${login}\n${alike('  ')}`;
const OFF = '«true|false»';
const own = (stem) => someLines(5, stem).replaceAll('const', '  let');
const edit = `${own('above')}  «old|fresh»();\n${own('below')}`;

test.each([
  ['an alike block', block('staging', OFF) + block('live'), block('staging') + block('live', OFF)],
  ['a block that the base renamed', `staging:\n${edit}`, `live:\n${edit}`],
  ['a function whose brace has its own line', `void a()\n{\n${edit}}\n`, `void b()\n{\n${edit}}\n`],
  ['a comment that the base opened up', `/*\nif (a) {\n${edit}}\n*/\n`, `if (a) {\n${edit}}\n`],
  ['another branch of the preprocessor', `#if 0\nf() {\n${edit}}\n`, `#if 1\nf() {\n${edit}}\n`],
  ['a section that the base renamed', `[staging]\nf:\n${edit}`, `[live]\nf:\n${edit}`],
  [
    'a file without indentation',
    `; staging\n${edit.replaceAll('  ', '')}`,
    `; live\n${edit.replaceAll('  ', '')}`,
  ],
  ['the other side of a closing mark', '/*\na\n«|drop();\n»*/\nb\n', '/*\na\n*/\n«|drop();\n»b\n'],
  ['another line ending', 'a\n «b|c»\nd\n', 'a\n «b|c\r»\nd\n'],
  ['a new neighbour', `f() {\n${edit}}\n`, `f() {\n${edit.replace('below1', 'other')}}\n`],
])('the same edit in %s is another', async (_, one, other) => {
  expect(await fingerprint(one)).not.toBe(await fingerprint(other));
});

test.each([
  ['lines above', (text) => someLines(30) + text],
  ['lines below', (text) => text + someLines(30)],
  ['a line of its function that is further off', (text) => text.replace('above0', 'renamed')],
  ['a whole comment', (text) => `/* A note. */\n${text}`],
])('an edit is the same after the base gains %s', async (_, rebase) => {
  const text = `f() {\n${edit}}\n`;
  expect(await fingerprint(rebase(text))).toBe(await fingerprint(text));
});
