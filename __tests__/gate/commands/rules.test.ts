import { expect, test } from '@jest/globals';
import { EMPTY_LEDGER } from '../../../src/core/ledger.js';
import { parseCommands } from '../../../src/gate/commands/parse.js';
import { refusalOf } from '../../../src/gate/commands/rules.js';
import { aRememberedFinding } from '../../builders.js';

const findings = [
  {},
  { severity: 'critical' },
  { status: 'fixed' },
  { origin: 'scanner' },
  { dispute: { by: 'author', argument: 'No.', heard: true } },
].map((finding, at) => aRememberedFinding({ ...finding, id: `Q${at + 1}` }));

const refusal = (text, { reportedBase = 'main', reportedHead = '', ...overrides }) =>
  refusalOf(parseCommands(`/quorum ${text}`)[0], {
    by: 'other',
    role: 'admin',
    edited: false,
    pull: { author: 'author', headSha: 'a'.repeat(40), baseBranch: 'main' },
    ledger: {
      ...EMPTY_LEDGER,
      findings,
      gate: { ...EMPTY_LEDGER.gate, baseBranch: reportedBase, headSha: reportedHead },
    },
    overriders: [],
    mergeBase: 'b'.repeat(40),
    outsider: false,
    ...overrides,
  });

const ORDERS = ['review', 'dispute Q1 why', 'waive Q1 why', 'waive Q2 why', 'override aaaaaaa why'];

test.each([
  ['other', 'none', [], 0],
  ['author', 'none', [], 0],
  ['other', 'none', ['other'], 0],
  ['author', 'write', [], 2],
  ['author', 'maintain', [], 2],
  ['other', 'write', [], 3],
  ['other', 'maintain', [], 5],
  ['author', 'admin', [], 5],
  ['author', 'write', ['Author'], 5],
])(
  '%s with %s access and overriders %j may give the first %i orders',
  (by, role, overriders, amount) => {
    const granted = ORDERS.filter((text) => refusal(text, { by, role, overriders }) === null);
    expect(granted).toEqual(ORDERS.slice(0, amount));
  },
);

test.each([
  ['review', { edited: true }, 'was edited'],
  ['review full', { outsider: true }, `/quorum review full ${'a'.repeat(40)}`],
  ['review bbbbbbb', {}, 'not the head'],
  ['override bbbbbbb why', {}, 'not the head'],
  ['override aaaaaaa why', { reportedHead: 'aaaaaaa'.padEnd(40, 'c') }, 'whole id'],
  ['override aaaaaaa', {}, 'needs a reason'],
  ['override aaaaaaa why', { reportedBase: 'next' }, 'base changed'],
  ['override aaaaaaa why', { mergeBase: null }, 'merge base'],
  ['waive Q1 ...', {}, 'needs a reason'],
  ['dispute Q1', {}, 'needs a reason'],
  ['waive Q9 why', {}, 'no finding Q9'],
  ['waive Q3 why', {}, 'already fixed'],
  ['dispute Q4 why', {}, '/quorum waive Q4'],
  ['budget 5', { orphaned: true }, 'record was lost'],
])('refuses %j given %j', (text, circumstances, why) => {
  expect(refusal(text, circumstances)).toContain(why);
});

test.each([
  ['review aaaaaaa', { outsider: true }],
  ['override aaaaaaa why', { reportedBase: '' }],
  ['waive Q4 why', {}],
  ['waive Q5 why', {}],
])('grants %j given %j', (text, circumstances) => {
  expect(refusal(text, circumstances)).toBeNull();
});
