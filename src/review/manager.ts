import { unreviewedResult } from '../core/incomplete.js';
import { EMPTY_LEDGER, type Ledger } from '../core/ledger.js';
import { describeProblem } from '../core/policy.js';
import { messageOf } from '../core/setup-error.js';
import { count } from '../core/wording.js';
import { conclude, type Conclusion, type Proceedings } from './conclusion.js';
import { overBudget } from './estimate.js';
import { prepare, type Material } from './material.js';
import { takeMinutes } from './minutes.js';
import { runPanel } from './panel.js';
import { agendaOf } from './planner.js';
import { recall, type Recalled } from './recall.js';
import type { ReviewRequest } from './request.js';
import { secondOpinion } from './second-opinion.js';
import { Sitting } from './sitting.js';

/** The review-manager: a request in, a result out. It never rejects: a fault is an incomplete result. */
export async function review(request: ReviewRequest): Promise<Conclusion> {
  const { rules, record, ledger = EMPTY_LEDGER } = request;
  let spentUsd = ledger.spentUsd;
  // A review that breaks off has still paid for its calls.
  const counting: ReviewRequest['record'] = (event) => {
    if (event.type === 'call') spentUsd += event.costUsd;
    record(event);
  };
  const stopped = (...causes: string[]) => {
    const paid = { ...ledger, spentUsd };
    return { result: unreviewedResult(causes, paid), ledger: paid };
  };
  const conclusion =
    rules.problems.length > 0
      ? stopped(
          ...rules.problems.map(
            (problem) => `The policy on the default branch is invalid. ${describeProblem(problem)}`,
          ),
        )
      : await reviewInTime({ ...request, record: counting }, ledger).catch((error: unknown) =>
          stopped(`The review broke off: ${messageOf(error)}`),
        );

  const { findings, verdict, reasons } = conclusion.result;
  for (const { id, status, statusReason } of findings) {
    if (status !== 'open')
      record({ type: 'decision', subject: id, detail: `${status}: ${statusReason ?? ''}` });
  }
  record({
    type: 'decision',
    subject: 'verdict',
    detail: `${verdict} (${reasons.map(({ code }) => code).join(', ')})`,
  });
  return conclusion;
}

async function reviewInTime(request: ReviewRequest, previous: Ledger): Promise<Conclusion> {
  const { timeoutMinutes } = request.rules.policy.limits;
  const ended = new AbortController();
  const late = `The review ran past its limit of ${count(timeoutMinutes, 'minute')}. Run it again, or raise timeout-minutes.`;
  const deadline = setTimeout(() => ended.abort(new Error(late)), timeoutMinutes * 60_000);
  try {
    const signal = AbortSignal.any([request.signal, ended.signal]);
    const material = await prepare(request, signal);
    return conclude(
      material,
      await proceed(material, await recall(previous, material), { ...request, signal }),
    );
  } finally {
    clearTimeout(deadline);
    ended.abort(new Error('The review has ended.'));
  }
}

async function proceed(
  material: Material,
  recalled: Recalled,
  { model, signal, record }: ReviewRequest,
): Promise<Proceedings> {
  let known = recalled;
  let agenda = agendaOf(material, known);
  if (!agenda.awaitsOpinion && agenda.assignments.length + agenda.hearings.length === 0)
    return { agenda, ...known };
  if ('unavailable' in model) return { agenda, ...known, faults: [model.unavailable] };

  const sitting = new Sitting(material, known, model, signal, record);
  if (agenda.awaitsOpinion && overBudget(agenda, material, known.ledger) === null) {
    // The search runs during the call. The panel awaits it, and so meets any fault.
    if (agenda.assignments.length > 0) material.findRelated().catch(() => undefined);
    const opinion = { diff: material.diff, signals: await secondOpinion(sitting) };
    known = { ...known, ledger: { ...known.ledger, opinion } };
    agenda = agendaOf(material, known);
  }
  const tooDear = overBudget(agenda, material, known.ledger);
  if (tooDear !== null) return { agenda, ...known, sitting, faults: [tooDear] };

  const { kind, size, risk, reviewers } = agenda.plan;
  record({
    type: 'decision',
    subject: 'panel',
    detail: `${kind}, ${size}, ${risk} risk: ${reviewers.join(', ')}`,
  });
  return {
    agenda,
    sitting,
    ...(await takeMinutes(known, await runPanel(agenda, sitting), material)),
  };
}
