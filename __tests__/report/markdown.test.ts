import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { codeSpan, fence, prose, tableHead, tableRow } from '../../src/report/markdown/syntax.js';
import { plain } from '../../src/report/plain.js';
import { awkwardText, nodesOf } from './results.js';

const always = (check) => fc.assert(fc.property(awkwardText, check), { seed: 7, numRuns: 400 });
const typesOf = (markdown) => nodesOf(markdown).map(({ type }) => type);

test.each([
  ['Call `total(a, b)` first.', 'Call `total(a, b)` first.'],
  ['Ask @octocat (see #12).', 'Ask `@octocat` (see `#12`).'],
  ['See https://example.com/a_b.', 'See `https://example.com/a_b`.'],
  ['<b>x</b>', '&lt;b\\>x&lt;/b\\>'],
  ['# One\n\n- two', '\\# One - two'],
  ['1.5 seconds', '1.5 seconds'],
  ['`<!-- quorum -->`', '`<!- - quorum -->`'],
  ['a\u202Eb', 'a⟨U+202E⟩b'],
  ['👩\u200D💻', '👩\u200D💻'],
])('prose writes %j as %j', (text, markdown) => {
  expect(prose(text)).toBe(markdown);
});

test('prose is one paragraph of text and code, with nothing that GitHub would act on', () => {
  always((text) => {
    const [first, ...rest] = nodesOf(prose(text));
    expect(first?.type ?? 'paragraph').toBe('paragraph');
    expect(rest.filter(({ type }) => type !== 'text' && type !== 'inlineCode')).toEqual([]);
    for (const { value } of rest.filter(({ type }) => type === 'text'))
      expect(value).not.toMatch(/@|#\d|gh-\d|:\/\/|www\./i);
    expect(prose(text)).not.toContain('<!-- quorum');
  });
});

test('prose loses no character', () => {
  const printable = fc.string({ unit: fc.constantFrom(...'\\*_~|[]()<>!#@&$:-+=.;a1 ') });
  const shown = (text) =>
    nodesOf(prose(text))
      .map(({ value }) => value ?? '')
      .join('');
  fc.assert(
    fc.property(printable, (text) => shown(text) === text.replace(/ +/g, ' ').trim()),
    { seed: 7, numRuns: 400 },
  );
});

test('nothing gets out of a code span or a fence', () => {
  always((text) => {
    expect(typesOf(codeSpan(`x${text}`))).toEqual(['paragraph', 'inlineCode']);
    expect(typesOf(`${fence(text, 'text')}\n\nafter`)).toEqual(['code', 'paragraph', 'text']);
    expect(codeSpan(text) + fence(text, 'text')).not.toContain('<!-- quorum');
  });
});

test('nothing gets out of a table cell', () => {
  always((text) => {
    const types = typesOf(`${tableHead('a', 'b')}\n${tableRow(prose(text), codeSpan(text))}`);
    const row = ['tableRow', 'tableCell', 'tableCell'];
    expect(types.filter((type) => type !== 'text' && type !== 'inlineCode')).toEqual([
      'table',
      ...row,
      ...row,
    ]);
  });
});

test('plain text holds no line break, escape sequence or runner command', () => {
  always((text) => {
    expect(plain(text)).not.toMatch(/[\p{Cc}\u2028\u202E]|^\s*::|##\[/u);
  });
});

test('plain text leaves a scoped name alone', () => {
  expect(plain('Use std::move')).toBe('Use std::move');
});

test.each(['`', '` `` ', '> ', '@.', '<!-- '])(
  'prose copes with 200,000 characters of %j',
  (unit) => {
    expect(prose(unit.repeat(200_000 / unit.length)).length).toBeGreaterThan(100_000);
  },
);
