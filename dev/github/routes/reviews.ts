import { anchorFault } from '../changed-files.js';
import type { Anchor, ReviewComment } from '../records.js';
import { characters, created, found, invalid, ok, paged, Refusal } from '../replies.js';
import { type Call, demand, type Routes } from '../route.js';
import { commentShape } from '../shapes.js';
import { FULL_NAME, onNumber, type Site } from '../site.js';
import { pullRequestOf } from './pulls.js';

const MAX_BODY = 65_536;
const STATE_AFTER = {
  COMMENT: 'COMMENTED',
  APPROVE: 'APPROVED',
  REQUEST_CHANGES: 'CHANGES_REQUESTED',
};

interface ReviewRequest {
  commit_id?: string;
  body?: string;
  event?: keyof typeof STATE_AFTER;
  comments?: (Anchor & { body: string })[];
}

function checked(body: string): string {
  if (characters(body) > MAX_BODY)
    throw invalid(
      'PullRequestReview',
      'body',
      `Body is too long (maximum is ${MAX_BODY} characters)`,
    );
  return body;
}

const textOf = (call: Call) => checked((call.body as { body: string }).body);

function reviewCommentOf(call: Call): ReviewComment {
  demand(call, 'pull-requests');
  return found(call.site.reviewComments.find(({ id }) => id === Number(call.params.comment_id)));
}

function reviewCommentShape(site: Site, comment: ReviewComment) {
  const { path, line, side, start_line = null, commit_id, in_reply_to_id } = comment;
  return {
    ...commentShape(site, comment, 'discussion_r'),
    ...{ path, line, side, start_line, commit_id, in_reply_to_id },
    node_id: `PRRC_${comment.id}`,
    original_line: line,
    pull_request_review_id: comment.pull_request_review_id,
  };
}

export const reviewRoutes: Routes = {
  'pulls/create-review': (call) => {
    const { site, viewer } = call;
    const { number, head, base } = pullRequestOf(call);
    const request = (call.body ?? {}) as ReviewRequest;
    const { commit_id = site.history.tip(head), body = '', event, comments = [] } = request;
    const unprocessable = (fault: string) =>
      new Refusal(422, 'Unprocessable Entity', { errors: [fault] });
    if (site.history.resolve(commit_id) !== commit_id)
      throw unprocessable('The commitOID is not part of the pull request');
    if (event && event !== 'APPROVE' && body === '' && comments.length === 0)
      throw invalid('PullRequestReview', 'body', 'Body cannot be blank');
    const files = site.history.files(base, commit_id);
    checked(body);
    for (const comment of comments) {
      checked(comment.body);
      const fault = anchorFault(files, comment);
      if (fault) throw unprocessable(fault);
    }

    const id = site.nextId();
    const state = event ? STATE_AFTER[event] : 'PENDING';
    const review = { id, number, body, state, commit_id, user: viewer, submitted_at: site.now() };
    site.reviews.push(review);
    for (const comment of comments)
      site.reviewComments.push({
        side: 'RIGHT',
        ...comment,
        ...site.newComment(number, viewer, comment.body),
        commit_id,
        pull_request_review_id: id,
        resolved: false,
      });
    return ok({
      ...review,
      html_url: `${site.url}/${FULL_NAME}/pull/${number}#pullrequestreview-${id}`,
    });
  },

  'pulls/list-reviews': (call) =>
    paged(call.url, onNumber(call.site.reviews, pullRequestOf(call).number)),

  'pulls/list-review-comments': (call) => {
    const comments = onNumber(call.site.reviewComments, pullRequestOf(call).number);
    return paged(
      call.url,
      comments.map((comment) => reviewCommentShape(call.site, comment)),
    );
  },

  'pulls/update-review-comment': (call) => {
    const comment = reviewCommentOf(call);
    call.site.edit(comment, call.viewer, textOf(call));
    return ok(reviewCommentShape(call.site, comment));
  },

  'pulls/create-reply-for-review-comment': (call) => {
    const first = reviewCommentOf(call);
    const reply = {
      ...first,
      ...call.site.newComment(first.number, call.viewer, textOf(call)),
      in_reply_to_id: first.in_reply_to_id ?? first.id,
    };
    call.site.reviewComments.push(reply);
    return created(reviewCommentShape(call.site, reply));
  },
};
