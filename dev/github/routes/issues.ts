import { type Issue, isPullRequest } from '../records.js';
import { created, found, invalid, ok, paged } from '../replies.js';
import { type Call, demand, type Routes } from '../route.js';
import { commentShape, issueShape } from '../shapes.js';
import { FULL_NAME, onNumber } from '../site.js';

// The refusal speaks of characters, but what GitHub measures is bytes.
const MAX_COMMENT_BYTES = 262_144;

function issueOf(call: Call, number = Number(call.params.issue_number)): Issue {
  const issue = found(call.site.findIssue(number, call.repository));
  if (isPullRequest(issue)) demand(call, 'pull-requests');
  else demand(call, 'issues');
  return issue;
}

function commentOf(call: Call) {
  const comment = call.site.comment(Number(call.params.comment_id));
  issueOf(call, comment.number);
  return comment;
}

function textOf(call: Call): string {
  const { body } = call.body as { body: string };
  if (body.trim() === '') throw invalid('IssueComment', 'body', 'Body cannot be blank');
  if (Buffer.byteLength(body) > MAX_COMMENT_BYTES)
    throw invalid('IssueComment', 'body', 'Body is too long (maximum is 65536 characters)');
  return body;
}

export const issueRoutes: Routes = {
  'issues/get': (call) => ok(issueShape(call.site, issueOf(call))),

  'issues/list-sub-issues': (call) =>
    paged(
      call.url,
      call.site.subIssues(issueOf(call)).map((issue) => issueShape(call.site, issue)),
    ),

  'issues/list-comments': (call) => {
    const { site, url } = call;
    const { number, repository } = issueOf(call);
    const since = Date.parse(url.searchParams.get('since') ?? '') || 0;
    const comments = onNumber(repository === FULL_NAME ? site.comments : [], number)
      .filter((comment) => Date.parse(comment.updated_at) >= since)
      .map((comment) => commentShape(site, comment));
    return paged(url, comments);
  },

  'issues/get-comment': (call) => ok(commentShape(call.site, commentOf(call))),

  'issues/create-comment': (call) => {
    const comment = call.site.newComment(issueOf(call).number, call.viewer, textOf(call));
    call.site.comments.push(comment);
    return created(commentShape(call.site, comment));
  },

  'issues/update-comment': (call) => {
    const comment = commentOf(call);
    call.site.edit(comment, call.viewer, textOf(call));
    return ok(commentShape(call.site, comment));
  },

  'reactions/list-for-issue-comment': (call) => paged(call.url, commentOf(call).reactions),

  'reactions/create-for-issue-comment': (call) => {
    const { reactions } = commentOf(call);
    const { content } = call.body as { content: string };
    const known = reactions.find(
      (other) => other.content === content && other.user === call.viewer,
    );
    if (known) return ok(known);
    reactions.push({ id: call.site.nextId(), content, user: call.viewer });
    return created(reactions.at(-1));
  },

  'issues/add-labels': (call) => {
    const issue = issueOf(call);
    type Labels = (string | { name: string })[];
    const body = call.body as Labels | { labels?: Labels };
    const names = (Array.isArray(body) ? body : (body.labels ?? [])).map((label) =>
      typeof label === 'string' ? label : label.name,
    );
    issue.labels = [...new Set([...issue.labels, ...names])];
    return ok(issueShape(call.site, issue).labels);
  },

  'issues/remove-label': (call) => {
    const issue = issueOf(call);
    const name = found(issue.labels.find((label) => label === call.params.name));
    issue.labels = issue.labels.filter((label) => label !== name);
    return ok(issueShape(call.site, issue).labels);
  },
};
