import type { Policy } from '../../core/policy.js';
import { listOf, count } from '../../core/wording.js';
import { failed, okUnless, skipped, warning, type Outcome } from './check.js';
import { appStepOf, whereIs, runsOn, usesOwnToken, type Gate } from './gates.js';
import type { WorkflowJob, Step } from './workflow.js';

export const TO_QUEUE = { 'pull-requests': 'read', statuses: 'write' };
export const TO_REVIEW = {
  contents: 'read',
  issues: 'read',
  'pull-requests': 'write',
  statuses: 'write',
  checks: 'write',
};

/** What is not granted, as a `permissions` block spells it. */
export function lacking(
  wanted: Record<string, string>,
  granted: WorkflowJob['permissions'],
  prefix = '',
): string[] {
  if (granted === 'write-all') return [];
  return Object.entries(wanted)
    .filter(([scope, level]) => {
      const given = typeof granted === 'string' ? 'read' : granted?.[prefix + scope];
      return given !== 'write' && given !== level;
    })
    .map(([scope, level]) => `\`${prefix}${scope}: ${level}\``);
}

function permissionProblems(gate: Gate): Outcome[] {
  const app = appStepOf(gate);
  const isListed = Object.keys(app?.inputs ?? {}).some((name) => name.startsWith('permission-'));
  if (!usesOwnToken(gate) && !isListed)
    return [skipped(`${whereIs(gate)} gives Quorum a token whose permissions it does not list.`)];
  const granted = app?.inputs ?? gate.job.permissions ?? {};
  if (granted === 'write-all')
    return [
      warning(
        `${whereIs(gate)} may write everything.`,
        'List only the permissions that `quorum init` writes.',
      ),
    ];
  const missing = lacking(
    gate.isForQueue ? TO_QUEUE : TO_REVIEW,
    granted,
    app ? 'permission-' : '',
  );
  if (missing.length === 0) return [];
  const where = app ? `the inputs of the step "${app.id}"` : "the job's `permissions`";
  return [failed(`${whereIs(gate)} lacks permissions.`, `Add ${listOf(missing)} to ${where}.`)];
}

export const checkPermissions = (gates: Gate[]): Outcome[] =>
  okUnless(gates.flatMap(permissionProblems), 'The token may do all that Quorum needs.');

const GROUP =
  'quorum-${{ github.event.pull_request.number || github.event.issue.number || inputs.pull-request }}';
/** Where each event holds the pull request's number. */
const NUMBER_OF = {
  pull_request_target: /(pull_request|event)\.number/,
  pull_request: /(pull_request|event)\.number/,
  issue_comment: /issue\.number/,
  workflow_dispatch: /inputs[.[]/,
};
/** What differs between runs of one pull request, unless it is only a fall-back after `||`. */
const PER_RUN = /(\{\{|,)\s*github\.(run_id|run_number|event_name|sha|ref)\b|head[._]sha/;

function concurrencyProblems(gate: Gate, gates: Gate[], isEnterpriseServer: boolean): Outcome[] {
  const { concurrency } = gate.job;
  const place = whereIs(gate);
  const setGroup = `Set the job's \`concurrency\` to \`group: ${GROUP}\`.`;
  if (!concurrency) return [failed(`${place} lets runs of one pull request race.`, setGroup)];
  // The jobs of one workflow may share its events out among them.
  const groups = gates
    .filter(({ workflow }) => workflow === gate.workflow)
    .map(({ job }) => job.concurrency?.group)
    .join();
  const isPerPullRequest = Object.entries(NUMBER_OF).every(
    ([event, number]) => !runsOn(gate.workflow, event) || number.test(groups),
  );
  const found: Outcome[] = [];
  if (!isPerPullRequest || PER_RUN.test(concurrency.group))
    found.push(failed(`${place} does not have one group for each pull request.`, setGroup));
  if (concurrency.cancels)
    found.push(
      failed(`${place} lets a later run cancel a review.`, 'Remove `cancel-in-progress`.'),
    );
  if (concurrency.queues && isEnterpriseServer)
    found.push(
      failed(`${place} uses \`queue\`, which Enterprise Server lacks.`, 'Remove `queue: max`.'),
    );
  if (!concurrency.queues && !isEnterpriseServer)
    found.push(
      warning(`${place} keeps only one waiting run.`, 'Add `queue: max` to its `concurrency`.'),
    );
  return found;
}

export function checkConcurrency(gates: Gate[], isEnterpriseServer: boolean): Outcome[] {
  const reviews = gates.filter(({ isForQueue }) => !isForQueue);
  if (reviews.length === 0) return [skipped('No job reviews pull requests.')];
  return okUnless(
    reviews.flatMap((gate) => concurrencyProblems(gate, reviews, isEnterpriseServer)),
    'The runs of one pull request take turns.',
  );
}

const THEIR_CODE = /\bhead[._](sha|ref|repo|branch|commit)|\bpull\/|merge_commit_sha/i;

function checksOutPullRequest({ uses, inputs, run }: Step, isDefault: boolean): boolean {
  if (/^actions\/checkout@/i.test(uses))
    return inputs.ref === undefined && inputs.repository === undefined
      ? isDefault
      : THEIR_CODE.test(`${inputs.ref ?? ''} ${inputs.repository ?? ''}`);
  const gitLines = run.match(/\bgit\s.*\b(checkout|switch|fetch|pull|clone)\b.*/g) ?? [];
  return /\bgh pr checkout\b/.test(run) || gitLines.some((line) => THEIR_CODE.test(line));
}

export function checkCheckout(gates: Gate[]): Outcome[] {
  const found = [...new Set(gates.map(({ workflow }) => workflow))].flatMap((workflow) => {
    // On pull_request, a plain checkout is the pull request's, and only Quorum's job is our concern.
    const isOrdinary = workflow.triggers.every(({ event }) => /^(pull_request|push)$/.test(event));
    const isDefault = runsOn(workflow, 'pull_request');
    return workflow.jobs
      .filter((job) => !isOrdinary || gates.some((gate) => gate.job === job))
      .filter(({ steps }) => steps.some((step) => checksOutPullRequest(step, isDefault)))
      .map(({ id }) =>
        failed(
          `${workflow.path}, job "${id}" checks out the pull request's code within reach of secrets.`,
          'Remove that step. Quorum needs no checkout.',
        ),
      );
  });
  return okUnless(found, "No step is seen to check out the pull request's code.");
}

/** A job that ends first cancels a review that still had time. */
export function checkTimeLimit(reviews: Gate[], policy: Policy | null): Outcome[] {
  if (reviews.length === 0) return [skipped('No job reviews pull requests.')];
  if (policy === null) return [skipped('The policy sets the limit, and it is invalid.')];
  const { timeoutMinutes } = policy.limits;
  const found = reviews.flatMap((gate) => {
    if (gate.job.calls) return skipped(`${whereIs(gate)} leaves the limit to the called workflow.`);
    const ofJob = gate.job.timeoutMinutes;
    if (ofJob === null) return skipped(`${whereIs(gate)} gives its limit as no plain number.`);
    if (ofJob > timeoutMinutes) return [];
    return failed(
      `${whereIs(gate)} ends after ${count(ofJob, 'minute')}, and a review may take ${timeoutMinutes}.`,
      `Set the job's \`timeout-minutes\` to ${Math.ceil(timeoutMinutes) + 5}, or lower the policy's.`,
    );
  });
  return okUnless(found, 'The job outlasts the longest review.');
}
