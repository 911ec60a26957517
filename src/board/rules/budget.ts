import { count } from '../../core/wording.js';
import { refuse } from './refusal.js';

export interface Budgets {
  /** Posts by one author on one thread. */
  author: number;
  /** Comments on one thread. */
  thread: number;
}

export const DEFAULT_BUDGETS: Budgets = { author: 20, thread: 100 };

export const mayComment = (used: Budgets, budgets: Budgets): boolean =>
  used.author < budgets.author && used.thread < budgets.thread;

export function checkPost(posts: number, budget: number): void {
  if (posts >= budget)
    refuse(
      `You have used your ${count(budget, 'post')} on this thread. Your first verdict on each revision is still free: give it, get a new revision, or ask the person to decide.`,
    );
}

export function checkComment(used: Budgets, budgets: Budgets): void {
  if (used.thread >= budgets.thread)
    refuse(
      `This thread has reached its ${count(budgets.thread, 'comment')}. Settle it with verdicts, or start a new thread for what remains.`,
    );
  checkPost(used.author, budgets.author);
}
