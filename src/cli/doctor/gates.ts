import { isInitsFile } from '../init/templates.js';
import type { Job, Step, WorkflowTrigger, Workflow } from './workflow.js';

/** A step that runs Quorum. */
export interface Gate {
  workflow: Workflow;
  job: Job;
  step: Step;
  /** The workflow's own, and those of the workflows that start it through `workflow_run`. */
  triggers: WorkflowTrigger[];
  /** It only carries verdicts over to a merge queue. */
  isForQueue: boolean;
}

/** A copy of the Action may have any name, so its own input marks it too. */
const runsQuorum = ({ uses, inputs }: Step): boolean =>
  /^[^/]+\/[^@]*quorum/i.test(uses) ||
  (uses !== '' && 'fail-job' in inputs) ||
  ('anthropic-api-key' in inputs && (uses === './' || 'pull-request' in inputs));

export const whereIs = ({ workflow, job }: Gate): string => `${workflow.path}, job "${job.id}"`;

export const isExpression = (value: string): boolean => value.includes('${{');

/** An input's value, if it is set and the file alone says what it is. */
export function literalInput(gate: Gate | undefined, name: string): string | undefined {
  const value = gate?.step.inputs[name]?.trim();
  return value && !isExpression(value) ? value : undefined;
}

export const runsOn = ({ triggers }: { triggers: WorkflowTrigger[] }, event: string): boolean =>
  triggers.some((trigger) => trigger.event === event);

/** The step that makes the App's token, when Quorum is given one. */
export function appStepOf({ job, step }: Gate): Step | undefined {
  const id = /steps\.([\w-]+)\.outputs\.token/.exec(step.inputs['github-token'] ?? '')?.[1];
  return job.steps.find((each) => each.id === id);
}

export const usesOwnToken = ({ step }: Gate): boolean =>
  /github\.token|secrets\.GITHUB_TOKEN/i.test(step.inputs['github-token'] ?? 'github.token');

export function gatesOf(workflows: Workflow[]): Gate[] {
  return workflows.flatMap((workflow) => {
    const signals = workflow.triggers.flatMap(({ filters }) => filters.workflows ?? []);
    const triggers = [workflow, ...workflows.filter(({ name }) => signals.includes(name))].flatMap(
      (each) => each.triggers,
    );
    const isForQueue = triggers.every(({ event }) => /^(merge_group|workflow_run)$/.test(event));
    return workflow.jobs.flatMap((job) =>
      job.steps.filter(runsQuorum).map((step) => ({ workflow, job, step, triggers, isForQueue })),
    );
  });
}

/** Whether `quorum init` can write these anew. Beside any other workflow it would add a second. */
export const areInitsOwn = (gates: Gate[]): boolean =>
  gates.every(({ workflow, step }) => isInitsFile(workflow.path) && !step.uses.startsWith('./'));

/** The fix by hand, and the command too where it would work. It keeps the kind and the Action. */
export const orRewrite = (byHand: string, isInitsOwn: boolean, flags = '--force'): string =>
  isInitsOwn
    ? `${byHand}, or run \`quorum init ${flags}\`, which drops your edits to the workflows.`
    : `${byHand}.`;
