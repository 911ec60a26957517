import { changedLines, type ChangedFile } from '../core/change/change.js';
import type { RememberedFinding } from '../core/findings/life.js';
import { dueForVerifier } from '../core/findings/reverification.js';
import { EMPTY_LEDGER } from '../core/ledger.js';
import { seatPanel } from '../core/plan/matrix.js';
import type { Plan, PlannedFile, Seat } from '../core/plan/plan.js';
import { assign, type Assignment } from '../core/reading/assignments.js';
import { NOTHING_READ } from '../core/reading/record.js';
import { capacityFor, type Shard } from '../core/reading/shards.js';
import { hasRequirements } from '../core/requirements.js';
import { estimateOf } from './estimate.js';
import { prepare, type PreparedChange } from './prepare/prepare.js';
import type { Recalled } from './prepare/recall.js';
import type { PlanRequest } from './request.js';

/** A plan, with the work that it stands for. */
export interface Work {
  plan: Plan;
  seats: Seat[];
  shards: Shard[];
  assignments: Assignment[];
  /** Earlier findings that go before a verifier. */
  toVerify: RememberedFinding[];
  /** The rules found no risk, and no model has yet been asked about this diff. */
  awaitsOpinion: boolean;
}

/** By rules alone: no model is asked. */
export const planReview = async (request: PlanRequest): Promise<Plan> =>
  planWork(await prepare(request), { ledger: EMPTY_LEDGER, reading: NOTHING_READ }).plan;

export function planWork(prepared: PreparedChange, recalled: Recalled): Work {
  const { ledger } = recalled;
  const { triage, rules, requirements, pieces } = prepared;
  const opinion = ledger.opinion?.diff === prepared.diff ? ledger.opinion.signals : null;
  const riskSignals = [...prepared.riskSignals, ...(opinion ?? [])];
  const risk = riskSignals.length > 0 ? 'high' : 'low';
  const seats =
    pieces.length === 0
      ? []
      : seatPanel({ ...triage, risk }, rules.policy, hasRequirements(requirements));
  const { shards, assignments } = shareOut(seats, prepared, recalled);
  const plan: Plan = {
    kind: triage.kind,
    size: triage.size,
    risk,
    riskSignals,
    reviewers: seats.map(({ name }) => name),
    seats: seats.map(({ name, reason, judgesRequirements }) => ({
      name,
      reason,
      judgesRequirements,
    })),
    files: prepared.change.files.map((file) => plannedFile(file, prepared)),
    shards: shards.length,
    estimate: estimateOf(assignments, shards, prepared),
  };
  const awaitsOpinion =
    seats.length > 0 && risk === 'low' && opinion === null && rules.policy.profile === 'default';
  return { plan, seats, shards, assignments, toVerify: dueForVerifier(ledger), awaitsOpinion };
}

/** The work of those who sit whatever the second opinion says, and can start without it. */
export function certainWork(work: Work, prepared: PreparedChange, recalled: Recalled): Work {
  const { triage, rules, requirements } = prepared;
  const ifHigh = seatPanel(
    { ...triage, risk: 'high' },
    rules.policy,
    hasRequirements(requirements),
  );
  const seats = work.seats.filter(({ name }) => ifHigh.some((seat) => seat.name === name));
  return { ...work, seats, ...shareOut(seats, prepared, recalled) };
}

/** What is left of `work` once `begun` has taken its seats, and with them every earlier finding. */
export function remainingWork(
  work: Work,
  begun: Work,
  prepared: PreparedChange,
  { ledger, reading }: Recalled,
): Work {
  const seats = work.seats.filter(({ name }) => !begun.seats.some((seat) => seat.name === name));
  const recalled = { ledger: { ...ledger, findings: [] }, reading };
  return { ...work, toVerify: [], ...shareOut(seats, prepared, recalled) };
}

const shareOut = (
  seats: Seat[],
  { pieces, requirements, rules }: PreparedChange,
  recalled: Recalled,
) =>
  assign(
    seats,
    pieces,
    recalled,
    hasRequirements(requirements),
    capacityFor(rules.policy.contextWindow),
  );

function plannedFile(file: ChangedFile, { setAside }: PreparedChange): PlannedFile {
  const lines = changedLines(file);
  const added = lines.filter(({ kind }) => kind === 'added').length;
  return {
    path: file.path,
    status: file.status,
    previousPath: file.status === 'renamed' ? (file.base?.path ?? null) : null,
    added,
    removed: lines.length - added,
    excluded: setAside.get(file.path) ?? null,
  };
}
