import type { Files } from '../scratch-repository.js';
import { BRANCH, filesIn, type Sample } from './sample.js';

export interface Step {
  /** The folder under fixtures/ that holds its stored replies. */
  name: string;
  title: string;
  /** A live model may not raise the finding that a step needs. */
  isPossible?: (sample: Sample) => boolean;
  /** Does what a person would do, and gives the event that follows. */
  perform: (sample: Sample) => { eventName: string; payload: object };
}

export const OPENED: Step = {
  name: 'opened',
  title: 'The author opens "Add partial refunds", which closes an issue',
  perform: ({ github, number }) => ({
    eventName: 'pull_request_target',
    payload: github.pullRequestEvent(number),
  }),
};

function push(sample: Sample, files: Files, force = false) {
  const { github, number, head: before } = sample;
  sample.head = github.push(BRANCH, files, { force });
  return {
    eventName: 'pull_request_target',
    payload: github.pullRequestEvent(number, 'synchronize', { before, after: sample.head }),
  };
}

const FIXED: Step = {
  name: 'fixed',
  title: 'The author pushes a fix for the rounding, and leaves the other defect',
  perform: (sample) => push(sample, filesIn('fixed/files')),
};

const REBASED: Step = {
  name: 'rebased',
  title: 'The base moves on, and the author rebases',
  perform: (sample) => {
    sample.github.push('main', filesIn('rebased/main'));
    return push(sample, { ...filesIn('opened/files'), ...filesIn('fixed/files') }, true);
  },
};

const threadOnKey = ({ github, number }: Sample) =>
  github.reviewComments(number).find(({ path }) => path === 'shop/payments.py');

const ARGUED: Step = {
  name: 'argued',
  title: 'The author argues with the finding that is left, in its thread',
  isPossible: (sample) => threadOnKey(sample) !== undefined,
  perform: (sample) => {
    const { github, number } = sample;
    const argument =
      'This cannot happen: each refund gets its own row, so its key is different too.';
    github.reply(threadOnKey(sample)?.id ?? 0, 'author', argument);
    return {
      eventName: 'workflow_run',
      payload: github.workflowRunEvent(number, 'pull_request_review_comment'),
    };
  },
};

/** The pull request's story. The Action runs once after each step. */
export const STEPS: readonly Step[] = [OPENED, FIXED, REBASED, ARGUED];
