import { createRequire } from 'node:module';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { incompleteResult } from '../../src/core/verdict/incomplete.js';
import { toSarif } from '../../src/report/sarif.js';
import { aFinding } from '../builders.js';
import { aResult, aResultSaying, awkwardText } from './results.js';

const require = createRequire(import.meta.url);
// Its header names draft 4, but every keyword in it means the same in draft 7.
const { id, ...schema } = require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
const validate = ajv.compile({ ...schema, $schema: undefined, $id: id });

function runOf(result) {
  const log = JSON.parse(JSON.stringify(toSarif(result)));
  expect(validate(log) ? [] : validate.errors).toEqual([]);
  return log.runs[0];
}
const resultsOf = (...findings) => runOf(aResult({ findings: findings.map(aFinding) })).results;
const prints = (...findings) =>
  resultsOf(...findings).map((result) => result.partialFingerprints.primaryLocationLineHash);

test('is valid whatever people and models write', () => {
  fc.assert(
    fc.property(awkwardText, (text) => void runOf(aResultSaying(text))),
    { seed: 5, numRuns: 50 },
  );
});

test('a fingerprint outlives moved lines, indentation, regrading and rewording', () => {
  const words = { title: 'Other', explanation: 'Words', category: 'maths', severity: 'low' };
  const moved = { id: 'Q4', line: 40, quote: '    return price - discount;', sources: ['tests'] };
  expect(prints({ ...words, ...moved })).toEqual(prints({}));
});

test('other code, another file and a second copy each have their own fingerprint', () => {
  const all = prints({}, { quote: 'return 0;' }, { path: 'b.js' }, { line: 9 });
  expect(new Set(all).size).toBe(4);
  expect(prints({ line: 19 }, { line: 12 })).toEqual([all[3], all[0]]);
});

test.each(['waived', 'dismissed', 'fixed'])(
  'a %s finding is left out, so it is no alert',
  (status) => {
    const results = resultsOf({ id: 'Q1', status, statusReason: 'Known.' }, { id: 'Q2' });
    expect(results.map(({ properties }) => properties.id)).toEqual(['Q2']);
  },
);

test('only an incomplete review is an unsuccessful invocation', () => {
  expect(runOf(aResult()).invocations[0].executionSuccessful).toBe(true);
  expect(runOf(incompleteResult('No key.')).invocations).toMatchObject([
    { executionSuccessful: false, toolExecutionNotifications: [{ message: { text: 'No key.' } }] },
  ]);
});

test.each([
  [{ path: 'a:b/c d#1%é.js' }, 'a%3Ab/c%20d%231%25%C3%A9.js', { startLine: 2, endLine: 2 }],
  [{ side: 'base' }, 'src/total.js', undefined],
  [{ line: 0 }, 'src/total.js', undefined],
  [{ path: '', line: 0, origin: 'requirement' }, 'src/total.js', undefined],
])('%j is placed at %s, %j', (finding, uri, region) => {
  const { physicalLocation } = resultsOf(finding)[0].locations[0];
  expect([physicalLocation.artifactLocation.uri, physicalLocation.region]).toEqual([uri, region]);
});

test('braces and link syntax stay text', () => {
  const [{ message }] = resultsOf({ title: String.raw`{0} [here](1) \[` });
  expect(message.text.split('\n')[0]).toBe(String.raw`{{0}} \[here\](1) \\\[`);
});
