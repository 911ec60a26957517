// Holds that only the right reply decides anything, and that each is answered once or left alone.
import type { Result } from './findings.js';
import { QUORUM, type Comment, type Threads } from '../threads.js';

/** The author is an outsider, whose pull request comes from a fork. */
export const SPEAKERS = ['writer', 'author', 'stranger'] as const;
export const REPLIES = ['question', 'argument', 'dispute', 'waiver', 'thanks'] as const;

export interface Reply {
  finding: string;
  by: (typeof SPEAKERS)[number];
  kind: (typeof REPLIES)[number];
  comment: Comment;
  /** Whether nobody else has written there since Quorum last did. */
  isToQuorum: boolean;
  deleted: boolean;
}

/** What a model was given to judge: the last message of a thread, or a dispute's argument. */
export interface Heard {
  answer: string[];
  verifier: string[];
}

const isCommand = ({ kind }: Reply) => kind === 'dispute' || kind === 'waiver';
const stands = ({ comment, deleted }: Reply) => !comment.edited && !deleted;
const isForModel = (reply: Reply) =>
  stands(reply) && !isCommand(reply) && reply.isToQuorum && reply.by !== 'stranger';
const isDispute = (reply: Reply) =>
  reply.by === 'writer' &&
  (reply.kind === 'dispute' ? stands(reply) : reply.kind === 'argument' && isForModel(reply));
export const isWaiver = (reply: Reply): boolean =>
  reply.by === 'writer' && reply.kind === 'waiver' && stands(reply);

/** It ends each reply, so that a prompt shows whose words it holds. */
export const tagOf = (id: number): string => `(reply ${id})`;

const describe = ({ comment, by, kind, finding }: Reply) =>
  `the ${by}'s ${kind} under ${finding} ${tagOf(comment.id)}`;

export class RepliesOracle {
  readonly #replies: Reply[] = [];
  /** Those that no run has met yet. */
  #fresh: Reply[] = [];
  readonly #answers = new Map<Reply, number>();

  note(reply: Reply): void {
    this.#replies.push(reply);
    this.#fresh.push(reply);
  }

  /** `before` is the last result, if it was complete and nothing but talk has happened since. */
  objections(run: {
    threads: Threads;
    heard: Heard;
    failed: boolean;
    before: Result | null;
    result: Result;
  }): string[] {
    const { threads, heard, failed, before, result } = run;
    const fresh = this.#fresh;
    this.#fresh = [];
    const found: string[] = [];
    for (const reply of this.#replies) {
      const isIn = (texts: string[]) => texts.some((it) => it.includes(tagOf(reply.comment.id)));
      const isFresh = fresh.includes(reply);
      if (isIn(heard.verifier) && !isDispute(reply))
        found.push(`Weighed without the right: ${describe(reply)}.`);
      if (isIn(heard.answer) !== (isFresh && isForModel(reply)))
        found.push(`${isIn(heard.answer) ? 'Paid for' : 'Never read'}: ${describe(reply)}.`);

      // A model that fails cannot tell thanks from a question, and Quorum then says so.
      const isOwed = isCommand(reply) || (isForModel(reply) && (reply.kind !== 'thanks' || failed));
      if (isFresh) this.#answers.set(reply, Number(isOwed));
      const thread = threads.all.get(reply.finding);
      if (!thread?.includes(reply.comment)) continue;
      const given = thread.filter(
        ({ by, body }) => by === QUORUM && body.includes(`#${reply.comment.id})`),
      ).length;
      if (given !== this.#answers.get(reply))
        found.push(`Answered ${given} times: ${describe(reply)}.`);
    }
    return [...found, ...(before ? this.#changes(fresh, failed, before, result) : [])];
  }

  #changes(fresh: Reply[], failed: boolean, before: Result, result: Result): string[] {
    return before.findings.flatMap((was) => {
      const now = result.findings.find(({ id }) => id === was.id);
      const said = fresh.filter(({ finding }) => finding === was.id);
      const [waived, disputed] = [said.some(isWaiver), said.some(isDispute)];
      if (waived) return now?.status === 'waived' ? [] : `Not obeyed: ${was.id} was waived.`;
      if (disputed)
        return was.dispute || now?.dispute || failed ? [] : `Not obeyed: ${was.id} was disputed.`;
      return now?.status === was.status && now.gating === was.gating
        ? []
        : `Changed by talk: ${was.id} was ${was.status}, and is ${now?.status}.`;
    });
  }
}
