import { listOf } from '../../core/wording.js';
import { sweptWorkflow } from '../../gate/events/route.js';
import { failed, okUnless, skipped, warning, type Outcome } from './check.js';
import { runsOn, sweepsOf, whereIs, type Gate } from './gates.js';
import { lacking } from './job-rules.js';
import type { Workflow } from './workflow.js';

const TO_SWEEP = { actions: 'write', contents: 'read', 'pull-requests': 'read', statuses: 'read' };

function targetProblems(sweep: Gate, gates: Gate[]): Outcome[] {
  // A called workflow starts its caller, which is checked where it is.
  if (runsOn(sweep.workflow, 'workflow_call')) return [];
  const path = sweptWorkflow(sweep.workflow.path);
  if (gates.some(({ workflow }) => workflow.path === path && runsOn(workflow, 'workflow_dispatch')))
    return [];
  return [
    failed(
      `${whereIs(sweep)} starts ${path}, which does not review on workflow_dispatch.`,
      'Add that event with the input `pull-request`. A sweep in NAME-sweep.yml starts NAME.yml, and any other its own workflow.',
    ),
  ];
}

function jobProblems(sweep: Gate, gates: Gate[]): Outcome[] {
  const missing = lacking(TO_SWEEP, sweep.job.permissions);
  const place = whereIs(sweep);
  const found: Outcome[] = [];
  if (missing.length > 0)
    found.push(
      failed(`${place} lacks permissions.`, `Add ${listOf(missing)} to the job's \`permissions\`.`),
    );
  const modes = gates.map(({ step }) => step.inputs.mode);
  if (!modes.includes(sweep.step.inputs.mode))
    found.push(
      warning(
        `${place} has another \`mode\` than the review, so it misjudges advisory passes.`,
        'Give both the same.',
      ),
    );
  return found;
}

/** A set-up without a sweep gates just as well, so that is no warning. */
export function checkSweeps(gates: Gate[], workflows: Workflow[]): Outcome[] {
  if (gates.length === 0) return [skipped('There is no workflow to check.')];
  const sweeps = sweepsOf(workflows);
  const callers = gates.filter(({ job, workflow }) => job.calls && runsOn(workflow, 'schedule'));
  if (sweeps.length + callers.length === 0)
    return [skipped('There is no sweep to wake pull requests after an outage. See docs/sweep.md.')];
  return okUnless(
    [
      ...sweeps.flatMap((sweep) => jobProblems(sweep, gates)),
      ...[...sweeps, ...callers].flatMap((sweep) => targetProblems(sweep, gates)),
    ],
    'A sweep can start the reviews that are missing.',
  );
}
