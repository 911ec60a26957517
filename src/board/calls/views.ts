import { ADVICE, needsOf, stallOf, STALLS } from '../rules/attention.js';
import { timeOf } from '../rules/presence.js';
import { refuse } from '../rules/refusal.js';
import { standingVote, tally, type ThreadStatus } from '../rules/thread.js';
import type { EventKind } from '../store/history.js';
import type { StoredThread } from '../store/threads.js';
import { authorBudgetOf, threadOf, type Call } from './call.js';

/** Answers go into a model's context, so lists are bounded and give their totals. */
const MOST_THREADS = 200;
const MOST_EVENTS = 500;

export function summaryOf(thread: StoredThread) {
  const { awaited, objecting } = tally(thread);
  const stall = stallOf(thread);
  return {
    thread_id: thread.id,
    title: thread.title,
    creator: thread.creator,
    status: thread.status,
    revision: thread.revision,
    created_at: timeOf(thread.createdAt),
    comment_count: thread.comments,
    quorum: thread.seats.map((seat) => {
      const { verdict = null, note = null } = standingVote(thread, seat) ?? {};
      return { name: seat.name, frozen: seat.frozen, verdict, note };
    }),
    awaited: thread.status === 'open' ? awaited : [],
    objecting,
    stalled: stall && { need: stall, why: STALLS[stall] },
  };
}

export function listThreads(call: Call, status?: ThreadStatus) {
  const ids = call.threads.ids(status);
  const threads = ids.slice(0, MOST_THREADS).map((id) => summaryOf(threadOf(call, id)));
  return { threads, total: ids.length };
}

export function getThread(call: Call, id: number) {
  const thread = threadOf(call, id);
  return {
    ...summaryOf(thread),
    context: thread.context,
    budgets: { per_author: authorBudgetOf(call, thread), comments: call.budgets.thread },
    comments: call.comments.inThread(id),
    verdicts: call.threads.votes(id).map((vote) => ({ ...vote, at: timeOf(vote.at) })),
    history: call.history.of(id, MOST_EVENTS),
  };
}

export function listParticipants(call: Call) {
  const participants = call.members.all().map(({ name, activeAt, frozen }) => {
    const held = call.members.credential(name);
    return {
      name,
      frozen: frozen === 1,
      last_active_at: activeAt === null ? null : timeOf(activeAt),
      token_state: held ? { stage: held.stage, since: timeOf(held.since) } : null,
    };
  });
  return { participants };
}

export function attentionOf(call: Call, author: string) {
  const { newest, total } = call.parts.needing(author, MOST_THREADS);
  const threads = newest.map((involvement) => {
    const { id, title, status, revision, unread } = involvement;
    return { thread_id: id, title, status, revision, needs: needsOf(involvement), unread };
  });
  const advice = Object.fromEntries(
    threads.flatMap(({ needs }) => needs.map((need) => [need, ADVICE[need]])),
  );
  return { author, needed: total > 0, threads, total, advice };
}

export function reliabilityProfile(call: Call, author: string) {
  if (!call.members.find(author))
    refuse(`Nobody is called "${author}". Find the name with list_participants.`);
  const events = (kind: EventKind) => call.history.count(author, kind);
  const resolved = call.comments.countBy(author, 'resolved');
  return {
    author,
    threads_created: events('created'),
    revisions: events('revision'),
    comments: call.comments.countBy(author, 'open') + resolved,
    comments_resolved: resolved,
    first_passes: call.history.count(author, 'vote', 'pass'),
    first_objections: call.history.count(author, 'vote', 'object'),
    flips: events('flip'),
    times_frozen: events('frozen'),
    tokens_replaced: events('token_reissued') + events('token_recovered'),
  };
}
