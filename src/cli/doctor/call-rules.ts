// The caller's side of a reusable workflow: what it must grant, pass on and leave alone.
import { listOf } from '../../core/wording.js';
import { isActionPath, REUSABLE_WORKFLOW } from '../init/templates.js';
import { failed, okUnless, warning, type Outcome } from './check.js';
import { calledIn, runsOn, whereIs, type Gate } from './gates.js';
import { lacking, TO_QUEUE, TO_REVIEW } from './job-rules.js';
import type { Workflow } from './workflow.js';

function pathProblems(gate: Gate, workflows: Workflow[]): Outcome[] {
  const { calls } = gate.job;
  const isThere = calls.startsWith('./')
    ? calledIn(workflows, gate.job) !== undefined
    : isActionPath(calls) && !calls.startsWith('OWNER/');
  if (isThere) return [];
  return [
    failed(
      `${whereIs(gate)} calls "${calls}", which names no version of a workflow.`,
      `Put its path there as owner/name/${REUSABLE_WORKFLOW}@ref.`,
    ),
  ];
}

function callProblems(gate: Gate, workflows: Workflow[]): Outcome[] {
  const { calls, permissions, concurrency, given } = gate.job;
  const place = whereIs(gate);
  const found = pathProblems(gate, workflows);
  // What a workflow of someone's own asks for is a guess: it may use an App, or a cloud.
  const isOffered = calls.includes(`/${REUSABLE_WORKFLOW}`);
  const report = isOffered ? failed : warning;

  const wanted = gate.isForQueue ? TO_QUEUE : TO_REVIEW;
  const missing = lacking({ ...(isOffered && { actions: 'write' }), ...wanted }, permissions);
  if (missing.length > 0)
    found.push(
      report(
        `${place} lacks permissions, and a called workflow cannot add any.`,
        `Add ${listOf(missing)} to the job's \`permissions\`.`,
      ),
    );
  if (gate.isForQueue) return found;
  if (given.secrets.length === 0)
    found.push(
      warning(
        `${place} passes on no secret.`,
        'Unless the called workflow signs in with OIDC, add `ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}` to its `secrets`.',
      ),
    );
  if (runsOn(gate.workflow, 'workflow_dispatch') && !given.inputs['pull-request'])
    found.push(
      report(
        `${place} passes on no pull request for workflow_dispatch.`,
        'Add `pull-request: ${{ inputs.pull-request }}` to its `with`.',
      ),
    );
  if (concurrency)
    found.push(
      (concurrency.cancels ? failed : report)(
        `${place} has a \`concurrency\`, which can cancel or block the called workflow's runs.`,
        'Remove it, and leave it to the called workflow that runs take turns.',
      ),
    );
  return found;
}

export function checkCalls(gates: Gate[], workflows: Workflow[]): Outcome[] {
  const callers = gates.filter(({ job }) => job.calls !== '');
  return okUnless(
    callers.flatMap((gate) => callProblems(gate, workflows)),
    `The call of ${listOf(callers.map(({ job }) => job.calls))} gives what Quorum needs.`,
  );
}
