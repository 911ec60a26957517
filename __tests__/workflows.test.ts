import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from '@jest/globals';
import { parse } from 'yaml';

const read = (path) => parse(readFileSync(path, 'utf8'));
const OWN = '.github/workflows/quorum.yml';
const REQUESTS = ['issue_comment', 'workflow_dispatch'];
const EVENTS = {
  [OWN]: ['pull_request_target', ...REQUESTS],
  'workflows/private.yml': ['pull_request_target', ...REQUESTS],
  'workflows/public.yml': ['pull_request_target', ...REQUESTS],
  'workflows/app.yml': ['pull_request_target', ...REQUESTS],
  'workflows/public-relay.yml': ['workflow_run', ...REQUESTS],
  'workflows/public-signal.yml': ['pull_request'],
  'workflows/reply.yml': ['workflow_run'],
  'workflows/app-reply.yml': ['workflow_run'],
  'workflows/reply-signal.yml': ['pull_request_review_comment'],
  'workflows/sweep.yml': ['schedule', 'workflow_dispatch'],
  'workflows/reusable.yml': ['workflow_call'],
  'workflows/caller.yml': ['pull_request_target', ...REQUESTS, 'schedule'],
  'workflows/merge-queue.yml': ['merge_group'],
  'workflows/app-merge-queue.yml': ['workflow_run'],
  'workflows/app-merge-queue-signal.yml': ['merge_group'],
};
const TYPES = [
  'opened',
  'synchronize',
  'reopened',
  'edited',
  'ready_for_review',
  'converted_to_draft',
  'closed',
];
const TO_REVIEW = {
  contents: 'read',
  issues: 'read',
  'pull-requests': 'write',
  statuses: 'write',
  checks: 'write',
};
const TO_QUEUE = { 'pull-requests': 'read', statuses: 'write' };

const TO_SWEEP = { actions: 'write', contents: 'read', 'pull-requests': 'read', statuses: 'read' };

const quorumStep = ({ steps = [] }) =>
  steps.find(({ uses }) => ['OWNER/quorum@v1', './'].includes(uses));

/** What the job's token may do, and the App's if it has one. */
function permissionsOf({ permissions, steps }) {
  const asked = Object.entries(steps.find(({ id }) => id === 'app')?.with ?? {})
    .filter(([name]) => name.startsWith('permission-'))
    .map(([name, level]) => [name.replace('permission-', ''), level]);
  return { ...permissions, ...Object.fromEntries(asked) };
}

it('checks and documents every workflow that is offered', () => {
  const offered = readdirSync('workflows').map((name) => `workflows/${name}`);
  expect([OWN, ...offered].sort()).toEqual(Object.keys(EVENTS).sort());
  const docs = ['setup', 'organisations'].map((page) => readFileSync(`docs/${page}.md`)).join();
  expect(offered.filter((path) => !docs.includes(path))).toEqual([]);
});

it.each([
  ['public-relay', 'public-signal'],
  ['reply', 'reply-signal'],
  ['app-reply', 'reply-signal'],
  ['app-merge-queue', 'app-merge-queue-signal'],
])('starts %s from %s, which holds nothing', (relay, signal) => {
  const { name, jobs } = read(`workflows/${signal}.yml`);
  expect(read(`workflows/${relay}.yml`).on.workflow_run.workflows).toEqual([name]);
  expect(JSON.stringify(jobs)).not.toMatch(/secrets|permissions|uses/);
});

it.each([...Object.keys(EVENTS), 'examples/backtest.yml'])(
  "pins GitHub's actions in %s",
  (path) => {
    expect(readFileSync(path, 'utf8')).not.toMatch(/uses: actions\/[\w-]+@(?![\da-f]{40} # v)/);
  },
);

it('has the caller give the reusable workflow all that it asks for, and no more', () => {
  const called = read('workflows/reusable.yml');
  const caller = read('workflows/caller.yml').jobs.quorum;
  expect(caller.permissions).toEqual({ ...TO_SWEEP, ...TO_REVIEW });
  expect(Object.keys(caller.secrets)).toEqual(Object.keys(called.on.workflow_call.secrets));
  expect(caller.concurrency).toBeUndefined();
  // Replies run in a workflow of their own, and take turns with these runs.
  expect(called.jobs.review.concurrency).toEqual(
    read('workflows/private.yml').jobs.review.concurrency,
  );
});

describe.each(Object.entries(EVENTS))('%s', (path, events) => {
  const { on, permissions, jobs } = read(path);
  const gates = Object.values(jobs).filter(quorumStep);
  const reviews = events.includes('issue_comment') && !path.includes('caller');

  it('runs on its events, unfiltered, and grants nothing by default', () => {
    expect(Object.keys(on)).toEqual(events);
    expect(on.pull_request_target ?? on.pull_request ?? { types: TYPES }).toEqual({ types: TYPES });
    expect(permissions).toEqual({});
    expect(gates.length > 0).toBe(!/signal|caller/.test(path));
  });

  for (const job of gates) {
    it('gives Quorum declared inputs, and the least that it needs', () => {
      const given = quorumStep(job).with;
      expect(Object.keys(read('action.yml').inputs)).toEqual(
        expect.arrayContaining(Object.keys(given)),
      );
      expect(given).toMatchObject({ 'fail-job': false, mode: '${{ vars.QUORUM_MODE }}' });
      const needs = job === jobs.sweep ? TO_SWEEP : path.includes('queue') ? TO_QUEUE : TO_REVIEW;
      expect('anthropic-api-key' in given).toBe(needs === TO_REVIEW);
      expect(JSON.stringify(job).includes('secrets.') && needs === TO_SWEEP).toBe(false);
      expect(permissionsOf(job)).toEqual(needs);
    });
  }
  if (!reviews) return;

  it("queues every run in its pull request's one group", () => {
    for (const { concurrency } of gates) {
      expect(concurrency).toEqual({
        group: expect.stringMatching(/^quorum-\$\{\{ [^}]*number[^}]* \}\}$/),
        queue: 'max',
      });
    }
    const groups = gates.map(({ concurrency }) => concurrency.group).join();
    expect(groups).toMatch(/(pull_request|matrix)\.number.*issue\.number.*inputs\.pull-request/);
  });

  it('starts a runner for a comment only if it mentions the command', () => {
    expect(on.issue_comment).toEqual({ types: ['created'] });
    expect(Object.values(jobs).filter((job) => !job.if)).toEqual([]);
    expect(gates.at(-1).if).toContain("contains(github.event.comment.body, '/quorum')");
  });
});
