import { EMPTY_LEDGER, type Ledger } from '../core/ledger.js';
import { describeProblem } from '../core/policy.js';
import { messageOf } from '../core/setup-error.js';
import { unreviewedResult } from '../core/verdict/incomplete.js';
import type { Obstacle } from '../core/verdict/result.js';
import { count } from '../core/wording.js';
import { concludeReview, type Conclusion, type Attempt } from './conclusion.js';
import { overBudget } from './estimate.js';
import { recordPanel, runPanel } from './panel.js';
import { certainWork, planWork, remainingWork, type Work } from './planner.js';
import { prepare, type PreparedChange } from './prepare/prepare.js';
import { recall, type Recalled } from './prepare/recall.js';
import type { ReviewRequest } from './request.js';
import { secondOpinion } from './reviewers/second-opinion.js';
import { Session } from './session.js';

class OutOfTime extends Error {}

/** The review-manager: a request in, a result out. It never rejects: a fault is an incomplete result. */
export async function review(request: ReviewRequest): Promise<Conclusion> {
  const { rules, record, ledger = EMPTY_LEDGER } = request;
  let spentUsd = ledger.spentUsd;
  // A review that breaks off has still paid for its calls.
  const counting: ReviewRequest['record'] = (event) => {
    if (event.type === 'call') spentUsd += event.costUsd;
    record(event);
  };
  const stopped = (...causes: (Obstacle | string)[]) => {
    const paid = { ...ledger, spentUsd };
    return { result: unreviewedResult(causes, paid), ledger: paid };
  };
  const conclusion =
    rules.problems.length > 0
      ? stopped(
          ...rules.problems.map((problem): Obstacle => ({
            message: `The policy on the default branch is invalid. ${describeProblem(problem)}`,
            cause: 'policy',
          })),
        )
      : await reviewInTime({ ...request, record: counting }, ledger).catch((error: unknown) =>
          stopped({
            message: `The review broke off: ${messageOf(error)}`,
            ...(error instanceof OutOfTime && { cause: 'timeout' }),
          }),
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
  const deadline = setTimeout(
    () => ended.abort(new DOMException(late, 'TimeoutError')),
    timeoutMinutes * 60_000,
  );
  try {
    const signal = AbortSignal.any([request.signal, ended.signal]);
    const prepared = await prepare(request, signal);
    const attempt = await proceed(prepared, await recall(previous, prepared), {
      ...request,
      signal,
    });
    return await concludeReview(prepared, attempt);
  } catch (error) {
    throw ended.signal.aborted ? new OutOfTime(late) : error;
  } finally {
    clearTimeout(deadline);
    ended.abort(new Error('The review has ended.'));
  }
}

async function proceed(
  prepared: PreparedChange,
  recalled: Recalled,
  { model, signal, record }: ReviewRequest,
): Promise<Attempt> {
  const work = planWork(prepared, recalled);
  if (!work.awaitsOpinion && work.assignments.length + work.toVerify.length === 0)
    return { work, ...recalled };
  if ('unavailable' in model) {
    const { unavailable: message, ...why } = model;
    return { work, ...recalled, faults: [{ ...why, message }] };
  }
  const session = new Session(prepared, recalled, model, signal, record);
  const tooDear = overBudget(work, prepared, recalled.ledger);
  if (tooDear !== null)
    return { work, ...recalled, session, faults: [{ message: tooDear, cause: 'budget' }] };

  const begun = work.awaitsOpinion ? certainWork(work, prepared, recalled) : work;
  const decided = settlePanel(work, begun, session, record);
  const rest = decided.then((settled) => remainingWork(settled.work, begun, prepared, recalled));
  const panel = await runPanel(begun, rest, session);
  const { work: whole, known } = await decided;
  const assignments = [...begun.assignments, ...(await rest).assignments];
  return {
    work: { ...whole, assignments },
    session,
    ...(await recordPanel(known, panel, prepared)),
  };
}

/** The whole panel, once the second opinion on the risk is in, if one is needed. */
async function settlePanel(
  planned: Work,
  begun: Work,
  session: Session,
  record: ReviewRequest['record'],
) {
  const { prepared, recalled } = session;
  const opinion = planned.awaitsOpinion
    ? { diff: prepared.diff, signals: await secondOpinion(session) }
    : recalled.ledger.opinion;
  const known = { ...recalled, ledger: { ...recalled.ledger, opinion } };
  const work = planned.awaitsOpinion ? planWork(prepared, known) : planned;
  const { kind, size, risk, reviewers } = work.plan;
  const detail = `${kind}, ${size}, ${risk} risk: ${reviewers.join(', ')}`;
  const afterTriage = reviewers.filter((role) => !begun.seats.some(({ name }) => name === role));
  record({ type: 'decision', subject: 'panel', detail, afterTriage });
  return { work, known };
}
