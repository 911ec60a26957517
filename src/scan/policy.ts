import type { Candidate } from '../core/findings/finding.js';
import type { PolicyProblem } from '../core/policy.js';
import { scannerFinding, pinnedQuote } from './finding.js';

/** A policy that a change would break. A message may quote the file, so it is masked. */
export const policyFindings = (
  problems: readonly PolicyProblem[],
  mask: (text: string) => string,
): Candidate[] => {
  const seen = new Map<string, number>();
  return problems.map(({ path, line, key, message }) => {
    // Two problems can read alike, and their lines move with every edit above them.
    const problem = JSON.stringify([path, key, message]);
    const repeat = seen.get(problem) ?? 0;
    seen.set(problem, repeat + 1);
    return scannerFinding('policy', {
      path,
      line,
      quote: pinnedQuote(mask(key), key, message, repeat),
      severity: 'high',
      category: 'policy',
      title: 'The new policy is invalid, and would block every later pull request',
      explanation: mask(key === '' ? message : `\`${key}\`: ${message}`),
      clearsWhen: 'The policy file is valid.',
    });
  });
};
