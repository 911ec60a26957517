import type { Assignment } from '../core/assignments.js';
import type { Estimate } from '../core/plan.js';
import { groupByPath, sizeOfPieces, type Shard } from '../core/shards.js';
import { listOf } from '../core/wording.js';
import { costOf, priceOf } from '../model/prices.js';
import type { Material } from './material.js';

const CHARACTERS_PER_TOKEN = 2.5;
/** Tokens: tools, system prompt and surroundings; a role's brief; a reply with its thinking. */
const TYPICAL = { frame: 6000, role: 1000, reply: 2500 };

/** The cost of one turn for each assignment. Tool calls and verifiers come on top. */
export function estimateOf(
  assignments: readonly Assignment[],
  shards: readonly Shard[],
  { rules, brief }: Material,
): Estimate {
  const { models, prices } = rules.policy;
  const briefSize = brief.sources.reduce((sum, { text }) => sum + text.length, 0);
  const estimate = { calls: assignments.length, inputTokens: 0, costUsd: 0 };
  shards.forEach((pieces, shard) => {
    const readers = assignments.filter((assignment) => assignment.shard === shard).length;
    if (readers === 0) return;
    const prefix =
      TYPICAL.frame + Math.ceil((sizeOfPieces(pieces) + briefSize) / CHARACTERS_PER_TOKEN);
    estimate.inputTokens += readers * (prefix + TYPICAL.role);
    estimate.costUsd += costOf(priceOf(models.review, prices, prefix), {
      cacheWriteTokens: prefix,
      cacheReadTokens: prefix * (readers - 1),
      inputTokens: TYPICAL.role * readers,
      outputTokens: TYPICAL.reply * readers,
    });
  });
  return { ...estimate, costUsd: Math.ceil(estimate.costUsd * 100) / 100 };
}

/** Why the review should not start, when it could only run out of money on the way. */
export function overBudget({ costUsd }: Estimate, { rules, pieces }: Material): string | null {
  const cap = rules.policy.limits.maxCostUsd;
  if (costUsd <= cap) return null;
  const largest = [...groupByPath(pieces)]
    .map(([path, own]) => ({ path, size: sizeOfPieces(own) }))
    .sort((a, b) => b.size - a.size)
    .slice(0, 3)
    .map(({ path }) => path);
  return (
    `Reading this change would cost about $${costUsd.toFixed(2)}, and the limit is $${cap.toFixed(2)}. ` +
    `Raise max-cost-usd, split the change, or list generated files under "exclude" in ${rules.policy.path}. ` +
    `The largest: ${listOf(largest)}.`
  );
}
