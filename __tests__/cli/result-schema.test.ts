import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { defaultReply, httpError } from '../../dev/model/replies.js';
import { RESULT_SCHEMA } from '../../src/core/verdict/result.js';
import { incompleteResult } from '../../src/core/verdict/incomplete.js';
import { aReportedFinding } from '../builders.js';
import { aDesk, total } from './in-process.js';

const desk = aDesk();
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const SHIPPED = read('schema/result.schema.json');
const STORED = read('__tests__/cli/fixtures/result-v1.json');
const validate = new Ajv({ allErrors: true }).compile(SHIPPED);
const faultsOf = (result) => (validate(result) ? [] : validate.errors);

const finding = (severity) => (call) => defaultReply(call, [aReportedFinding({ severity })]);

test('the shipped schema is what `npm run schema` writes', () => {
  expect(SHIPPED).toEqual(RESULT_SCHEMA);
});

test.each([
  ['APPROVED', true, finding('low')],
  ['CHANGES_REQUESTED', true, finding('high')],
  ['BLOCKED', true, finding('critical')],
  ['BLOCKED', false, () => httpError(400)],
])('a real %s result (complete: %s) is valid', async (verdict, complete, respond) => {
  desk.repository.git('switch', '--quiet', '--create', 'topic');
  desk.repository.commit(
    { 'src/total.js': total('return price - discount;') },
    'Subtract the discount from the total',
  );
  desk.model.respondWith(respond);
  const result = await desk.json(['review', '--json']);
  expect(result).toMatchObject({ verdict, complete });
  expect(faultsOf(result)).toEqual([]);
});

test('the result of a run that never began is valid', () => {
  expect(faultsOf(incompleteResult('It was interrupted.'))).toEqual([]);
});

// The stored result is never edited. A field that is added later must not be required.
test('a stored result of version 1 is valid, also with further fields at every depth', () => {
  expect(faultsOf(STORED)).toEqual([]);
  const widen = (_, value) =>
    value && typeof value === 'object' && !Array.isArray(value) ? { ...value, later: 1 } : value;
  expect(faultsOf(JSON.parse(JSON.stringify(STORED, widen)))).toEqual([]);
});

test.each([{ verdict: 'FINE' }, { schemaVersion: 2 }, { findings: [{}] }, { complete: undefined }])(
  'a result with %o is invalid',
  (damage) => {
    expect(faultsOf({ ...STORED, ...damage })).not.toEqual([]);
  },
);
