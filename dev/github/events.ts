import { found } from './replies.js';
import { commentShape, issueShape, pullRequestShape, repositoryShape } from './shapes.js';
import type { Site } from './site.js';

/** Makers of the webhook payloads that start a workflow, from the site as it is now. */
export function eventMakers(site: Site) {
  const repository = () => repositoryShape(site);
  const shapeOf = (number: number) => pullRequestShape(site, site.pullRequest(number));
  return {
    pullRequestEvent: (number: number, action = 'opened', extra: object = {}) => {
      const pull_request = shapeOf(number);
      return {
        action,
        number,
        pull_request,
        repository: repository(),
        sender: pull_request.user,
        ...extra,
      };
    },

    commentEvent: (id: number) => {
      const comment = site.comment(id);
      return {
        action: comment.editor ? 'edited' : 'created',
        comment: commentShape(site, comment),
        issue: issueShape(site, found(site.findIssue(comment.number))),
        repository: repository(),
        sender: comment.editor ?? comment.user,
      };
    },

    /** Also makes the queue's branch and its merge commit. */
    mergeGroupEvent: (number: number) => {
      const { base, head, user } = shapeOf(number);
      const branch = `gh-readonly-queue/${base.ref}/pr-${number}-${base.sha}`;
      const { repository: git } = site.history;
      git.git('checkout', '--quiet', '-B', branch, base.sha);
      git.git(
        'merge',
        '--quiet',
        '--no-ff',
        '--message',
        `Merge pull request #${number}`,
        head.sha,
      );
      return {
        action: 'checks_requested',
        merge_group: {
          head_sha: site.history.tip(branch),
          head_ref: `refs/heads/${branch}`,
          base_sha: base.sha,
          base_ref: `refs/heads/${base.ref}`,
        },
        repository: repository(),
        sender: user,
      };
    },

    /** `event` started the signal: `pull_request_review_comment` for a reply in a thread. */
    workflowRunEvent: (number: number, event = 'pull_request') => {
      const { id, head, base, user } = shapeOf(number);
      return {
        action: 'completed',
        workflow_run: {
          id: site.nextId(),
          event,
          conclusion: 'success',
          head_sha: head.sha,
          head_branch: head.ref,
          head_repository: head.repo,
          actor: user,
          // GitHub leaves this empty for a fork's pull request.
          pull_requests: head.repo.fork ? [] : [{ id, number, head, base }],
        },
        repository: repository(),
        sender: user,
      };
    },
  };
}
