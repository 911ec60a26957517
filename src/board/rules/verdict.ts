import { checkPost } from './budget.js';
import { refuse } from './refusal.js';
import { checkNotClosed, voterOf, standingVote, type Thread, type Vote } from './thread.js';

export interface NewVote extends Omit<Vote, 'revision'> {
  /** The revision that the member read, if it says. */
  revision?: number | undefined;
}

/** A `vote` is the first on a revision. A `repeat` changes nothing. The other two cost a post. */
export type VoteKind = 'vote' | 'flip' | 'reworded' | 'repeat';

/** Spaces, punctuation and invisible characters alone say nothing. */
const SAYS_SOMETHING = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}]/u;

export function judgeVote(
  thread: Thread,
  author: string,
  { verdict, note, revision = thread.revision }: NewVote,
  spent: { posts: number; budget: number },
): VoteKind {
  checkNotClosed(thread);
  const seat = voterOf(thread, author);
  if (!seat)
    refuse(
      `"${author}" is not in this thread's quorum. Post a comment, or ask its creator to add you with set_quorum.`,
    );
  if (revision !== thread.revision)
    refuse(
      `Your verdict is on revision ${revision}, but the thread is at revision ${thread.revision}. Read it again with get_thread, and judge that revision.`,
    );
  if (verdict === 'object' && !SAYS_SOMETHING.test(note ?? ''))
    refuse('An objection needs a note. Send it again, saying what would change your verdict.');
  const standing = standingVote(thread, seat);
  if (!standing) return 'vote';
  if (standing.verdict === verdict && (note === null || note === standing.note)) return 'repeat';
  checkPost(spent.posts, spent.budget);
  return standing.verdict === verdict ? 'reworded' : 'flip';
}
