import { expect, it } from '@jest/globals';
import * as reply from '../../dev/model/replies.js';
import { someRequirements } from '../builders.js';
import { AFTER, panelRoom } from './panel-room.js';

const room = panelRoom();
const ASKED = 'Send a receipt by mail.';
const LATER = 'The receipt is for another day.';
const listOf = (first, second, more = '') =>
  `- [${first}] Take off the discount.\n- [${second}] ${ASKED}\n${more}`;

/** The judge misses `asked`, unless it says that the words `settled` have closed it. */
const reviewing = (text, { asked = ASKED, refuted = '', settled = '', ...rest } = {}) =>
  room.review({
    requirements: someRequirements(text),
    ledger: room.ledger,
    respond(call) {
      if (call.role === 'verifier' && refuted)
        return reply.verification(
          reply
            .findingsToVerify(call)
            .map(({ id }) => ({ id, outcome: 'refuted', path: '', quote: refuted })),
        );
      if (!call.roleBlock.includes('## Requirements mandate')) return undefined;
      return reply.review({
        requirements: [{ text: asked, status: settled ? 'met' : 'missing', evidence: 'The mail.' }],
        rechecks: reply
          .findingsToRecheck(call)
          .map(({ recheck: id }) => ({ id, fixed: settled !== '', path: '', quote: settled })),
      });
    },
    ...rest,
  });

it.each([
  [ASKED],
  [`- [ ] ${ASKED}`],
  [`Take off the discount. - [ ] ${ASKED}`],
  [`- [x] Take off the discount. - [ ] ${ASKED}`],
])('what was missed as %j stays so, wherever the ticks go', async (asked) => {
  for (const text of [listOf('x', ' '), listOf(' ', 'x'), listOf('X', 'X', 'Thanks.')])
    expect((await reviewing(text, { asked })).verdict).toBe('CHANGES_REQUESTED');
});

it('holds two ticked items that are quoted on one line against the change', async () => {
  const asked = `- [x] Take off the discount. - [x] ${ASKED}`;
  await reviewing(listOf('x', 'x'), { asked });
  const edited = await reviewing(listOf('x', 'x', 'Thanks.'), { asked, settled: 'It is ticked.' });
  expect(edited.findings).toMatchObject([{ id: 'Q1', status: 'open', gating: true }]);
});

const ANSWERS = [
  ['x', `- [x] ${ASKED}`, 'CHANGES_REQUESTED'],
  ['x', ASKED, 'CHANGES_REQUESTED'],
  [' ', `[ ] ${ASKED}`, 'CHANGES_REQUESTED'],
  ['x', LATER, 'APPROVED'],
];

it.each(ANSWERS)('under [%s], a refutation by %j ends in %s', async (tick, refuted, verdict) => {
  expect((await reviewing(listOf(' ', tick, LATER), { refuted })).verdict).toBe(verdict);
});

it.each(ANSWERS)('under [%s], a recheck by %j ends in %s', async (tick, settled, verdict) => {
  await reviewing(listOf(' ', ' '));
  const after = { ...AFTER, 'src/more.js': 'more();\n' };
  expect((await reviewing(listOf(' ', tick, LATER), { settled, after })).verdict).toBe(verdict);
});
