import { listOf } from '../../core/wording.js';
import { failed, okUnless, skipped, warning, type Outcome } from './check.js';
import { runsOn, areInitsOwn, orRewrite, type Gate } from './gates.js';
import type { WorkflowTrigger, Workflow } from './workflow.js';

export const REPLY = 'pull_request_review_comment';
const DEFAULT_TYPES = ['opened', 'synchronize', 'reopened'];
/** Without one of these, a status is missing or stale. */
const NEEDED_TYPES = [...DEFAULT_TYPES, 'edited', 'ready_for_review'];
const USEFUL_TYPES = ['converted_to_draft', 'closed'];

const triggersOf = (gates: Gate[]): WorkflowTrigger[] => [
  ...new Set(gates.flatMap(({ triggers }) => triggers)),
];
const isPullRequest = ({ event }: WorkflowTrigger): boolean =>
  /^pull_request(_target)?$/.test(event);

function typeProblems(trigger: WorkflowTrigger): Outcome[] {
  const { event, filters, path } = trigger;
  const lacks = (report: typeof failed, wanted: string[], given = filters.types ?? wanted) => {
    const missing = wanted.filter((type) => !given.includes(type));
    if (missing.length === 0) return [];
    const types = [...given, ...missing].join(', ');
    return [
      report(
        `${path} does not run on ${listOf(missing)}.`,
        `Set \`types: [${types}]\` under ${event}.`,
      ),
    ];
  };
  if (event === 'issue_comment' || event === REPLY) return lacks(failed, ['created']);
  if (event === 'workflow_run') return lacks(failed, ['completed']);
  if (!isPullRequest(trigger)) return [];
  const given = filters.types ?? DEFAULT_TYPES;
  const report = NEEDED_TYPES.every((type) => given.includes(type)) ? warning : failed;
  return lacks(report, [...NEEDED_TYPES, ...USEFUL_TYPES], given);
}

export function checkEvents(gates: Gate[], workflows: Workflow[]): Outcome[] {
  const triggers = triggersOf(gates);
  const found = triggers.flatMap(typeProblems);
  for (const { filters, path } of triggers)
    for (const signal of filters.workflows ?? [])
      if (!workflows.some(({ name }) => name === signal))
        found.push(
          failed(
            `${path} waits for the workflow "${signal}", which does not exist.`,
            orRewrite('Add it or correct the name', areInitsOwn(gates)),
          ),
        );
  if (runsOn({ triggers }, 'workflow_call') && !triggers.some(isPullRequest))
    return [...found, skipped('Quorum runs in a reusable workflow. Run doctor in its callers.')];

  if (!triggers.some(isPullRequest))
    found.push(
      failed(
        'No pull request starts Quorum.',
        orRewrite('Add pull_request_target to `on`', areInitsOwn(gates)),
      ),
    );
  if (!runsOn({ triggers }, 'issue_comment'))
    found.push(
      warning(
        'No comment starts Quorum, so a /quorum command waits for the next push.',
        'Add `issue_comment: {types: [created]}` to `on`.',
      ),
    );
  for (const workflow of new Set(gates.map((gate) => gate.workflow)))
    if (runsOn(workflow, 'pull_request'))
      found.push(
        warning(
          `${workflow.path} runs on pull_request: a pull request can edit it, and forks get no status.`,
          'Use pull_request_target.',
        ),
      );
  return okUnless(found, 'Pull requests and comments start Quorum.');
}

/** A review event runs the pull request's own workflow file, so it may only wake a trusted one. */
export function checkReplies(gates: Gate[], workflows: Workflow[]): Outcome[] {
  if (gates.length === 0) return [skipped('There is no workflow to check.')];
  const signals = triggersOf(gates).filter(({ event }) => event === REPLY);
  const add = areInitsOwn(gates)
    ? 'Run `quorum init`, which adds the two workflows for replies.'
    : 'Add reply.yml and reply-signal.yml from the workflows that Quorum offers.';
  if (signals.length === 0)
    return [warning('No reply in a thread starts Quorum, so it waits for the next run.', add)];
  const found = workflows
    .filter(({ path }) => signals.some((signal) => signal.path === path))
    .flatMap((workflow) => {
      if (gates.some((gate) => gate.workflow === workflow))
        return failed(
          `${workflow.path} runs Quorum on ${REPLY}, where a pull request can edit it.`,
          `Remove that event. ${add}`,
        );
      const holdsSomething =
        /\$\{\{[^}]*\bsecrets\b/.test(workflow.source) ||
        workflow.jobs.some(({ permissions }) => JSON.stringify(permissions) !== '{}');
      return holdsSomething
        ? warning(
            `${workflow.path} is only a signal, and has secrets or permissions.`,
            'Give it `permissions: {}` and no secret.',
          )
        : [];
    });
  return okUnless(found, 'A reply in a thread wakes a trusted run.');
}

export function checkFilters(gates: Gate[]): Outcome[] {
  const found = triggersOf(gates).flatMap(({ event, filters, path }) =>
    Object.keys(filters)
      .filter((key) => /^(paths|branches)(-ignore)?$/.test(key))
      .map((key) =>
        key.startsWith('paths')
          ? failed(
              `${path} filters ${event} by \`${key}\`. A pull request that starts no run gets no status and cannot merge.`,
              `Remove \`${key}\`, and list what needs no review under \`exclude\` in the policy.`,
            )
          : warning(
              `${path} filters ${event} by \`${key}\`. Other branches get no status.`,
              `Remove \`${key}\`, unless it lets through every run that a protected branch needs.`,
            ),
      ),
  );
  return okUnless(found, 'No path or branch filter holds a run back.');
}
