import { stallOf } from '../rules/attention.js';
import type { Budgets } from '../rules/budget.js';
import { BOARD } from '../rules/names.js';
import { refuse } from '../rules/refusal.js';
import { settledStatus, type ThreadStatus } from '../rules/thread.js';
import type { BoardComment, Comments } from '../store/comments.js';
import type { History } from '../store/history.js';
import type { Members } from '../store/members.js';
import type { Parts } from '../store/parts.js';
import type { StoredThread, Threads } from '../store/threads.js';

/** What one transaction works with. Names that reach a call are in their one spelling. */
export interface Call {
  now: number;
  budgets: Budgets;
  members: Members;
  threads: Threads;
  parts: Parts;
  comments: Comments;
  history: History;
}

export const threadOf = (call: Call, id: number): StoredThread =>
  call.threads.find(id) ?? refuse(`There is no thread ${id}. Find its id with list_threads.`);

export const commentOf = (call: Call, id: number): BoardComment =>
  call.comments.find(id) ?? refuse(`There is no comment ${id}. Find its id with get_thread.`);

export const authorBudgetOf = (call: Call, thread: StoredThread): number =>
  thread.authorBudget ?? call.budgets.author;

export function moveTo(
  call: Call,
  thread: StoredThread,
  status: ThreadStatus,
  actor: string,
): void {
  if (status === thread.status) return;
  call.threads.setStatus(thread.id, status);
  if (actor === thread.creator) call.threads.markTold(thread.id);
  call.history.append(call.now, 'status', actor, thread.id, { status, revision: thread.revision });
}

/** Gives a thread the status that its votes call for, starting `from` another if given. */
export function settle(call: Call, id: number, from?: ThreadStatus): void {
  const thread = threadOf(call, id);
  const status = settledStatus({ ...thread, status: from ?? thread.status });
  moveTo(call, thread, status, BOARD);
  call.threads.setStall(id, stallOf({ ...thread, status }));
}
