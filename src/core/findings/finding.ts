import type { Side } from '../change/change.js';

/** Most severe first. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const;

export type Severity = (typeof SEVERITIES)[number];

/** Sorts the most severe first. */
export const compareSeverity = (a: Severity, b: Severity): number =>
  SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);

export const atLeast = (severity: Severity, floor: Severity): boolean =>
  compareSeverity(severity, floor) <= 0;

export const higher = (a: Severity, b: Severity): Severity => (atLeast(a, b) ? a : b);

/** A finding as a reviewer or a scanner reports it. */
export interface ReportedFinding {
  /** Empty when the finding is about the brief and has no place in the code. */
  path: string;
  /** The quote's first line; 0 when the finding is about a whole file or has no place. */
  line: number;
  side: Side;
  quote: string;
  severity: Severity;
  category: string;
  title: string;
  explanation: string;
  clearsWhen: string;
  /** Text that replaces the quoted lines, whole. Empty when there is none. */
  suggestion: string;
}

/** A finding on its way to the result, before it has an id. */
export interface Candidate extends ReportedFinding {
  origin: 'reviewer' | 'requirement' | 'scanner';
  /** The reviewers, or the scanner, that raised it. */
  sources: string[];
  /** The quote's last line. */
  endLine: number;
  status: 'open' | 'fixed' | 'waived' | 'dismissed';
  /** Why it is not open. */
  statusReason: string | null;
  /** The second look, when it had one. */
  verification: Verification | null;
}

export interface Verification {
  outcome: 'confirmed' | 'refuted' | 'unsure';
  reason: string;
  /** The severity before the verifier's say. */
  reportedSeverity: Severity;
}

/** One report of a finding. Reports of one fault are merged, and each keeps its place and words. */
export interface FindingPlace extends Omit<Candidate, 'status' | 'statusReason'> {
  late: boolean;
  /** Whether its quote is still where it was. */
  stands: boolean;
}

export interface Finding extends Candidate {
  /** Q1, Q2… */
  id: string;
  /** Whether it stands in the way of the merge. */
  gating: boolean;
  /** Raised on lines that its reviewer had passed before. Below `high` it neither gates nor goes inline. */
  late: boolean;
  /** A person's argument against it. The verifier hears one, once. */
  dispute: { by: string; argument: string; heard: boolean } | null;
  /** The one that speaks for the finding comes first. Results of the first release have none. */
  places?: FindingPlace[];
}

export const placesOf = (finding: Finding): FindingPlace[] =>
  finding.places ?? [{ ...finding, stands: true }];

export const REQUIREMENT_STATUSES = [
  'met',
  'partial',
  'missing',
  'misread',
  'cannot-tell',
] as const;

export interface Requirement {
  /** In the brief's own words. */
  text: string;
  status: (typeof REQUIREMENT_STATUSES)[number];
  evidence: string;
  /** The place at the head that the evidence names, when it exists. */
  location: { path: string; line: number } | null;
}
