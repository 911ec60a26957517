import { enterFindings } from '../core/findings/entries.js';
import { applyHearing } from '../core/findings/hearings.js';
import { applyRecheck } from '../core/findings/rechecks.js';
import { isLate } from '../core/reading/carry.js';
import { recordReading } from '../core/reading/record.js';
import type { Material } from './material.js';
import type { PanelReport } from './panel.js';
import type { Recalled } from './recall.js';

/** Writes down the panel's work. Rechecks come last, since a fresh report outweighs "fixed". */
export async function takeMinutes(
  { ledger: before, reading }: Recalled,
  panel: PanelReport,
  material: Material,
): Promise<Recalled> {
  const { pieces } = material;
  let ledger = before;
  for (const finding of panel.heard.findings)
    ledger = await applyHearing(ledger, finding, panel.heard.checks, material);
  ledger = await enterFindings(ledger, panel.checked, material, (finding) =>
    isLate(finding, reading, pieces),
  );
  for (const recheck of panel.rechecks) ledger = await applyRecheck(ledger, recheck, material);
  return {
    ledger: {
      ...ledger,
      requirements: panel.requirements ?? ledger.requirements,
      judged: ledger.judged || panel.done.some(({ judgesRequirements }) => judgesRequirements),
    },
    reading: recordReading(reading, panel.done, pieces),
  };
}
