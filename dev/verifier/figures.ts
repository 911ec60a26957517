import { atLeast, type Severity, type Verification } from '../../src/core/findings/finding.js';
import type { LabelledClaim } from './claims.js';

/** What a review made of one claim. */
export interface Outcome {
  repo: string;
  head: string;
  claim: LabelledClaim;
  dismissed: boolean;
  gates: boolean;
  severity: Severity;
  verification: Verification | null;
}

function describeMiss(kind: string, outcome: Outcome): string[] {
  const { repo, head, claim, severity, verification } = outcome;
  const { path, line, title } = claim.finding;
  const said = verification
    ? `${verification.outcome}, ${severity}. ${verification.reason}`
    : 'none heard it.';
  return [
    '',
    `${kind}: ${repo} ${head.slice(0, 7)} ${path}:${line} ${title}`,
    `  Verifier: ${said}`,
    `  Label: ${claim.why}`,
  ];
}

/** The counts, then each miss. */
export function describeOutcomes(outcomes: readonly Outcome[]): string[] {
  const isHigh = ({ claim }: Outcome) => atLeast(claim.finding.severity, 'high');
  const untrue = outcomes.filter(({ claim }) => !claim.truth);
  const high = outcomes.filter((each) => each.claim.truth && isHigh(each));
  const lesser = outcomes.filter((each) => each.claim.truth && !isHigh(each));

  const upheld = untrue.filter(({ gates }) => gates);
  const refuted = untrue.filter(({ dismissed }) => dismissed).length;
  const stopped = untrue.length - upheld.length;
  const cleared = high.filter(({ gates }) => !gates);
  const lost = lesser.filter(({ dismissed }) => dismissed);
  const raised = lesser.filter(({ gates }) => gates);
  return [
    `False findings stopped: ${stopped} of ${untrue.length} (${refuted} refuted, ${stopped - refuted} lowered below the gate).`,
    `True high findings cleared: ${cleared.length} of ${high.length}.`,
    `True lesser findings: ${lost.length} of ${lesser.length} refuted, ${raised.length} raised to the gate.`,
    'The claims are model-labelled.',
    ...upheld.flatMap((each) => describeMiss('False, and gates', each)),
    ...cleared.flatMap((each) => describeMiss('True, and cleared', each)),
    ...lost.flatMap((each) => describeMiss('True, and refuted', each)),
    ...raised.flatMap((each) => describeMiss('True, and raised', each)),
  ];
}
