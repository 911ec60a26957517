import { compareSeverity, type Candidate } from '../core/findings/finding.js';
import { EMPTY_LEDGER } from '../core/ledger.js';
import type { Plan } from '../core/plan/plan.js';
import { describeProblem } from '../core/policy.js';
import { NOTHING_READ } from '../core/reading/record.js';
import { hasRequirements } from '../core/requirements.js';
import { SetupError } from '../core/setup-error.js';
import { asJson, writeJson } from '../report/files.js';
import { plain } from '../report/plain.js';
import { renderPlan } from '../report/terminal/result.js';
import { planWork } from '../review/planner.js';
import { prepare } from '../review/prepare/prepare.js';
import type { PlanRequest } from '../review/request.js';
import { withRequest } from './change/request.js';
import { makeOutFolder } from './folders.js';
import { interruptibly } from './interruption.js';
import type { ChangeOptions } from './options.js';
import { tell } from './progress.js';

/** What is already known to stand in the way of the review. */
function warningsOf(
  { requirements, rules, proposedPolicyProblems }: PlanRequest,
  plan: Plan,
): string[] {
  const needsRequirements = plan.kind === 'code' && rules.policy.requirements !== 'optional';
  return [
    ...proposedPolicyProblems.map(describeProblem),
    ...(needsRequirements && !hasRequirements(requirements) && requirements.lacking !== null
      ? [requirements.lacking]
      : []),
  ];
}

function renderFindings(findings: readonly Candidate[]): string {
  const lines = findings.flatMap(({ severity, path, line, title, explanation, clearsWhen }) => [
    `  ${plain(`${severity}: ${line > 0 ? `${path}:${line}` : path}: ${title}`)}`,
    `    ${plain(explanation)}`,
    `    Clears when: ${plain(clearsWhen)}`,
  ]);
  return lines.length === 0 ? '' : `\nScanners' findings\n${lines.join('\n')}\n`;
}

async function showPlan(request: PlanRequest, { json, out }: ChangeOptions): Promise<void> {
  const { problems } = request.rules;
  // A plan made from the defaults would not be the plan that the policy asks for.
  if (problems.length > 0)
    throw new SetupError(`The policy is invalid. ${problems.map(describeProblem).join(' ')}`);
  const prepared = await prepare(request);
  const findings = prepared.scannerFindings.toSorted((a, b) =>
    compareSeverity(a.severity, b.severity),
  );
  const plan = {
    ...planWork(prepared, { ledger: EMPTY_LEDGER, reading: NOTHING_READ }).plan,
    findings,
  };
  process.stdout.write(json ? asJson(plan) : renderPlan(plan) + renderFindings(findings));
  for (const note of request.rules.notes ?? []) tell(note);
  for (const warning of warningsOf(request, plan)) tell(`warning: ${warning}`);
  if (out === undefined) return;
  await makeOutFolder(out, ['plan.json']);
  await writeJson(out, 'plan.json', plan);
}

export const runPlan = (options: ChangeOptions): Promise<void> =>
  interruptibly((signal) => withRequest(options, signal, (request) => showPlan(request, options)));
