import { groupBy } from '../core/group.js';
import type { Ledger } from '../core/ledger.js';
import type { Estimate, Plan } from '../core/plan/plan.js';
import { modelOf, type Limits } from '../core/policy.js';
import type { Assignment } from '../core/reading/assignments.js';
import { groupByPath, sizeOfPieces, type Shard } from '../core/reading/shards.js';
import { listOf } from '../core/wording.js';
import { costOfTurns, TYPICAL } from '../model/cost/forecast.js';
import { BYTES_PER_TOKEN, costOf, priceOf } from '../model/cost/prices.js';
import type { PreparedChange } from './prepare/prepare.js';

const inCents = (usd: number): number => Math.ceil(usd * 100) / 100;

/** From one turn for each assignment, to all of its turns and a verifier of two. */
export function estimateOf(
  assignments: readonly Assignment[],
  shards: readonly Shard[],
  { rules, requirements }: PreparedChange,
): Estimate {
  const { prices, limits } = rules.policy;
  const requirementsSize = requirements.sources.reduce((sum, { text }) => sum + text.length, 0);
  const estimate = { calls: assignments.length, inputTokens: 0, costUsd: 0 };
  let moreUsd = 0;
  // Only those on one model and effort share a shard's cached text.
  const sharers = groupBy(assignments, ({ role, shard }) =>
    JSON.stringify([shard, modelOf(rules.policy, role)]),
  );
  sharers.forEach(([first, ...others]) => {
    if (!first) return;
    const [pieces = [], readers] = [shards[first.shard], others.length + 1];
    const prefix =
      TYPICAL.frame + Math.ceil((sizeOfPieces(pieces) + requirementsSize) / BYTES_PER_TOKEN);
    estimate.inputTokens += readers * (prefix + TYPICAL.role);
    const price = priceOf(modelOf(rules.policy, first.role).model, prices, prefix);
    const turns = (count: number) =>
      costOfTurns(price, prefix + TYPICAL.role, count, TYPICAL.reply);
    moreUsd += readers * (turns(limits.maxTurns - 1) + turns(2));
    estimate.costUsd += costOf(price, {
      cacheWriteTokens: prefix,
      cacheReadTokens: prefix * (readers - 1),
      inputTokens: TYPICAL.role * readers,
      outputTokens: TYPICAL.reply * readers,
    });
  });
  return {
    ...estimate,
    costUsd: inCents(estimate.costUsd),
    highCostUsd: inCents(estimate.costUsd + moreUsd),
  };
}

/** What this run may spend: its own limit, or what is left of the pull request's. */
export const allowance = (
  { maxCostUsd, maxPullRequestCostUsd }: Limits,
  { spentUsd }: Ledger,
): number => Math.max(0, Math.min(maxCostUsd, maxPullRequestCostUsd - spentUsd));

/** Said whenever the pull request's limit is the one that binds. */
export const nearlySpent = (limits: Limits, ledger: Ledger): string | null =>
  allowance(limits, ledger) < limits.maxCostUsd
    ? `This pull request has used $${ledger.spentUsd.toFixed(2)} of its $${limits.maxPullRequestCostUsd.toFixed(2)}. Raise max-pull-request-cost-usd in the policy to allow more.`
    : null;

/** Why the review should not start, when it could only run out of money on the way. */
export function overBudget(
  { plan, shards }: { plan: Plan; shards: readonly Shard[] },
  { rules }: PreparedChange,
  ledger: Ledger,
): string | null {
  const { costUsd } = plan.estimate;
  const cap = allowance(rules.policy.limits, ledger);
  if (costUsd <= cap && cap > 0) return null;
  const spent = nearlySpent(rules.policy.limits, ledger);
  if (spent !== null)
    return `Reviewing would cost about $${costUsd.toFixed(2)}, which is more than is left. ${spent}`;
  const largest = [...groupByPath(shards.flat())]
    .map(([path, own]) => ({ path, size: sizeOfPieces(own) }))
    .sort((a, b) => b.size - a.size)
    .slice(0, 3)
    .map(({ path }) => path);
  return (
    `Reading this change would cost about $${costUsd.toFixed(2)}, and the budget allows $${cap.toFixed(2)}. ` +
    `Raise max-cost-usd, split the change, or list generated files under "exclude" in ${rules.policy.path}. ` +
    `The largest: ${listOf(largest)}.`
  );
}
