import { listOf } from '../../core/wording.js';
import { isInitsFile, MAIN_WORKFLOW, WORKFLOWS } from '../init/templates.js';
import { failed, named, okUnless, skipped, type Check } from './check.js';
import { gatesOf, orRewrite } from './gates.js';
import { checkCheckout, checkConcurrency, checkPermissions } from './job-rules.js';
import { checkAction, checkInputs } from './step-rules.js';
import { checkEvents, checkFilters } from './trigger-rules.js';
import type { Workflows } from './workflow.js';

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
  const rules = {
    events: checkEvents(gates, workflows),
    filters: checkFilters(gates),
    permissions: checkPermissions(gates),
    concurrency: checkConcurrency(gates, isEnterpriseServer),
    checkout: checkCheckout(gates),
    action: checkAction(gates),
    inputs: checkInputs(gates, declaredInputs),
  };
  return [
    ...named('workflow', okUnless(problems, `Read ${listOf(paths)} from the working tree.`)),
    ...Object.entries(rules).flatMap(([name, outcomes]) =>
      named(name, gates.length > 0 ? outcomes : [skipped('There is no workflow to check.')]),
    ),
  ];
}
