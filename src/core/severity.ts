/** Most severe first. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const;

export type Severity = (typeof SEVERITIES)[number];

/** Sorts the most severe first. */
export const compareSeverity = (a: Severity, b: Severity): number =>
  SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);

export const atLeast = (severity: Severity, floor: Severity): boolean =>
  compareSeverity(severity, floor) <= 0;

export const higher = (a: Severity, b: Severity): Severity => (atLeast(a, b) ? a : b);
