import { shownFinding } from '../../core/findings/life.js';
import type { Ledger } from '../../core/ledger.js';

/** A person's waiver or override. */
export interface RecordedDecision {
  kind: 'waiver' | 'override';
  /** Null when a full ledger kept the decision and dropped its history. */
  at: string | null;
  by: string | null;
  /** A finding's id, or the commit that was passed. */
  subject: string;
  finding: { title: string; path: string | null; severity: string } | null;
  reason: string;
}

/** All that a ledger records, whether or not they still hold. */
export function decisionsIn({ history, findings, gate: { override } }: Ledger): RecordedDecision[] {
  // A decision that was carried here, or that lapsed or outlived a rebase, is no new one.
  const made = history.filter(({ by, madeIn }) => by !== null && madeIn === undefined);
  const told = made.flatMap(
    ({ kind, at, by, subject, detail }): Omit<RecordedDecision, 'finding'>[] =>
      kind === 'waive' || kind === 'override'
        ? [{ kind: kind === 'waive' ? 'waiver' : kind, at, by, subject, reason: detail }]
        : [],
  );
  const standing: Omit<RecordedDecision, 'finding'>[] = findings
    .filter(({ state }) => state === 'waived')
    .map(({ id, reason }) => ({
      kind: 'waiver',
      at: null,
      by: null,
      subject: id,
      reason: reason ?? '',
    }));
  if (override) {
    const { by, headSha, reason } = override;
    standing.push({ kind: 'override', at: null, by, subject: headSha, reason });
  }
  const untold = standing.filter(
    ({ subject }) =>
      !history.some(
        (each) => each.subject === subject && ['waive', 'override'].includes(each.kind),
      ),
  );
  return [...told, ...untold].map((decision) => {
    const [shown] = findings.filter(({ id }) => id === decision.subject).map(shownFinding);
    const finding = shown
      ? { title: shown.title, path: shown.path, severity: shown.severity }
      : null;
    return { ...decision, finding };
  });
}
