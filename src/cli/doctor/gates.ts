import { isInitsFile, MAIN_WORKFLOW } from '../init/templates.js';
import type { WorkflowJob, Step, WorkflowTrigger, Workflow } from './workflow.js';

/** A step that runs Quorum, or a job that calls a reusable workflow which does. */
export interface Gate {
  workflow: Workflow;
  job: WorkflowJob;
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

export const usesOwnToken = ({ job, step }: Gate): boolean =>
  job.calls === '' &&
  /github\.token|secrets\.GITHUB_TOKEN/i.test(step.inputs['github-token'] ?? 'github.token');

/** The inputs of which one at least says how to reach a model. */
export const MODEL_ACCESS =
  /^(anthropic-api-key|anthropic-base-url|anthropic-federation-rule-id|provider)$/;

/** The workflow of this repository that a job calls. */
export const calledIn = (workflows: Workflow[], { calls }: WorkflowJob): Workflow | undefined =>
  workflows.find(({ path }) => calls === `./${path}`);

/** Another repository's workflow is not read, so it goes by the names. */
function callsQuorum(workflows: Workflow[], workflow: Workflow, job: WorkflowJob): boolean {
  const local = calledIn(workflows, job);
  if (local) return local.jobs.some(({ steps }) => steps.some(runsQuorum));
  if (job.calls === '') return false;
  return (
    /\/[^@]*quorum/i.test(job.calls) ||
    /quorum/i.test(job.id) ||
    (workflow.path === MAIN_WORKFLOW && workflow.jobs.length === 1)
  );
}

/** Stands for the step in the called workflow, which takes its mode as the one that we offer does. */
const callOf = ({ calls }: WorkflowJob): Step => ({
  id: '',
  uses: calls,
  run: '',
  inputs: { mode: '${{ vars.QUORUM_MODE }}' },
});

function isSweep({ workflow, job, step }: Gate): boolean {
  const isToReview = Object.keys(step.inputs).some(
    (name) => name === 'pull-request' || MODEL_ACCESS.test(name),
  );
  const maySweep = job.id === 'sweep' || runsOn(workflow, 'schedule');
  return job.calls === '' && maySweep && !isToReview;
}

export const gatesOf = (workflows: Workflow[]): Gate[] =>
  usesOf(workflows).filter((use) => !isSweep(use));

/** The steps that only start other runs. */
export const sweepsOf = (workflows: Workflow[]): Gate[] => usesOf(workflows).filter(isSweep);

function usesOf(workflows: Workflow[]): Gate[] {
  return workflows.flatMap((workflow) => {
    const signals = workflow.triggers.flatMap(({ filters }) => filters.workflows ?? []);
    const triggers = [workflow, ...workflows.filter(({ name }) => signals.includes(name))].flatMap(
      (each) => each.triggers,
    );
    const isForQueue = triggers.every(({ event }) => /^(merge_group|workflow_run)$/.test(event));
    return workflow.jobs.flatMap((job) => {
      const isCall = callsQuorum(workflows, workflow, job);
      const steps = isCall ? [callOf(job)] : job.steps.filter(runsQuorum);
      return steps.map((step) => ({ workflow, job, step, triggers, isForQueue }));
    });
  });
}

/** Whether `quorum init` can write these anew. Beside any other workflow it would add a second. */
export const areInitsOwn = (gates: Gate[]): boolean =>
  gates.every(
    ({ workflow, job, step }) =>
      isInitsFile(workflow.path) && job.calls === '' && !step.uses.startsWith('./'),
  );

/** The fix by hand, and the command too where it would work. It keeps the kind and the Action. */
export const orRewrite = (byHand: string, isInitsOwn: boolean, flags = '--force'): string =>
  isInitsOwn
    ? `${byHand}, or run \`quorum init ${flags}\`, which drops your edits to the workflows.`
    : `${byHand}.`;
