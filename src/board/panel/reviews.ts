import { EMPTY_LEDGER, type Ledger } from '../../core/ledger.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import { refuse } from '../rules/refusal.js';
import { judge, type LoadedChange, type OnProgress } from './panel.js';

const MOST_LEDGERS = 100;

/** The review that is running, and what the panel remembers of earlier ones. */
export class PanelReviews {
  readonly #ledgers = new Map<number | string | undefined, Ledger>();
  #running: { key: string; listeners: Set<OnProgress>; answer: Promise<object> } | undefined;

  /** Starts `work`, or joins it if it is running under the same key. */
  startOrJoin(
    key: string,
    onProgress: OnProgress,
    work: (notifyAll: OnProgress) => Promise<object>,
  ): Promise<object> {
    if (!this.#running) {
      const listeners = new Set<OnProgress>();
      const answer = work((progress) => listeners.forEach((listener) => listener(progress)));
      this.#running = { key, listeners, answer: answer.finally(() => (this.#running = undefined)) };
    }
    if (this.#running.key !== key)
      refuse('The panel is reviewing another change. Call again when it has finished.');
    this.#running.listeners.add(onProgress);
    return this.#running.answer;
  }

  /**
   * Pays only for what the last review of this thread or, without one, of this very change left
   * unread. So a client that missed its answer, which the board cannot tell, gets it by asking again.
   */
  async review(
    loaded: LoadedChange,
    onProgress: OnProgress,
    thread?: number,
  ): Promise<ReviewResult> {
    const [ledgers, subject] = [this.#ledgers, thread ?? loaded.id];
    const { result, ledger } = await judge(
      loaded,
      ledgers.get(subject) ?? EMPTY_LEDGER,
      onProgress,
    );
    ledgers.delete(subject);
    ledgers.set(subject, ledger);
    if (ledgers.size > MOST_LEDGERS) ledgers.delete(ledgers.keys().next().value);
    return result;
  }
}
