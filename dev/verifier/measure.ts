import { placesOf } from '../../src/core/findings/finding.js';
import { gatesAt } from '../../src/core/findings/life.js';
import type { Thresholds } from '../../src/core/policy.js';
import type { ReviewResult } from '../../src/core/verdict/result.js';
import { composeRequirements } from '../../src/intake/requirements/compose.js';
import { readRules } from '../../src/intake/rules.js';
import type { Connection } from '../../src/model/connection.js';
import { apiRoot } from '../../src/model/providers/route.js';
import { review } from '../../src/review/manager.js';
import { withClone } from '../clones.js';
import { Random } from '../histories/random.js';
import { asReported, type LabelledChange, type LabelledClaim } from './claims.js';
import type { Outcome } from './figures.js';
import { startScriptedPanel } from './front.js';

/** A slow endpoint is no reason to lose a measurement. */
const TIMEOUT_MINUTES = 6 * 60;

/** Reviews one change with its claims planted, and says what became of each. */
export function measure(
  { repo, base, head, title, claims }: LabelledChange,
  clones: string,
  { apiKey, baseUrl }: Connection,
): Promise<Outcome[]> {
  return withClone(clones, repo, async (repository) => {
    const change = await repository.change(base, head);
    const trees = { base: repository.tree(base), head: repository.tree(head) };
    const { policy, ...rules } = await readRules(trees.base);
    const limits = { ...policy.limits, timeoutMinutes: TIMEOUT_MINUTES };
    // The order says nothing of the labels, and is the same in every run.
    const shuffled = new Random(parseInt(head.slice(0, 7), 16)).shuffled(claims);
    const findings = await Promise.all(shuffled.map((claim) => asReported(claim, trees)));
    const front = await startScriptedPanel(findings, apiRoot(baseUrl));
    const { result } = await review({
      change,
      trees,
      rules: { ...rules, policy: { ...policy, limits } },
      requirements: composeRequirements({
        title,
        description: null,
        branch: '',
        templates: [],
        issues: [],
        unreadable: [],
        stacked: false,
        least: policy.requirements,
      }),
      proposedPolicyProblems: [],
      archive: repository.archive(),
      model: { apiKey, baseUrl: front.url },
      signal: new AbortController().signal,
      record: () => undefined,
    }).finally(front.close);
    if (!result.complete) throw new Error(result.reasons[0]?.message);
    return claims.map((claim) => ({ repo, head, claim, ...fateOf(claim, result, policy) }));
  });
}

/** Merged reports are weighed one by one, as the verdict weighs them. */
function fateOf(
  { finding: { title, explanation } }: LabelledClaim,
  { findings }: ReviewResult,
  thresholds: Thresholds,
): Omit<Outcome, 'repo' | 'head' | 'claim'> {
  for (const finding of findings) {
    const place = placesOf(finding).find(
      (each) => each.title === title && each.explanation === explanation,
    );
    if (!place) continue;
    return {
      dismissed: finding.status === 'dismissed',
      gates: finding.status === 'open' && gatesAt(place, thresholds),
      severity: place.severity,
      verification: place.verification,
    };
  }
  throw new Error(`The result lacks the claim ${JSON.stringify(title)}.`);
}
