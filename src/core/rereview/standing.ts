import type { Brief } from '../brief.js';
import { ground, settle, type Citation, type Place, type Source } from '../grounding.js';
import { withHistory, withStatus, type Ledger, type RememberedFinding } from '../ledger.js';
import { briefSays } from '../requirements.js';
import type { HistoryEntry } from '../result.js';

export const DROPPED_FROM_BRIEF = 'The brief was edited, and no longer asks for this.';

/** Looks up every remembered finding in today's code: where it is, and whether its decision holds. */
export async function revisitFindings(
  ledger: Ledger,
  source: Source,
  brief: Brief,
  at: string,
): Promise<Ledger> {
  const findings = await Promise.all(
    ledger.findings.map((finding) => revisit(finding, ledger, source, brief)),
  );
  const lapsed = findings
    .filter(({ status }, index) => status === 'open' && ledger.findings[index]?.status === 'waived')
    .map(({ id }): HistoryEntry => ({
      at,
      kind: 'waive',
      by: null,
      subject: id,
      detail: 'The waiver lapsed, as its code changed.',
    }));
  return withHistory({ ...ledger, findings }, ...lapsed);
}

async function revisit(
  finding: RememberedFinding,
  { revision, files }: Ledger,
  source: Source,
  brief: Brief,
): Promise<RememberedFinding> {
  if (finding.origin === 'scanner') return finding;
  const { status, memory } = finding;
  const ofBrief = finding.origin === 'requirement';
  const place = ofBrief ? null : await findAgain(finding, source);
  const stands = ofBrief ? briefSays(brief, finding.quote) : place !== null;
  const undone =
    memory.restsOn !== null && (await findAgain({ ...memory.restsOn, line: 1 }, source)) === null;
  const seen: RememberedFinding = {
    ...finding,
    ...(place ? settle(finding, place) : { suggestion: '' }),
    // A refutation without the code that it rested on is no longer about this code.
    memory: { ...memory, stands: stands && !(status === 'dismissed' && undone) },
  };

  if (ofBrief && !stands) {
    const live = status === 'open' || status === 'waived';
    return live
      ? withStatus(seen, { status: 'dismissed', statusReason: DROPPED_FROM_BRIEF }, revision)
      : seen;
  }
  // One that was waived after its quote had gone can only be watched by its file.
  const pieces = files.find(({ path }) => path === finding.path)?.pieces ?? [];
  const changed = memory.stands ? !stands : pieces.some(({ since }) => since > memory.changedIn);
  const reopens =
    status === 'waived' ? changed : status === 'fixed' && (undone || (stands && !memory.stands));
  if (!reopens) return seen;
  const unsettled = { ...seen, memory: { ...seen.memory, restsOn: null, checkedAgainst: '' } };
  return withStatus(unsettled, { status: 'open', statusReason: null }, revision);
}

/** The same words in another file are the same code only if their own file has gone. */
async function findAgain(citation: Citation, source: Source): Promise<Place | null> {
  const place = await ground(citation, source);
  if (place?.side !== citation.side) return null;
  const moved = place.path !== citation.path;
  return moved && (await source.trees[citation.side].read(citation.path)) !== null ? null : place;
}
