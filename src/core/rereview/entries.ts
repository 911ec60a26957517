import { absorb, type Entrant } from '../duplicates.js';
import type { Candidate } from '../finding.js';
import { withFinding, withStatus, type Ledger, type RememberedFinding } from '../ledger.js';
import { touches, type Piece } from '../pieces.js';
import { compareSeverity } from '../severity.js';
import { answers, recognise } from './identity.js';
import { piecesByDigest } from './reading.js';
import { judgedAgainst } from './rechecks.js';

export const byImportance = (a: Candidate, b: Candidate): number =>
  Number(b.status === 'open') - Number(a.status === 'open') ||
  compareSeverity(a.severity, b.severity) ||
  a.path.localeCompare(b.path, 'en') ||
  a.line - b.line;

function remember(
  finding: Candidate,
  id: string,
  ledger: Ledger,
  restsOn: Entrant['restsOn'],
): RememberedFinding {
  const { revision, brief } = ledger;
  const checkedAgainst = judgedAgainst(finding, ledger);
  const memory = {
    raisedIn: revision,
    changedIn: revision,
    checkedAgainst,
    brief,
    stands: true,
    restsOn,
  };
  return { id, ...finding, gating: false, late: false, dispute: null, memory };
}

const append = (ledger: Ledger, make: (id: string) => RememberedFinding): Ledger => ({
  ...ledger,
  findings: [...ledger.findings, make(`Q${ledger.nextId}`)],
  nextId: ledger.nextId + 1,
});

/** Enters the panel's findings. Call it before recording the reading, which would make all late. */
export function enterFindings(
  before: Ledger,
  entrants: readonly Entrant[],
  pieces: readonly Piece[],
): Ledger {
  const remembered = piecesByDigest(before);
  const isLate = (finding: Candidate) => {
    const under =
      finding.origin === 'reviewer' ? pieces.filter((piece) => touches(piece, finding)) : [];
    const passed = ({ digest }: Piece) =>
      finding.sources.every((role) => remembered.get(digest)?.passedBy.includes(role));
    return under.length > 0 && under.every(passed);
  };

  let ledger = before;
  for (const entrant of entrants.toSorted((a, b) => byImportance(a.finding, b.finding))) {
    const { finding, restsOn } = entrant;
    // Only earlier findings are matched: this run's duplicates were merged by a stricter rule.
    const known = recognise(
      { findings: ledger.findings.slice(0, before.findings.length) },
      entrant,
    );
    const fresh = (id: string) => ({
      ...remember(finding, id, before, restsOn),
      late: isLate(finding),
    });
    if (!known) ledger = append(ledger, fresh);
    else if (finding.status !== 'open' || answers(known, finding)) continue;
    else if (known.status === 'open') ledger = withFinding(ledger, repeated(known, finding));
    else {
      const { dispute, verification } = known;
      const upheld = verification?.outcome === 'confirmed' ? verification : null;
      ledger = withFinding(ledger, {
        ...fresh(known.id),
        dispute,
        verification: finding.verification ?? upheld,
      });
    }
  }
  return ledger;
}

/** It keeps its wording, unless its old lines have gone or the new report is graver. */
function repeated(known: RememberedFinding, finding: Candidate): RememberedFinding {
  const keeps = known.memory.stands && compareSeverity(known.severity, finding.severity) <= 0;
  const merged = keeps ? absorb(known, finding) : absorb(finding, known);
  return { ...known, ...merged, memory: { ...known.memory, stands: true } };
}

/** Scanners start afresh on every run: what they find again keeps its id, and the rest is fixed. */
export function enterScan(before: Ledger, found: readonly Candidate[]): Ledger {
  // Not by wording, which an upgrade may change; and a stored quote may have been cut for space.
  const same = (known: Candidate, { sources, path, quote }: Candidate) =>
    known.sources[0] === sources[0] && known.path === path && quote.startsWith(known.quote);
  const unmatched = found.toSorted(byImportance);
  const findings = before.findings.map((known) => {
    if (known.origin !== 'scanner') return known;
    const at = unmatched.findIndex((finding) => same(known, finding));
    const [again] = at < 0 ? [] : unmatched.splice(at, 1);
    if (!again) {
      const gone = { status: 'fixed', statusReason: 'The scanner no longer finds it.' } as const;
      return known.status === 'fixed' ? known : withStatus(known, gone, before.revision);
    }
    const moved = { ...known, ...again, status: known.status, statusReason: known.statusReason };
    return known.status === 'fixed' ? withStatus(moved, again, before.revision) : moved;
  });
  return unmatched.reduce(
    (ledger, finding) => append(ledger, (id) => remember(finding, id, ledger, null)),
    { ...before, findings },
  );
}
