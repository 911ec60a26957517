import { BOARD, PANEL } from '../rules/names.js';
import { firstQuorum, quorumChange, type QuorumChange } from '../rules/quorum.js';
import { checkBump, checkThreadStatus, type ThreadStatus } from '../rules/thread.js';
import { judgeVote, type NewVote } from '../rules/verdict.js';
import { authorBudgetOf, moveTo, settle, threadOf, type Call } from './call.js';
import { summaryOf } from './views.js';

interface NewThread {
  title: string;
  context?: string | undefined;
  quorum: string[];
  authorBudget?: number | undefined;
}

function seatAll(call: Call, id: number, names: string[]): void {
  for (const name of names) {
    call.members.enrol(name, call.now);
    call.parts.seat(id, name, true);
  }
}

export function createThread(call: Call, creator: string | null, draft: NewThread) {
  const { title, context = null, authorBudget = null } = draft;
  const quorum = firstQuorum(creator, draft.quorum);
  const id = call.threads.create({ title, context, creator, authorBudget }, call.now);
  if (creator !== null) call.parts.join(id, creator);
  seatAll(call, id, quorum);
  call.history.append(call.now, 'created', creator ?? BOARD, id, { quorum });
  settle(call, id);
  return summaryOf(threadOf(call, id));
}

export function setVerdict(call: Call, author: string, id: number, given: NewVote) {
  const thread = threadOf(call, id);
  // A spent budget must not keep the panel from taking back a pass.
  const budget = author === PANEL ? Infinity : authorBudgetOf(call, thread);
  const spent = { posts: call.parts.posts(id, author), budget };
  const kind = judgeVote(thread, author, given, spent);
  if (kind !== 'repeat') {
    const vote = { ...given, revision: thread.revision };
    call.threads.putVote(id, { ...vote, member: author, at: call.now });
    if (kind !== 'vote') call.parts.spendPost(id, author);
    call.history.append(call.now, kind, author, id, vote);
    settle(call, id);
  }
  return { recorded: kind, ...summaryOf(threadOf(call, id)) };
}

export function bumpRevision(call: Call, author: string, id: number, note?: string) {
  const thread = threadOf(call, id);
  checkBump(thread, author);
  call.threads.setRevision(id, thread.revision + 1);
  call.history.append(call.now, 'revision', author, id, {
    revision: thread.revision + 1,
    ...(note && { note }),
  });
  settle(call, id, 'open');
  return summaryOf(threadOf(call, id));
}

export function setQuorum(call: Call, author: string, id: number, asked: QuorumChange) {
  const { add, remove } = quorumChange(threadOf(call, id), author, asked);
  if (add.length + remove.length > 0) {
    seatAll(call, id, add);
    for (const name of remove) call.parts.seat(id, name, false);
    call.history.append(call.now, 'quorum', author, id, { add, remove });
    settle(call, id, add.length > 0 ? 'open' : undefined);
  }
  return summaryOf(threadOf(call, id));
}

export function setThreadStatus(call: Call, author: string, id: number, status: ThreadStatus) {
  const thread = threadOf(call, id);
  checkThreadStatus(thread, status);
  moveTo(call, thread, status, author);
  return summaryOf(threadOf(call, id));
}
