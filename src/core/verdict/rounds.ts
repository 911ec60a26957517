import { byImportance } from '../findings/entries.js';
import { atLeast, type Finding } from '../findings/finding.js';
import { shownFinding } from '../findings/life.js';
import { withHistory, type Ledger } from '../ledger.js';
import type { Policy } from '../policy.js';
import { count, listOf } from '../wording.js';
import type { HistoryEntry, Progress, ReviewResult } from './result.js';

/** Counts a round when this is the first complete review of its diff. */
export function closeRound(
  ledger: Ledger,
  { at, headSha }: { at: string; headSha: string },
): Ledger {
  const { rounds, diff, findings } = ledger;
  const gating = findings.filter((finding) => finding.gating);
  const isNew = rounds.lastDiff !== diff;
  const failedInARow = gating.length === 0 ? 0 : Math.max(1, rounds.failedInARow + Number(isNew));
  const closed = {
    ...ledger,
    reading: ledger.reading && { ...ledger.reading, takenBackFrom: [] },
    rounds: { count: rounds.count + Number(isNew), lastDiff: diff, failedInARow },
  };
  if (!isNew) return closed;
  const fixed = progressOf(ledger)?.fixed ?? [];
  const detail = [
    `Round ${closed.rounds.count}: ${gating.length === 0 ? 'nothing' : count(gating.length, 'finding')} to fix`,
    ...(fixed.length > 0 ? [`${listOf(fixed, 5)} fixed`] : []),
  ].join(', ');
  return withHistory(closed, {
    at,
    kind: 'round',
    by: null,
    subject: headSha.slice(0, 7),
    detail: `${detail}.`,
  });
}

/** Clean rounds do not count, or a long pull request's first finding would call for a person. */
export const isEscalated = (
  { findings, rounds }: Ledger,
  { blockAt, maxRounds }: Policy,
): boolean =>
  findings
    .map(shownFinding)
    .some(
      ({ gating, severity }) =>
        gating && (atLeast(severity, blockAt) || rounds.failedInARow >= maxRounds),
    );

/** Writes into the history what happened without a person's command, each thing once. */
export function recordEvents(ledger: Ledger, escalated: boolean, at: string): Ledger {
  const events: Pick<HistoryEntry, 'kind' | 'subject' | 'detail'>[] = [
    ...droppedRequirements(ledger).map(({ id, title }) => ({
      kind: 'brief' as const,
      subject: id,
      detail: `The requirements were edited to drop one that failed. ${title}`,
    })),
    ...(escalated
      ? [{ kind: 'escalation' as const, subject: '', detail: 'A person was asked for.' }]
      : []),
  ];
  const unrecorded = events.filter(
    ({ kind, subject }) =>
      !ledger.history.some((entry) => entry.kind === kind && entry.subject === subject),
  );
  return withHistory(ledger, ...unrecorded.map((event) => ({ at, by: null, ...event })));
}

export const droppedRequirements = ({ findings }: Ledger): Finding[] =>
  findings.filter(({ state }) => state === 'unasked').map(shownFinding);

function progressOf({ revision, findings }: Ledger): Progress | null {
  if (revision < 2) return null;
  const ids = (state: 'open' | 'fixed', lately: boolean) =>
    findings
      .filter((each) => each.state === state && (each.changedIn === revision) === lately)
      .map(({ id }) => id);
  return { fixed: ids('fixed', true), stillOpen: ids('open', false), raised: ids('open', true) };
}

/** The parts of a result that come from memory alone. */
export const recollect = (
  ledger: Ledger,
): Pick<ReviewResult, 'findings' | 'round' | 'progress' | 'history' | 'totalCostUsd'> => ({
  findings: ledger.findings.map(shownFinding).sort(byImportance),
  round: ledger.rounds.count,
  progress: progressOf(ledger),
  history: ledger.history,
  totalCostUsd: ledger.spentUsd,
});
