import type { Sample } from './sample.js';

export interface Step {
  /** The folder under fixtures/ that holds its stored replies. */
  name: string;
  title: string;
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

/** The pull request's story. The Action runs once after each step. */
export const STEPS: readonly Step[] = [OPENED];
