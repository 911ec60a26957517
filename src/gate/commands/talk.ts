// What the ledger remembers of the replies under findings, so that each is taken once.
import { NO_TALK, type Ledger } from '../../core/ledger.js';
import type { Message } from '../threads/replies.js';

const MOST_REMEMBERED = 50;

export const withTalk = (ledger: Ledger, talk: Partial<typeof NO_TALK>): Ledger => ({
  ...ledger,
  gate: { ...ledger.gate, talk: { ...NO_TALK, ...ledger.gate.talk, ...talk } },
});

export const wasTaken = ({ gate: { talk = NO_TALK } }: Ledger, id: number): boolean =>
  id <= talk.lastReply || (talk.laterReplies ?? []).includes(id);

export function withTaken(ledger: Ledger, id: number): Ledger {
  const { lastReply, laterReplies = [] } = ledger.gate.talk ?? NO_TALK;
  const ids = [...laterReplies, id].sort((one, other) => one - other);
  return withTalk(ledger, {
    lastReply: ids.at(-MOST_REMEMBERED - 1) ?? lastReply,
    laterReplies: ids.slice(-MOST_REMEMBERED),
  });
}

/** Every thread of ours is about a finding, so a ledger with none is not the one that it knew. */
export const isOrphaned = ({ thread }: Message, { findings }: Ledger): boolean =>
  thread !== undefined && findings.length === 0;

/** An old thread may be given to a new finding, which what was said there must not decide. */
export function withoutOrphans(ledger: Ledger, comments: readonly Message[]): Ledger {
  const ids = comments.filter((each) => isOrphaned(each, ledger)).map(({ id }) => id);
  if (ids.length === 0) return ledger;
  return withTalk(ledger, { lastReply: Math.max(...ids), laterReplies: [] });
}
