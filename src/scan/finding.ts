import type { Candidate, ReportedFinding } from '../core/findings/finding.js';

type Observation = Omit<ReportedFinding, 'side' | 'suggestion'>;

/** A scanner's finding, on one line of the head. No verifier regrades it. */
export const scannerFinding = (scanner: string, observation: Observation): Candidate => ({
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
