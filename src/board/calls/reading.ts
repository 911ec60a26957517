import { inertJson } from '../../report/plain.js';
import { mayComment } from '../rules/budget.js';
import { refuse } from '../rules/refusal.js';
import { authorBudgetOf, threadOf, type Call } from './call.js';
import { attentionOf } from './views.js';

/** A page goes into a model's context. */
const PAGE = { items: 100, bytes: 32 * 1024 };

/** As many of the first items as fit, and at least one, so that a reader always gets on. */
export function pageOf<Item extends object>(items: Item[]): Item[] {
  let bytes = 0;
  return items.slice(0, PAGE.items).filter((item, index) => {
    bytes += Buffer.byteLength(inertJson(item));
    return index === 0 || bytes <= PAGE.bytes;
  });
}

// list_comments_since, the one call that records what a member has seen.

interface Sought {
  since?: number | string;
  unread_only?: boolean;
}

const ISO_TIME = /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-]\d\d:\d\d))?$/;

function startOf(call: Call, since: number | string): number {
  if (typeof since === 'number' || /^\d{1,15}$/.test(since)) return Number(since);
  if (!ISO_TIME.test(since) || Number.isNaN(Date.parse(since)))
    refuse('Give since as a comment id, as a time such as 2030-01-31T09:00:00Z, or leave it out.');
  return call.comments.lastIdBefore(Date.parse(since));
}

function canAnswer(call: Call, author: string, id: number): boolean {
  const thread = threadOf(call, id);
  const used = { author: call.parts.posts(id, author), thread: thread.comments };
  return mayComment(used, { ...call.budgets, author: authorBudgetOf(call, thread) });
}

/** Gives a member's needs, and ends those that being told is enough for. */
function tellNeeds(call: Call, author: string) {
  const attention = attentionOf(call, author);
  for (const { thread_id, needs } of attention.threads) {
    if (needs.some((need) => ['settled', 'review', 'quorum'].includes(need)))
      call.threads.markTold(thread_id);
    if (needs.includes('objection') && !canAnswer(call, author, thread_id))
      call.threads.markVotesAnswered(thread_id);
  }
  return attention;
}

export function listCommentsSince(call: Call, author: string, { since, unread_only }: Sought) {
  const cursorNow = () => call.members.find(author)?.cursor ?? 0;
  const start = Math.min(startOf(call, since ?? cursorNow()), call.comments.newestId());
  const found = unread_only
    ? call.comments.withIds(call.parts.unreadIds(author, start, PAGE.items + 1))
    : call.comments.after(start, PAGE.items + 1);
  const comments = pageOf(found);
  const next_since = comments.at(-1)?.id ?? start;
  // The cursor says that everything up to it was seen, on every thread.
  if (!unread_only && !call.comments.othersWrote(author, cursorNow(), start))
    call.members.moveCursor(author, next_since);
  for (const thread of new Set(comments.map(({ thread_id }) => thread_id)))
    call.parts.markRead(thread, author, start, next_since);
  const more = found.length > comments.length;
  return { comments, next_since, more, cursor: cursorNow(), attention: tellNeeds(call, author) };
}
