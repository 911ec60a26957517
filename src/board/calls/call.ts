import { stallOf } from '../rules/attention.js';
import type { Budgets } from '../rules/budget.js';
import { BOARD } from '../rules/names.js';
import { freezesBy } from '../rules/presence.js';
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

export const commentById = (call: Call, id: number): BoardComment =>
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

/** Records what the passage of time alone has done, dated when it happened. */
export function catchUp(call: Call): void {
  for (const { at, names } of freezesBy(call.now, call.members.unfrozen())) {
    for (const name of names) {
      call.members.freeze(name);
      call.history.append(at, 'frozen', name, null, {});
    }
    for (const id of new Set(names.flatMap((name) => call.threads.swayedBy(name))))
      settle({ ...call, now: at }, id);
  }
}

export function noteActivity(call: Call, name: string): void {
  call.members.enrol(name, call.now);
  const wasFrozen = call.members.find(name)?.frozen;
  call.members.markActive(name, call.now);
  if (!wasFrozen) return;
  call.history.append(call.now, 'reinstated', name, null, {});
  for (const id of call.threads.swayedBy(name)) settle(call, id);
}
