import { Readable } from 'node:stream';
import { expect, test } from '@jest/globals';
import { structuredPatch } from 'diff';
import fc from 'fast-check';
import { decodeText } from '../../src/core/change/text.js';
import { ByteReader } from '../../src/git/byte-reader.js';
import { decodePath, parsePairs, parseTree } from '../../src/git/entries.js';
import { parseNumberedPatch } from '../../src/git/patch.js';

const SEEDED = { seed: 5, numRuns: 200 };
const OID = 'a'.repeat(40);

const lines = fc.array(
  fc.constantFrom(
    'a',
    'b',
    '',
    ' ',
    '@@ -1 +1 @@',
    'diff --git a/1 b/1',
    '-- a/1',
    '++ b/1',
    '\\ No newline',
    'x\ry',
    '\u2028',
  ),
  { maxLength: 30, size: 'max' },
);
const textOf = (rows) => rows.map((row) => `${row}\n`).join('');
const range = (start, length) => (length === 1 ? start : `${start},${length}`);

const patchOf = ([before, after], name) => [
  `diff --git a/${name} b/${name}`,
  ...structuredPatch('', '', textOf(before), textOf(after), '', '', { context: 3 }).hunks.flatMap(
    (hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines,
    ],
  ),
];

test('a patch gives each line its own text and number, though the text imitates a patch', () => {
  const holds = (files) => {
    const parsed = parseNumberedPatch(textOf(files.flatMap(patchOf)));
    expect(parsed.size).toBe(files.length);
    files.forEach(([before, after], name) => {
      const rows = parsed.get(name).flatMap((hunk) => hunk.lines);
      const rebuilt = before.filter(
        (_, at) => !rows.some((row) => row.kind === 'removed' && row.baseLine === at + 1),
      );
      for (const { kind, text, headLine } of rows)
        if (kind === 'added') rebuilt.splice(headLine - 1, 0, text);
      expect(rebuilt).toEqual(after);
    });
  };
  fc.assert(fc.property(fc.array(fc.tuple(lines, lines), { maxLength: 3 }), holds), SEEDED);
});

test('a hunk header without a count means one line, and the last hunk may only delete', () => {
  const hunks = parseNumberedPatch(
    'diff --git a/0 b/0\n@@ -1 +1 @@\n-a\n+b\n@@ -9 +8,0 @@\n-z\n',
  ).get(0);
  expect(hunks).toMatchObject([
    {
      lines: [
        { text: 'a', baseLine: 1 },
        { text: 'b', headLine: 1 },
      ],
    },
    { lines: [{ kind: 'removed', text: 'z', baseLine: 9 }] },
  ]);
});

test('a patch that ends inside a hunk is an error', () => {
  expect(() => parseNumberedPatch('diff --git a/0 b/0\n@@ -1,2 +1 @@\n-a\n')).toThrow(
    'inside a hunk',
  );
});

/** A file name's bytes, as Latin-1. */
const name = fc
  .array(
    fc.constantFrom(
      'a',
      '\t',
      '\n',
      ' ',
      '"',
      '\xff',
      'FF',
      '\xc3',
      '\xa9',
      '\xef\xbf\xbd',
      `:100644 100644 ${OID} ${OID} M`,
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map((parts) => parts.join(''));
const bytesOf = (text) => Buffer.from(text, 'latin1');
const pathOf = (text) => decodePath(bytesOf(text));

test('two names never share a path', () => {
  const holds = (names) => new Set(names.map(pathOf)).size === names.length;
  fc.assert(fc.property(fc.uniqueArray(name, { minLength: 50 }), holds), SEEDED);
});

test('a listing gives back every name', () => {
  const holds = (names) => {
    const entries = parseTree(
      bytesOf(names.map((each) => `100755 blob ${OID}\t${each}\0`).join('')),
    );
    expect(entries).toEqual(
      names.map((each) => ({ path: pathOf(each), kind: 'executable', oid: OID })),
    );
  };
  fc.assert(fc.property(fc.array(name), holds), SEEDED);
});

test('raw output gives back both sides of every change', () => {
  const change = fc.tuple(fc.constantFrom('A', 'D', 'M', 'T', 'R087'), name, name);
  const holds = (changes) => {
    const output = changes.map(
      ([status, from, to]) =>
        `:100644 100644 ${OID} ${OID} ${status}\0${from}\0${status === 'R087' ? `${to}\0` : ''}`,
    );
    expect(
      parsePairs(bytesOf(output.join(''))).map(({ base, head }) => [base?.path, head?.path]),
    ).toEqual(
      changes.map(([status, from, to]) => [
        status === 'A' ? undefined : pathOf(from),
        status === 'D' ? undefined : pathOf(status === 'R087' ? to : from),
      ]),
    );
  };
  fc.assert(fc.property(fc.array(change), holds), SEEDED);
});

test('fields read the same however the output is chunked', async () => {
  const holds = async (blobs, size) => {
    const all = Buffer.concat(blobs.flatMap((blob) => [Buffer.from(`${blob.length}\n`), blob]));
    const chunks = Array.from({ length: Math.ceil(all.length / size) }, (_, at) =>
      all.subarray(at * size, (at + 1) * size),
    );
    const reader = new ByteReader(Readable.from(chunks));
    for (const blob of blobs)
      expect([...(await reader.take(Number(await reader.until('\n'))))]).toEqual([...blob]);
    expect(await reader.take(1)).toBeNull();
  };
  await fc.assert(
    fc.asyncProperty(fc.array(fc.uint8Array()), fc.integer({ min: 1, max: 9 }), holds),
    SEEDED,
  );
});

test('no bytes in a comment hide the code around it', () => {
  const code = 'launch(now);\n'.repeat(40);
  const holds = (junk) =>
    decodeText(
      Buffer.concat([Buffer.from(`${code}/*`), junk, Buffer.from(`*/${code}`)]),
    ).text.endsWith(code);
  fc.assert(fc.property(fc.uint8Array({ maxLength: 40, size: 'max' }), holds), SEEDED);
});
