import type { Severity } from '../../core/findings/finding.js';
import { checkComment } from '../rules/budget.js';
import { checkCommentStatus, checkNotClosed, type ThreadStatus } from '../rules/thread.js';
import { authorBudgetOf, commentById, threadOf, type Call } from './call.js';

interface NewComment {
  thread_id: number;
  body: string;
  file?: string;
  line?: number;
  severity?: Severity;
}

function add(call: Call, author: string, draft: NewComment, parent_id: number | null) {
  const { thread_id, body, file = null, line = null, severity = null } = draft;
  const thread = threadOf(call, thread_id);
  const [posts, budget] = [call.parts.posts(thread_id, author), authorBudgetOf(call, thread)];
  checkNotClosed(thread);
  checkComment({ author: posts, thread: thread.comments }, { ...call.budgets, author: budget });
  const { revision } = thread;
  const row = { thread_id, parent_id, author, revision, file, line, severity, body };
  const comment_id = call.comments.add(row, call.now);
  call.parts.addUnread(thread_id, author);
  call.parts.spendPost(thread_id, author);
  if (author === thread.creator) call.threads.markVotesAnswered(thread_id);
  return { comment_id, thread_id, posts_left: budget - posts - 1 };
}

export const postComment = (call: Call, author: string, draft: NewComment) =>
  add(call, author, draft, null);

export const replyComment = (call: Call, author: string, id: number, body: string) =>
  add(call, author, { thread_id: commentById(call, id).thread_id, body }, id);

export function setCommentStatus(call: Call, author: string, id: number, status: ThreadStatus) {
  const comment = commentById(call, id);
  checkCommentStatus(threadOf(call, comment.thread_id), comment.author, author, status);
  if (status !== comment.status) {
    call.comments.setStatus(id, status);
    const detail = { comment_id: id, status };
    call.history.append(call.now, 'comment_status', author, comment.thread_id, detail);
  }
  return { comment_id: id, status };
}
