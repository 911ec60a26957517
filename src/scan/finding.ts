import { digestOf } from '../core/digest.js';
import type { Candidate, ReportedFinding } from '../core/findings/finding.js';

export interface ScannerFinding extends Candidate {
  /** It is about content that can run and that no reviewer reads. */
  canRun?: boolean;
}

type Observation = Omit<ReportedFinding, 'side' | 'suggestion'> & Pick<ScannerFinding, 'canRun'>;

/** A scanner's finding, on one line of the head. No verifier regrades it. */
export const scannerFinding = (scanner: string, observation: Observation): ScannerFinding => ({
  ...observation,
  endLine: observation.line,
  side: 'head',
  suggestion: '',
  origin: 'scanner',
  sources: [scanner],
  status: 'open',
  statusReason: null,
  verification: null,
});

/**
 * A scanner's quote: an excerpt for people, and below it a digest of all that a waiver accepts.
 *
 * A stored quote matches any that starts with it, as earlier ledgers hold the excerpt alone. The
 * excerpt is one line and the digest has one length, so no such quote can start with another,
 * whatever an author writes.
 */
export const pinnedQuote = (excerpt: string, ...content: unknown[]): string =>
  `${excerpt.replaceAll('\n', ' ')}\n(content ${digestOf(...content)})`;
