import { EMPTY_LEDGER, type Ledger } from '../../core/ledger.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import { refuse } from '../rules/refusal.js';
import { judge, type Submission, type Tell } from './panel.js';

const MOST_LEDGERS = 100;

/** The review that is running, and what the panel remembers of earlier ones. */
export class Docket {
  readonly #ledgers = new Map<number | string | undefined, Ledger>();
  #running: { key: string; listeners: Set<Tell>; answer: Promise<object> } | undefined;

  /** Starts `work`, or joins it if it is running under the same key. */
  attend(key: string, tell: Tell, work: (tellAll: Tell) => Promise<object>): Promise<object> {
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
  async review(submission: Submission, tell: Tell, thread?: number): Promise<ReviewResult> {
    const [ledgers, subject] = [this.#ledgers, thread ?? submission.id];
    const { result, ledger } = await judge(submission, ledgers.get(subject) ?? EMPTY_LEDGER, tell);
    ledgers.delete(subject);
    ledgers.set(subject, ledger);
    if (ledgers.size > MOST_LEDGERS) ledgers.delete(ledgers.keys().next().value);
    return result;
  }
}
