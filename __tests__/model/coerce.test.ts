import { expect, test } from '@jest/globals';
import { coerce } from '../../src/model/loop/coerce.js';

const LIST = { type: 'array', items: { type: 'object' } };

test('JSON text that repeats a key is left for the schema to refuse', () => {
  const twoInOne = '[{"title": "Injection", "title": "Typo"}]';
  expect(coerce(twoInOne, LIST)).toBe(twoInOne);
});

test('keys inside a quote are no repeats', () => {
  const findings = [{ quote: '{"a": 1, "a": 2}\\' }, { quote: ':' }];
  expect(coerce(JSON.stringify(findings, null, 2), LIST)).toEqual(findings);
});
