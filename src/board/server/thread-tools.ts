import { filledText } from '../../mcp/arguments.js';
import { SEVERITIES } from '../../core/findings/finding.js';
import type { Call } from '../calls/call.js';
import { postComment, replyComment, setCommentStatus } from '../calls/comments.js';
import {
  bumpRevision,
  createThread,
  setQuorum,
  setThreadStatus,
  setVerdict,
} from '../calls/threads.js';
import { getThread, listThreads } from '../calls/views.js';
import { memberName } from '../rules/names.js';
import { refuse } from '../rules/refusal.js';
import { STATUSES, VERDICTS } from '../rules/thread.js';
import { actAs, AUTHOR, ID, TOKEN, tool, type Tool } from './tool.js';

const LONGEST_TEXT = 20_000;
const NAMES = { type: 'array', items: { type: 'string' }, maxItems: 50 } as const;
const STATUS = { type: 'string', enum: STATUSES } as const;

export const threadTools = (): Tool[] => [
  tool(
    'create_thread',
    {
      description: 'Start a review. With a quorum, only verdicts resolve it, and author is needed.',
      properties: {
        title: filledText(300, 'What is to be reviewed, in a line.'),
        context: { type: 'string', maxLength: 200_000, description: 'What reviewers must know.' },
        author: AUTHOR,
        quorum: { ...NAMES, description: 'Two or more members who must all pass.' },
        per_author_budget: { ...ID, description: 'Posts that each author may make here.' },
      },
      required: ['title'],
    },
    (board, { title, context, author, token, quorum = [], per_author_budget: authorBudget }) => {
      const create = (call: Call, name: string | null = null) =>
        createThread(call, name, { title, context, authorBudget, quorum: quorum.map(memberName) });
      return author === undefined ? board.run(create) : actAs(board, { author, token }, create);
    },
  ),
  tool(
    'post_comment',
    {
      description: 'Comment on a thread. Costs one post.',
      properties: {
        thread_id: ID,
        author: AUTHOR,
        body: filledText(LONGEST_TEXT, 'The comment.'),
        file: filledText(1000, 'The path that it is about.'),
        line: ID,
        severity: { type: 'string', enum: SEVERITIES },
      },
      required: ['thread_id', 'author', 'body'],
    },
    (board, input) => actAs(board, input, (call, name) => postComment(call, name, input)),
  ),
  tool(
    'reply_comment',
    {
      description: 'Reply to a comment. Costs one post.',
      properties: { comment_id: ID, author: AUTHOR, body: filledText(LONGEST_TEXT, 'The reply.') },
      required: ['comment_id', 'author', 'body'],
    },
    (board, input) =>
      actAs(board, input, (call, name) => replyComment(call, name, input.comment_id, input.body)),
  ),
  tool(
    'list_threads',
    { description: 'List the newest threads.', properties: { status: STATUS }, readOnly: true },
    (board, { status }) => board.run((call) => listThreads(call, status)),
  ),
  tool(
    'get_thread',
    {
      description: 'Read a thread with its comments, verdicts and history. Moves no cursor.',
      properties: { thread_id: ID },
      required: ['thread_id'],
      readOnly: true,
    },
    (board, { thread_id }) => board.run((call) => getThread(call, thread_id)),
  ),
  tool(
    'set_status',
    {
      description: 'Resolve or reopen a comment, or a thread that has no quorum.',
      properties: { thread_id: ID, comment_id: ID, status: STATUS, author: AUTHOR },
      required: ['status', 'author'],
    },
    (board, { thread_id, comment_id, status, ...caller }) =>
      actAs(board, caller, (call, name) => {
        if (thread_id && !comment_id) return setThreadStatus(call, name, thread_id, status);
        if (comment_id && !thread_id) return setCommentStatus(call, name, comment_id, status);
        return refuse('Give exactly one of thread_id and comment_id.');
      }),
  ),
  tool(
    'set_verdict',
    {
      description: 'Pass or object to the current revision of a thread whose quorum you are in.',
      properties: {
        thread_id: ID,
        verdict: { type: 'string', enum: VERDICTS },
        author: AUTHOR,
        note: {
          type: 'string',
          maxLength: LONGEST_TEXT,
          description: 'Needed for an objection: what would change your verdict.',
        },
        token: TOKEN,
        revision: {
          ...ID,
          description:
            'The revision that you read. Always send it: a verdict on another is refused.',
        },
      },
      required: ['thread_id', 'verdict', 'author', 'token'],
    },
    (board, { thread_id, verdict, note = '', revision, ...caller }) =>
      actAs(board, caller, (call, name) =>
        setVerdict(call, name, thread_id, { verdict, note: note.trim() || null, revision }),
      ),
  ),
  tool(
    'bump_revision',
    {
      description: 'As the creator, say that the work has changed. This clears all verdicts.',
      properties: {
        thread_id: ID,
        author: AUTHOR,
        token: TOKEN,
        note: filledText(20_000, "What changed. It goes into the thread's history."),
      },
      required: ['thread_id', 'author', 'token'],
    },
    (board, input) =>
      actAs(board, input, (call, name) => bumpRevision(call, name, input.thread_id, input.note)),
  ),
  tool(
    'set_quorum',
    {
      description: 'Add or remove members. A quorum keeps at least two, and keeps its objectors.',
      properties: { thread_id: ID, author: AUTHOR, token: TOKEN, add: NAMES, remove: NAMES },
      required: ['thread_id', 'author', 'token'],
    },
    (board, { thread_id, add = [], remove = [], ...caller }) =>
      actAs(board, caller, (call, name) =>
        setQuorum(call, name, thread_id, {
          add: add.map(memberName),
          remove: remove.map(memberName),
        }),
      ),
  ),
];
