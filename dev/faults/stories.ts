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

const pushed = (github: RewindableSite, action: string): WorkflowEvent =>
  eventOf('pull_request_target', 'author', github.pullRequestEvent(NUMBER, action));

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
    async prepare(github, run) {
      await run(open(github, DEFECT));
      const id = github.comment(NUMBER, 'maintainer', '/quorum waive Q1 The caller bounds it.');
      return eventOf('issue_comment', 'maintainer', github.commentEvent(id));
    },
  },
];

/** Reports the defect where it is shown, and calls it fixed once the sound line is. */
export function honestReply(call: ModelCall): reply.Reply {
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
