import type { Brief } from '../brief.js';
import { digestOf } from '../digest.js';
import type { Candidate } from '../finding.js';
import { ground, type Source } from '../grounding.js';
import { withFinding, withStatus, type Ledger, type RememberedFinding } from '../ledger.js';
import { touches, type Piece } from '../pieces.js';
import { findQuote } from '../quotes.js';
import { briefSays } from '../requirements.js';
import { piecesByDigest } from './reading.js';
import { DROPPED_FROM_BRIEF } from './standing.js';

/** What shows that a finding is fixed: new code, an edit that was taken back, or a changed brief. */
export type FixProof = NonNullable<RememberedFinding['memory']['restsOn']> | 'withdrawn' | 'brief';

export interface Recheck {
  id: string;
  reason: string;
  /** Null when it is not fixed, or that could not be shown. */
  proof: FixProof | null;
}

/** A fix that only deletes is shown by the lines beside it. */
const BESIDE = 3;

/** All that a judgement of this finding depends on. */
export const judgedAgainst = ({ origin }: Candidate, { diff, brief }: Ledger): string =>
  origin === 'requirement' ? digestOf(diff, brief) : diff;

export const dueForRecheck = (ledger: Ledger): RememberedFinding[] =>
  ledger.findings.filter(
    (finding) =>
      finding.status === 'open' &&
      finding.origin !== 'scanner' &&
      finding.memory.checkedAgainst !== judgedAgainst(finding, ledger),
  );

/** A reviewer's "fixed" counts only with a quote of something that changed after the finding. */
export async function proveFix(
  finding: RememberedFinding,
  { path, quote }: { path: string; quote: string },
  {
    ledger,
    pieces,
    source,
    brief,
  }: { ledger: Ledger; pieces: readonly Piece[]; source: Source; brief: Brief },
): Promise<FixProof | null> {
  const { raisedIn, stands } = finding.memory;
  const ofBrief = finding.origin === 'requirement';
  if (ofBrief && finding.memory.brief !== ledger.brief && briefSays(brief, quote)) return 'brief';

  const remembered = piecesByDigest(ledger);
  const newer = pieces.filter(({ digest }) => (remembered.get(digest)?.since ?? 0) > raisedIn);
  const isTheFault = !ofBrief && stands && findQuote(quote, [finding.quote]).length > 0;
  for (const side of isTheFault ? [] : (['head', 'base'] as const)) {
    const place = await ground({ path, quote, side, line: finding.line }, source);
    const around = place && {
      ...place,
      line: place.line && Math.max(1, place.line - BESIDE),
      endLine: place.endLine + BESIDE,
    };
    if (around && newer.some((piece) => touches(piece, around)))
      return { path: around.path, side: around.side, quote: around.quote };
  }
  const nothingToQuote = !stands && !newer.some(({ file }) => file.path === finding.path);
  return nothingToQuote || ledger.withdrawn.includes(path) ? 'withdrawn' : null;
}

export function applyRecheck(ledger: Ledger, { id, reason, proof }: Recheck): Ledger {
  const finding = ledger.findings.find((each) => each.id === id);
  if (finding?.status !== 'open') return ledger;
  const restsOn = typeof proof === 'string' ? null : proof;
  const checked = {
    ...finding,
    memory: { ...finding.memory, checkedAgainst: judgedAgainst(finding, ledger), restsOn },
  };
  if (proof === null) return withFinding(ledger, checked);
  const closing =
    proof === 'brief'
      ? ({ status: 'dismissed', statusReason: DROPPED_FROM_BRIEF } as const)
      : ({ status: 'fixed', statusReason: reason } as const);
  return withFinding(ledger, withStatus(checked, closing, ledger.revision));
}
