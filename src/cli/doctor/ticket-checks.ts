import type { Policy } from '../../core/policy.js';
import { listOf } from '../../core/wording.js';
import { TRACKER_NAMES, TRACKERS } from '../../intake/requirements/tickets.js';
import {
  accessInVariables,
  settingName,
  TrackerError,
  type TrackerAccess,
  type TrackerName,
} from '../../intake/requirements/tracker.js';
import { failed, named, ok, skipped, warning, type Check, type Outcome } from './check.js';
import { literalInput, whereIs, type Gate } from './gates.js';

const lacks = ({ step }: Gate, input: string): boolean => !step.inputs[input]?.trim();

function inputProblems(name: TrackerName, projects: string[], gates: Gate[]): Outcome[] {
  const { title, needs } = TRACKERS[name];
  return gates.flatMap((gate) => {
    const place = whereIs(gate);
    const token = needs.find((input) => !input.endsWith('-url')) ?? '';
    const missing = needs.filter((input) => lacks(gate, input)).map((input) => `\`${input}\``);
    if (literalInput(gate, token))
      return failed(`${place} holds \`${token}\` as plain text.`, 'Revoke it, and use a secret.');
    if (projects.length > 0 && missing.length > 0)
      return failed(`${place} cannot read ${title}'s tickets.`, `Add ${listOf(missing)}.`);
    // Our workflows name a secret for each tracker, which need not exist.
    const isOffered = gate.step.inputs[token]?.includes('secrets.QUORUM_');
    if (projects.length > 0 || lacks(gate, token) || isOffered) return [];
    return warning(
      `${place} has a token for ${title}, and the policy lists no project.`,
      `List the projects' keys under \`tickets.${name}\`.`,
    );
  });
}

/** A run without the file would take its requirements as dropped. */
function fileProblems(gates: Gate[]): Outcome[] {
  const without = gates.filter((gate) => lacks(gate, 'requirements-file'));
  if (without.length === gates.length) return [];
  return without.map((gate) =>
    failed(
      `${whereIs(gate)} reviews without the \`requirements-file\` that another job has.`,
      'Write and pass the file in every job that reviews.',
    ),
  );
}

async function connection(
  name: TrackerName,
  projects: string[],
  access: TrackerAccess,
): Promise<Outcome> {
  const { title, needs, connect } = TRACKERS[name];
  const unset = needs
    .filter((each) => !access.values[each])
    .map((each) => settingName(access, each));
  if (unset.length > 0) return skipped(`Set ${listOf(unset)} to check the connection to ${title}.`);
  try {
    const tracker = connect(access);
    const hidden: string[] = [];
    for (const project of projects) if (!(await tracker.sees(project))) hidden.push(project);
    if (hidden.length === 0) return ok(`${title} answers, and shows ${listOf(projects)}.`);
    return failed(
      `${title} answers, and does not show ${listOf(hidden)}.`,
      `Correct \`tickets.${name}\`, or give the token's account access.`,
    );
  } catch (error) {
    if (error instanceof TrackerError) return failed(error.problem, error.fix);
    throw error;
  }
}

/** The address comes from `env` alone: a workflow in a clone must not say where your token goes. */
export async function checkTickets(
  policy: Policy | null,
  env: NodeJS.ProcessEnv,
  gates: Gate[],
): Promise<Check[]> {
  if (policy === null) return [];
  // The inputs in a called workflow are checked where that is.
  const steps = gates.filter(({ job }) => job.calls === '');
  const outcomes = fileProblems(steps);
  for (const name of TRACKER_NAMES) {
    const projects = policy.tickets[name];
    outcomes.push(...inputProblems(name, projects, steps));
    if (projects.length > 0)
      outcomes.push(await connection(name, projects, accessInVariables(env)));
  }
  return named('tickets', outcomes);
}
