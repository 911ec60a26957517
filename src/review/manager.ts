import { incompleteResult } from '../core/incomplete.js';
import { describeProblem } from '../core/policy.js';
import type { ReviewResult } from '../core/result.js';
import { messageOf } from '../core/setup-error.js';
import { count } from '../core/wording.js';
import { conclude, type Proceedings } from './conclusion.js';
import { overBudget } from './estimate.js';
import { prepare, type Material } from './material.js';
import { runPanel } from './panel.js';
import { agendaOf } from './planner.js';
import type { ReviewRequest } from './request.js';
import { secondOpinion } from './second-opinion.js';
import { Sitting } from './sitting.js';

/** The review-manager: a request in, a result out. It never rejects: a fault is an incomplete result. */
export async function review(request: ReviewRequest): Promise<ReviewResult> {
  const { timeoutMinutes } = request.rules.policy.limits;
  const ended = new AbortController();
  const late = `The review ran past its limit of ${count(timeoutMinutes, 'minute')}. Run it again, or raise timeout-minutes.`;
  const deadline = setTimeout(() => ended.abort(new Error(late)), timeoutMinutes * 60_000);
  let result: ReviewResult;
  try {
    const material = await prepare(request);
    const signal = AbortSignal.any([request.signal, ended.signal]);
    result = conclude(material, await proceed(material, { ...request, signal }));
  } catch (error) {
    result = incompleteResult(`The review broke off: ${messageOf(error)}`);
  } finally {
    clearTimeout(deadline);
    ended.abort(new Error('The review has ended.'));
  }
  for (const { id, status, statusReason } of result.findings) {
    if (status !== 'open')
      request.record({ type: 'decision', subject: id, detail: `${status}: ${statusReason ?? ''}` });
  }
  const codes = result.reasons.map(({ code }) => code).join(', ');
  request.record({ type: 'decision', subject: 'verdict', detail: `${result.verdict} (${codes})` });
  return result;
}

async function proceed(
  material: Material,
  { model, signal, record }: ReviewRequest,
): Promise<Proceedings> {
  const { policy, problems } = material.rules;
  let agenda = agendaOf(material, []);
  if (problems.length > 0) {
    return {
      agenda,
      faults: problems.map(
        (problem) => `The policy on the default branch is invalid. ${describeProblem(problem)}`,
      ),
    };
  }
  if (agenda.assignments.length === 0) return { agenda };
  if ('unavailable' in model) return { agenda, faults: [model.unavailable] };

  const sitting = new Sitting(material, model, signal, record);
  const affordable = overBudget(agenda.plan.estimate, material) === null;
  if (affordable && agenda.plan.risk === 'low' && policy.profile === 'default') {
    agenda = agendaOf(material, await secondOpinion(sitting));
  }
  const { kind, size, risk, reviewers, estimate } = agenda.plan;
  const tooDear = overBudget(estimate, material);
  if (tooDear !== null) return { agenda, sitting, faults: [tooDear] };

  record({
    type: 'decision',
    subject: 'panel',
    detail: `${kind}, ${size}, ${risk} risk: ${reviewers.join(', ')}`,
  });
  return { agenda, sitting, panel: await runPanel(agenda, sitting) };
}
