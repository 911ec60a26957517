import type { Candidate } from '../core/finding.js';
import type { PolicyProblem } from '../core/policy.js';
import { scannerFinding } from './finding.js';

/** A policy that a change would break. A message may quote the file, so it is masked. */
export const policyFindings = (
  problems: readonly PolicyProblem[],
  mask: (text: string) => string,
): Candidate[] =>
  problems.map(({ path, line, key, message }) =>
    scannerFinding('policy', {
      path,
      line,
      quote: mask(key),
      severity: 'high',
      category: 'policy',
      title: 'The new policy is invalid, and would block every later pull request',
      explanation: mask(key === '' ? message : `\`${key}\`: ${message}`),
      clearsWhen: 'The policy file is valid.',
    }),
  );
