import type { Tree } from '../../core/change/tree.js';
import { describeProblem, type Policy } from '../../core/policy.js';
import { listOf } from '../../core/wording.js';
import { openLocal } from '../../git/local/local.js';
import { idlePatternsIn } from '../../intake/policy/file.js';
import { readRules } from '../../intake/rules.js';
import { readHome } from '../init/remote.js';
import {
  PLACEHOLDER,
  schemaUrlOf,
  isInitsFile,
  MAIN_WORKFLOW,
  WORKFLOWS,
} from '../init/templates.js';
import { openParent } from '../policy/local.js';
import { checkCalls } from './call-rules.js';
import {
  failed,
  named,
  ok,
  warning,
  okUnless,
  skipped,
  type Check,
  type Outcome,
} from './check.js';
import { literalInput, gatesOf, orRewrite, runsOn, sweepsOf, type Gate } from './gates.js';
import { checkGitHub } from './github-checks.js';
import { checkCheckout, checkConcurrency, checkPermissions, checkTimeLimit } from './job-rules.js';
import { checkModels } from './model-checks.js';
import { checkAction, checkInputs, declaredInputs } from './step-rules.js';
import { checkTickets } from './ticket-checks.js';
import { checkSweeps } from './sweep-rules.js';
import { checkEvents, checkFilters, checkReplies, REPLY } from './trigger-rules.js';
import { readWorkflows, type Workflows } from './workflow.js';

const IN_CALLED = skipped('That is up to the called workflow. Run doctor in its repository.');

/** Also gives the policy that a run of `gate` would have, or null when it is invalid. */
async function checkPolicy(
  tree: Tree,
  gate: Gate | undefined,
): Promise<{ checks: Check[]; inForce: Policy | null }> {
  const literal = (name: string) => literalInput(gate, name);
  const {
    policy: inForce,
    problems,
    notes = [],
  } = await readRules(tree, {
    policyPath: literal('config-path'),
    models: {
      review: literal('model'),
      triage: literal('triage-model'),
      fallback: literal('fallback-model'),
    },
    openParent,
  });
  if (problems.length > 0) {
    const failures = problems.map((problem) =>
      failed(describeProblem({ ...problem, message: 'the policy is invalid.' }), problem.message),
    );
    return { checks: named('policy', failures), inForce: null };
  }

  const { path } = inForce;
  const text = await tree.read(path);
  const outcome = text?.includes(schemaUrlOf(PLACEHOLDER))
    ? warning(
        `${path} is valid, but its schema's address holds the placeholder.`,
        "Put the Action's owner, name and ref in that address.",
      )
    : ok(text === null ? `There is no ${path}: the defaults hold.` : `${path} is valid.`);
  const idle = (await idlePatternsIn(tree, path)).map((problem) =>
    warning(describeProblem(problem), 'Correct it, unless it is meant for files to come.'),
  );
  const ignored = notes.map((note) => warning(note, 'Correct or remove that value.'));
  return { checks: named('policy', [outcome, ...idle, ...ignored]), inForce };
}

export function checkWorkflows(
  { workflows, broken }: Workflows,
  declaredInputs: string[],
  isEnterpriseServer: boolean,
): Check[] {
  const gates = gatesOf(workflows);
  const problems = broken.map(({ path, cause }) =>
    failed(`${path} cannot be read: ${cause}.`, orRewrite('Correct it', isInitsFile(path))),
  );
  if (gates.length === 0 && broken.length === 0) {
    const isTaken = workflows.some(({ path }) => path === MAIN_WORKFLOW);
    const fix = isTaken
      ? orRewrite(`Correct ${MAIN_WORKFLOW}`, true)
      : 'Run `quorum init --action owner/name@ref`, naming your copy of Quorum.';
    problems.push(failed(`No workflow in ${WORKFLOWS} runs Quorum.`, fix));
  }
  const paths = [...new Set(gates.map(({ workflow }) => workflow.path))];
  const steps = gates.filter(({ job }) => job.calls === '');
  const ofSteps = (outcomes: Outcome[]) => (steps.length > 0 ? outcomes : [IN_CALLED]);
  const rules = {
    events: checkEvents(gates, workflows),
    filters: checkFilters(gates),
    permissions: ofSteps(checkPermissions(steps)),
    concurrency: ofSteps(checkConcurrency(steps, isEnterpriseServer)),
    checkout: ofSteps(checkCheckout(steps)),
    action: ofSteps(checkAction([...steps, ...sweepsOf(workflows)])),
    inputs: ofSteps(checkInputs(steps, declaredInputs)),
    ...(steps.length < gates.length && { caller: checkCalls(gates, workflows) }),
  };
  return [
    ...named('workflow', okUnless(problems, `Read ${listOf(paths)} from the working tree.`)),
    ...Object.entries(rules).flatMap(([name, outcomes]) =>
      named(name, gates.length > 0 ? outcomes : [skipped('There is no workflow to check.')]),
    ),
  ];
}

/** Checks the working tree, the model API and GitHub, and changes none of them. */
export async function runDoctor(cwd: string, env: NodeJS.ProcessEnv): Promise<Check[]> {
  const repository = await openLocal(cwd);
  try {
    const found = readWorkflows(repository.root);
    const gates = gatesOf(found.workflows);
    const reviews = gates
      .filter(({ isForQueue }) => !isForQueue)
      .sort((a, b) => Number(runsOn(a, REPLY)) - Number(runsOn(b, REPLY)));
    const policy = await checkPolicy(repository.tree(await repository.snapshot()), reviews[0]);
    const [home, models] = await Promise.all([
      readHome(repository.root, env),
      checkModels(policy.inForce, env, reviews[0]),
    ]);
    return [
      ...checkWorkflows(found, declaredInputs(), home.isEnterpriseServer),
      ...named('replies', checkReplies(gates, found.workflows)),
      ...named('sweep', checkSweeps(gates, found.workflows)),
      ...policy.checks,
      ...named('time limit', checkTimeLimit(reviews, policy.inForce)),
      ...models,
      ...(await checkTickets(policy.inForce, env, reviews)),
      ...checkGitHub(home, gates),
    ];
  } finally {
    await repository.close();
  }
}
