import type { Tree } from '../../core/change/tree.js';
import { withDispute, withWaiver, type Decision } from '../../core/findings/decisions.js';
import { EMPTY_LEDGER, type Ledger } from '../../core/ledger.js';
import { messageOf } from '../../core/setup-error.js';
import {
  judgedOrIncomplete,
  NOTHING_JUDGED,
  unreviewedResult,
} from '../../core/verdict/incomplete.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import type { Whereabouts } from '../../report/agent.js';
import type { Tell } from '../../report/terminal/progress.js';
import type { Conclusion } from '../../review/conclusion.js';
import { refuse } from '../rules/refusal.js';

export interface PanelRequest {
  worktree: string | undefined;
  change: { base?: string; head?: string; staged?: true };
  /** What was asked for. Without it, the commit messages say. */
  requirements: string | undefined;
  signal: AbortSignal;
}

/** A change that has been read, at no cost so far. */
export interface PanelChange {
  /** Equal for the same content, judged by the same requirements and rules. */
  id: string;
  hasFiles: boolean;
  /** Absent when there is no change to argue about. */
  head?: Tree;
  where: Whereabouts | null;
  review: (ledger: Ledger, tell: Tell) => Promise<Conclusion>;
  close: () => Promise<void>;
}

type Reader = (request: PanelRequest) => Promise<PanelChange>;

/** Gives what reads changes in the one repository that the person chose. Throws without a model. */
export type Panel = () => Reader;

/** A change that is empty or cannot be read ends as an incomplete review, and costs nothing. */
export async function openChange(read: Reader, request: PanelRequest): Promise<PanelChange> {
  let cause = NOTHING_JUDGED;
  let where = null;
  try {
    const loaded = await read(request);
    if (loaded.hasFiles) return loaded;
    ({ where } = loaded);
    await loaded.close();
  } catch (error) {
    cause = messageOf(error);
  }
  return {
    id: cause,
    hasFiles: false,
    where,
    review: (ledger) => Promise.resolve({ result: unreviewedResult([cause], ledger), ledger }),
    close: () => Promise.resolve(),
  };
}

/**
 * A result that is `complete` only if a change was judged, which the answer, the findings and the
 * vote all go by. The engine approves a change of which every file is excluded.
 */
async function judge(loaded: PanelChange, ledger: Ledger, tell: Tell): Promise<Conclusion> {
  const conclusion = await loaded
    .review(ledger, tell)
    .catch((error: unknown) => ({ result: unreviewedResult([messageOf(error)], ledger), ledger }));
  const { result } = conclusion;
  if (result.plan?.kind !== 'empty') return conclusion;
  return { result: judgedOrIncomplete(result), ledger };
}

const MOST_LEDGERS = 100;

/** The review that is running, and what the panel remembers of earlier ones. */
export class PanelReviews {
  readonly #ledgers = new Map<number | string | undefined, Ledger>();
  #running: { key: string; listeners: Set<Tell>; answer: Promise<object> } | undefined;

  /** It counts at the thread's next review. */
  waive(thread: number, decision: Decision): void {
    if (this.#running) refuse('The panel is at work. Try again when it has finished.');
    const ledger = this.#ledgers.get(thread) ?? EMPTY_LEDGER;
    this.#ledgers.set(thread, withWaiver(ledger, decision, new Date().toISOString()));
  }

  /** Called within the running work, so that nothing else changes the ledger meanwhile. */
  async dispute(thread: number, decision: Decision, head: Tree): Promise<void> {
    const ledger = this.#ledgers.get(thread) ?? EMPTY_LEDGER;
    this.#ledgers.set(thread, await withDispute(ledger, decision, new Date().toISOString(), head));
  }

  /** Starts `work`, or joins it if it is running under the same key. */
  startOrJoin(key: string, tell: Tell, work: (tellAll: Tell) => Promise<object>): Promise<object> {
    if (!this.#running) {
      const listeners = new Set<Tell>();
      const answer = work((progress) => listeners.forEach((listener) => listener(progress)));
      this.#running = { key, listeners, answer: answer.finally(() => (this.#running = undefined)) };
    }
    if (this.#running.key !== key)
      refuse('The panel is reviewing another change. Call again when it has finished.');
    this.#running.listeners.add(tell);
    return this.#running.answer;
  }

  /**
   * Pays only for what the last review of this thread or, without one, of this very change left
   * unread. So a client that missed its answer, which the board cannot tell, gets it by asking again.
   */
  async review(loaded: PanelChange, tell: Tell, thread?: number): Promise<ReviewResult> {
    const [ledgers, subject] = [this.#ledgers, thread ?? loaded.id];
    const { result, ledger } = await judge(loaded, ledgers.get(subject) ?? EMPTY_LEDGER, tell);
    ledgers.delete(subject);
    ledgers.set(subject, ledger);
    if (ledgers.size > MOST_LEDGERS) ledgers.delete(ledgers.keys().next().value);
    return result;
  }
}
