// When an override outlives its commit: the very same change, with nothing new against it.
import { shownFinding } from '../core/findings/life.js';
import { withHistory, type Ledger, type Override } from '../core/ledger.js';
import { isSameChange } from '../core/reading/fingerprint.js';
import type { PlanRequest } from '../review/request.js';

/** What gates now. A finding that grows graver or gains a place is another objection. */
export const objectionsIn = ({ findings }: Ledger): string[] =>
  findings
    .filter(({ gating }) => gating)
    .map((each) => `${each.id} ${shownFinding(each).severity} ${each.places.length}`);

/** Whether this is the overridden change, on the same base branch. Any doubt says no. */
export async function isRebaseOf(override: Override, request: PlanRequest): Promise<boolean> {
  if (override.baseBranch !== request.baseBranch) return false;
  try {
    const { mergeBase: baseSha, headSha } = override;
    const passed = await request.archive?.open({ baseSha, headSha });
    return passed !== undefined && (await isSameChange(passed, request));
  } catch {
    return false;
  }
}

/** The ledger with its override moved to the rebased change; null if something new gates. */
export function withRebasedOverride(
  ledger: Ledger,
  override: Override,
  { change: { baseSha, headSha } }: PlanRequest,
): Ledger | null {
  if (!objectionsIn(ledger).every((each) => override.objections?.includes(each))) return null;
  const gate = { ...ledger.gate, override: { ...override, headSha, mergeBase: baseSha } };
  return withHistory(
    { ...ledger, gate },
    {
      at: new Date().toISOString(),
      kind: 'override',
      by: null,
      subject: headSha,
      detail: `The override by ${override.by} still holds, as the change is the same.`,
    },
  );
}
