import { assign, type Assignment } from '../core/reading/assignments.js';
import { hasBrief } from '../core/brief.js';
import { changedLines, type ChangedFile } from '../core/change.js';
import type { RememberedFinding } from '../core/findings/life.js';
import { EMPTY_LEDGER } from '../core/ledger.js';
import { seatPanel } from '../core/matrix.js';
import type { Plan, PlannedFile, Seat } from '../core/plan.js';
import { dueForHearing } from '../core/findings/hearings.js';
import { NOTHING_READ } from '../core/reading/record.js';
import { capacityFor, type Shard } from '../core/reading/shards.js';
import { estimateOf } from './estimate.js';
import { prepare, type Material } from './material.js';
import type { Recalled } from './recall.js';
import type { PlanRequest } from './request.js';

/** A plan, with the work that it stands for. */
export interface Agenda {
  plan: Plan;
  seats: Seat[];
  shards: Shard[];
  assignments: Assignment[];
  /** Earlier findings that go before a verifier. */
  hearings: RememberedFinding[];
  /** The rules found no risk, and no model has yet been asked about this diff. */
  awaitsOpinion: boolean;
}

/** By rules alone: no model is asked. */
export const planReview = async (request: PlanRequest): Promise<Plan> =>
  agendaOf(await prepare(request), { ledger: EMPTY_LEDGER, reading: NOTHING_READ }).plan;

export function agendaOf(material: Material, recalled: Recalled): Agenda {
  const { ledger } = recalled;
  const { triage, rules, brief, pieces } = material;
  const opinion = ledger.opinion?.diff === material.diff ? ledger.opinion.signals : null;
  const riskSignals = [...material.riskSignals, ...(opinion ?? [])];
  const risk = riskSignals.length > 0 ? 'high' : 'low';
  const seats =
    pieces.length === 0 ? [] : seatPanel({ ...triage, risk }, rules.policy, hasBrief(brief));
  const capacity = capacityFor(rules.policy.contextWindow);
  const { shards, assignments } = assign(seats, pieces, recalled, hasBrief(brief), capacity);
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
    files: material.change.files.map((file) => plannedFile(file, material)),
    shards: shards.length,
    estimate: estimateOf(assignments, shards, material),
  };
  const awaitsOpinion =
    seats.length > 0 && risk === 'low' && opinion === null && rules.policy.profile === 'default';
  return { plan, seats, shards, assignments, hearings: dueForHearing(ledger), awaitsOpinion };
}

function plannedFile(file: ChangedFile, { setAside }: Material): PlannedFile {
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
