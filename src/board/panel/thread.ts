import type { Finding } from '../../core/findings/finding.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import { shorten, count } from '../../core/wording.js';
import type { Whereabouts } from '../../report/agent.js';
import { otherPlaceLines } from '../../report/phrases.js';
import { threadOf, type Call } from '../calls/call.js';
import { postComment, setCommentStatus } from '../calls/comments.js';
import { setQuorum, setVerdict } from '../calls/threads.js';
import { summaryOf } from '../calls/views.js';
import { PANEL } from '../rules/names.js';
import { Refusal, refuse } from '../rules/refusal.js';
import { checkNotClosed, voterOf, standingVote, type VoteVerdict } from '../rules/thread.js';
import type { NewVote } from '../rules/verdict.js';
import type { StoredThread } from '../store/threads.js';

type Review = ReviewResult & { where: Whereabouts | null };

const LONGEST_NOTE = 20_000;

const headingOf = ({ id, title }: Finding): string => `${id} ${title.replace(/\s+/g, ' ')}`;

/**
 * The panel's vote. A review that judged nothing takes back a pass and otherwise abstains, because
 * an objector cannot be removed from a quorum.
 */
function voteFor(result: Review, standing: VoteVerdict | undefined): NewVote | null {
  const { where, complete, verdict, reasons } = result;
  const gating = result.findings.filter((finding) => finding.gating);
  if (!complete && standing !== 'pass' && (standing === 'object' || gating.length === 0))
    return null;

  const lines = [
    ...reasons.map(({ message }) => message),
    ...gating.map((finding) => `${headingOf(finding)}\nClears when: ${finding.clearsWhen}`),
    ...result.findings
      .filter(({ status }) => status === 'waived')
      .map(({ id, statusReason }) => `${id}: ${statusReason ?? ''}`),
    ...(complete ? [] : ['This objection stands until review_change completes on the change.']),
    ...(where
      ? [`Compared ${where.compared}, in ${where.folder} on ${where.branch ?? 'no branch'}.`]
      : []),
  ];
  return {
    verdict: complete && verdict === 'APPROVED' ? 'pass' : 'object',
    note: shorten(lines.join('\n\n'), LONGEST_NOTE),
  };
}

// What the panel does on a thread, before and after a review.

export function checkInvitation(call: Call, author: string, id: number): StoredThread {
  const thread = threadOf(call, id);
  checkNotClosed(thread);
  if (thread.seats.length > 0 && author !== thread.creator && !voterOf(thread, author))
    refuse('Only the creator or a member calls the panel to a vote. Leave out thread_id.');
  return thread;
}

/**
 * Comes before the review, so that the thread cannot resolve without the panel meanwhile. It reopens
 * a resolved thread, so there must be a model and something to review.
 */
export function addPanel(call: Call, author: string, id: number): void {
  if (checkInvitation(call, author, id).seats.length > 0)
    setQuorum(call, author, id, { add: [PANEL], remove: [] });
}

function post(call: Call, thread_id: number, finding: Finding): void {
  const { path, line, severity, explanation, clearsWhen } = finding;
  const body = `${headingOf(finding)}\n\n${[explanation, ...otherPlaceLines(finding)].join('\n\n')}\n\nClears when: ${clearsWhen}`;
  const place = { ...(path !== '' && { file: path }), ...(line > 0 && { line }) };
  postComment(call, PANEL, { thread_id, body, severity, ...place });
}

/** Keeps one comment for each finding, and gives the number that the budgets had no room for. */
function postFindings(call: Call, id: number, { findings, complete }: ReviewResult): number {
  const open = findings.filter(({ status }) => status === 'open');
  const unposted = new Map(open.map((finding) => [headingOf(finding), finding]));
  for (const comment of call.comments.inThread(id).filter(({ author }) => author === PANEL)) {
    const stands = unposted.delete(comment.body.split('\n', 1).join());
    if (stands || complete) setCommentStatus(call, PANEL, comment.id, stands ? 'open' : 'resolved');
  }
  let left = unposted.size;
  try {
    for (const finding of unposted.values()) {
      post(call, id, finding);
      left--;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return left;
}

function record(call: Call, thread: StoredThread, revision: number, result: Review): string {
  if (thread.status === 'wontfix') return 'The person closed the thread, so nothing was posted.';
  if (thread.revision !== revision)
    return 'The thread was revised during the review, so nothing was posted. Call review_change again.';
  const left = postFindings(call, thread.id, result);
  const lack = left > 0 ? ` The budgets had no room to post ${count(left, 'finding')}.` : '';
  const seat = voterOf(thread, PANEL);
  if (!seat) return `The panel is not in this thread's quorum, so it did not vote.${lack}`;
  const vote = voteFor(result, standingVote(thread, seat)?.verdict);
  if (!vote) return `The panel did not vote: see the reasons, then call it again.${lack}`;
  setVerdict(call, PANEL, thread.id, vote);
  return `The panel voted ${vote.verdict}.${lack}`;
}

/** Posts and votes, unless the thread has moved on from how it was when the review began. */
export function postReview(call: Call, { id, revision }: StoredThread, result: Review) {
  const outcome = record(call, threadOf(call, id), revision, result);
  return { outcome, thread: summaryOf(threadOf(call, id)) };
}
