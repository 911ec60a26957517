import type { Ledger } from '../core/ledger.js';
import { enterFindings } from '../core/rereview/entries.js';
import { applyHearing } from '../core/rereview/hearings.js';
import { recordReading } from '../core/rereview/reading.js';
import { applyRecheck } from '../core/rereview/rechecks.js';
import type { Material } from './material.js';
import type { PanelReport } from './panel.js';
import type { Agenda } from './planner.js';

/** Writes the panel's work into the ledger. New findings come last, so a fresh report outweighs "fixed". */
export function takeMinutes(
  before: Ledger,
  panel: PanelReport,
  { seats, assignments }: Agenda,
  { pieces }: Material,
): Ledger {
  const rechecked = panel.rechecks.reduce(applyRecheck, panel.heard.reduce(applyHearing, before));
  const ledger = recordReading(enterFindings(rechecked, panel.entrants, pieces), panel.done);
  const owing = assignments
    .filter((assignment) => !panel.done.includes(assignment))
    .map(({ role }) => role);
  const finished = [...before.finished, ...seats.map(({ name }) => name)].filter(
    (role) => !owing.includes(role),
  );
  return {
    ...ledger,
    finished: [...new Set(finished)],
    requirements: panel.requirements ?? ledger.requirements,
    judged: ledger.judged || panel.done.some(({ judgesRequirements }) => judgesRequirements),
  };
}
