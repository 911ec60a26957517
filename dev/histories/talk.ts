// What people do under a finding between two runs.
import { GOOD_ARGUMENT, QUESTION, THANKS } from './honest-model.js';
import type { Random } from './random.js';
import { REPLIES, SPEAKERS, tagOf, type Reply } from './oracles/replies.js';
import { QUORUM, type Threads } from './threads.js';

/** A thread's bound on answers has tests of its own, so a history stays below it. */
const MOST_ANSWERS = 5;

/** One or two replies, which may be edited or lose their thread before any run has seen them. */
export function talkUnder(finding: string, threads: Threads, random: Random): Reply[] {
  const { chance, pick, between } = random;
  const thread = threads.all.get(finding);
  if (!thread || thread.filter(({ by }) => by === QUORUM).length > MOST_ANSWERS) return [];
  const deleted = chance(0.12);
  const replies = Array.from({ length: between(1, 2) }, (): Reply => {
    const by = pick([...SPEAKERS, 'writer', 'author'] as const) ?? 'writer';
    const kind = pick([...REPLIES, 'argument'] as const) ?? 'argument';
    const argument = chance(0.7) ? GOOD_ARGUMENT : 'It has always been so.';
    const text = {
      question: QUESTION,
      argument,
      dispute: `/quorum dispute ${argument}`,
      waiver: '/quorum waive We accept the risk.',
      thanks: THANKS,
    }[kind];
    const since = thread.slice(thread.findLastIndex((each) => each.by === QUORUM) + 1);
    const comment = threads.reply(thread[0].id, by, '');
    Object.assign(comment, { body: `${text} ${tagOf(comment.id)}`, edited: chance(0.15) });
    const isToQuorum = since.every((each) => each.by === by);
    return { finding, by, kind, comment, isToQuorum, deleted };
  });
  if (deleted) threads.all.delete(finding);
  return replies;
}
