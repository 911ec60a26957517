import type { Verdict } from '../../src/core/verdict/result.js';
import type { WorkflowEvent } from '../../src/gate/events/route.js';
import type { ModelCall } from '../model/call.js';
import * as reply from '../model/replies.js';
import type { RewindableSite } from './site.js';

const PATH = 'src/total.js';
const DEFECT = 'return price - discount;';
const SOUND = 'return Math.max(0, price - discount);';
const total = (line: string) => ({
  [PATH]: `export function total(price, discount) {\n  ${line}\n}\n`,
});

/** Stands only in the linked issue, so a prompt that has it shows that the issue was read. */
export const ASKED = 'Subtract the discount from the total.';
/** Stands only in the policy. With the defaults, the defect would pass. */
const POLICY = { '.github/quorum.yml': 'request-changes-at: medium\n' };

export interface Story {
  name: string;
  verdict: Verdict;
  /** The status of each finding at the end. */
  findings: string[];
  /** It rests on a look-up. When that fails, its finding is open and gates. */
  looksUp?: true;
  /** How many answers a run with no fault posts, if any. */
  replies?: number;
  /** Sets the scene, with `run` for earlier reviews, and gives the event of the run under test. */
  prepare: (
    github: RewindableSite,
    run: (event: WorkflowEvent) => Promise<unknown>,
  ) => WorkflowEvent | Promise<WorkflowEvent>;
}

/** The pull request's number: its issue has the first. */
export const NUMBER = 2;

const eventOf = (name: string, actor: string, payload: WorkflowEvent['payload']) => ({
  name,
  actor,
  payload,
  pullRequest: null,
});

const pushed = (github: RewindableSite, action: string, number = NUMBER): WorkflowEvent =>
  eventOf('pull_request_target', 'author', github.pullRequestEvent(number, action));

function open(github: RewindableSite, line: string): WorkflowEvent {
  github.repository.commit({ ...POLICY, ...total('return price;') }, 'Start the project');
  const issue = github.openIssue({ title: 'Discounts', body: ASKED });
  github.push('topic', total(line));
  const body = `Tidies up how the total is worked out.\n\nCloses #${issue}`;
  github.openPullRequest({ title: 'Apply discounts to the total', body, head: 'topic' });
  return pushed(github, 'opened');
}

export const STORIES: Story[] = [
  {
    name: 'finding',
    verdict: 'CHANGES_REQUESTED',
    findings: ['open'],
    prepare: (github) => open(github, DEFECT),
  },
  { name: 'clean', verdict: 'APPROVED', findings: [], prepare: (github) => open(github, SOUND) },
  {
    name: 'fix',
    verdict: 'APPROVED',
    findings: ['fixed'],
    async prepare(github, run) {
      await run(open(github, DEFECT));
      github.push('topic', total(SOUND));
      return pushed(github, 'synchronize');
    },
  },
  {
    name: 'waiver',
    verdict: 'APPROVED',
    findings: ['waived'],
    replies: 1,
    async prepare(github, run) {
      await run(open(github, DEFECT));
      const id = github.comment(NUMBER, 'maintainer', '/quorum waive Q1 The caller bounds it.');
      return eventOf('issue_comment', 'maintainer', github.commentEvent(id));
    },
  },
  {
    name: 'backport',
    verdict: 'APPROVED',
    findings: ['waived'],
    looksUp: true,
    async prepare(github, run) {
      open(github, DEFECT);
      github.repository.git('branch', 'stable', 'main');
      github.push('first', total(DEFECT), { message: 'The original' });
      const { title, body } = github.site.pullRequest(NUMBER);
      const first = github.openPullRequest({ title, body, head: 'first' });
      await run(pushed(github, 'opened', first));
      const id = github.comment(first, 'maintainer', '/quorum waive Q1 The caller bounds it.');
      await run(eventOf('issue_comment', 'maintainer', github.commentEvent(id)));
      const message = `Port\n\n(cherry picked from commit ${github.merge(first)})`;
      github.push('topic', total(DEFECT), { from: 'stable', force: true, message });
      github.editPullRequest(NUMBER, { base: 'stable' });
      return pushed(github, 'opened');
    },
  },
  {
    name: 'revert',
    verdict: 'APPROVED',
    findings: ['open'],
    looksUp: true,
    prepare(github) {
      open(github, DEFECT);
      github.protect('stable');
      github.push('stable', total(DEFECT));
      const message = `This reverts commit ${github.push('stable', total('return 0;'))}.`;
      github.push('topic', total(DEFECT), { from: 'stable', force: true, message });
      github.editPullRequest(NUMBER, { base: 'stable' });
      return pushed(github, 'opened');
    },
  },
  {
    name: 'thread',
    verdict: 'CHANGES_REQUESTED',
    findings: ['open'],
    replies: 1,
    async prepare(github, run) {
      await run(open(github, DEFECT));
      github.reply(github.site.reviewComments[0]?.id ?? 0, 'author', 'The caller bounds it.');
      const payload = github.workflowRunEvent(NUMBER, 'pull_request_review_comment');
      return eventOf('workflow_run', 'author', payload);
    },
  },
];

/** Reports the defect where it is shown, and calls it fixed once the sound line is. */
export function honestReply(call: ModelCall): reply.Reply {
  if (call.role === 'answer') return reply.answer('argument');
  if (call.role !== 'code') return reply.defaultReply(call);
  const fixed = call.shared.includes(SOUND);
  return reply.review({
    findings: fixed ? [] : [{ path: PATH, line: 2, quote: DEFECT, severity: 'medium' }],
    requirements: call.roleBlock.includes('## Requirements mandate') ? [{}] : [],
    rechecks: reply
      .findingsToRecheck(call)
      .map(({ recheck }) => ({ id: recheck, fixed, path: PATH, quote: SOUND })),
  });
}
