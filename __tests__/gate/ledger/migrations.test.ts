import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { recollect } from '../../../src/core/verdict/rounds.js';
import { decodeLedger, encodeLedger } from '../../../src/gate/ledger/codec.js';
import { aPush } from '../../builders.js';
import { panelRoom } from '../../review/panel-room.js';

// The first release's bundle wrote this ledger, and gave this result. Never write the file again.
const released = JSON.parse(readFileSync('__tests__/gate/fixtures/released-v1.json', 'utf8'));
const HEAD = {
  ...released.head,
  'src/key.js': `export const key = 'ghp_${'Zx81kQ'.repeat(6)}';\n`,
};
const room = panelRoom();
const statuses = ({ findings }) =>
  Object.fromEntries(findings.map(({ path, id, status }) => [path, `${id} ${status}`]));

function review(after) {
  const then = aPush(released.base, HEAD);
  const now = aPush(released.base, after);
  return room.review({
    ...now,
    change: { ...now.change, ...(after === HEAD && { headSha: released.headSha }) },
    archive: { ...now.archive, open: async () => then },
    ledger: decodeLedger(released.block).ledger,
  });
}

test('version 1 opens with its findings, waivers, override, history and spend, and is stored again', () => {
  const { ledger } = decodeLedger(released.block);
  expect(recollect(ledger)).toMatchObject(released.result);
  expect(ledger.gate.override).toMatchObject({ headSha: released.headSha, by: 'admin' });
  expect(decodeLedger(encodeLedger(ledger, 9))).toEqual({ ledger, sequence: 9 });
});

test('the next review of the same head reads everything, keeps every decision and counts no round', async () => {
  const result = await review(HEAD);
  expect(room.callsOf('code')[0].shared).toContain('+2|   return price - 1;');
  expect([statuses(result), result.round]).toEqual([
    statuses(released.result),
    released.result.round,
  ]);
});

test.each([
  ['holds when lines are put above', (text) => `start();\n${text}`, 'waived'],
  ['lapses when its line moves to another function', (text) => text.replace(' a(', ' z('), 'open'],
])('a waiver of version 1 %s', async (_, edit, status) => {
  const result = await review({ ...HEAD, 'src/a.js': edit(HEAD['src/a.js']) });
  expect(statuses(result)['src/a.js']).toContain(status);
});
