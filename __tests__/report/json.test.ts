import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { asJson } from '../../src/report/files.js';

test.each([
  ['##[error]a', '#\\u0023[error]a'],
  ['###[group]', '##\\u0023[group]'],
  ['::add-mask::a', ':\\u003aadd-mask::a'],
  ['::error file=a::b', ':\\u003aerror file=a::b'],
  ['\x1b\x7f\x85\x9b', '\\u001b\\u007f\\u0085\\u009b'],
  ['\u202e\u2066\u200b\u2028\ufeff', '\\u202e\\u2066\\u200b\\u2028\\ufeff'],
  ['\u3164\ufe0f\u{e0061}\ud800', '\\u3164\\ufe0f\\udb40\\udc61\\ud800'],
  ['## Größe 日本 😀 std::move(a)', '## Größe 日本 😀 std::move(a)'],
])('a key or a value is written inert (%#)', (text, written) => {
  expect(asJson({ [text]: text })).toBe(`{\n  "${written}": "${written}"\n}\n`);
});

test('what is written parses to the same value', () => {
  const part = fc.oneof(
    fc.constantFrom('#', '##[', '::', 'error', ' ', '\\', '"', '\n', '\x9b', '\u202e', '\udb40'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const holds = (parts) => {
    const value = { [`k${parts.join('')}`]: [parts, parts.join('')] };
    expect(JSON.parse(asJson(value))).toEqual(value);
    expect(asJson(value).replaceAll('\n', '')).not.toMatch(/##\[|::error::|[\p{Cc}\p{Cf}]/u);
  };
  fc.assert(fc.property(fc.array(part), holds), { seed: 9, numRuns: 300 });
});
