import type { Kind, RiskSignal } from '../../src/core/plan/plan.js';
import type { LocalRepository } from '../../src/git/local/local.js';
import { requirementsFromCommits } from '../../src/intake/requirements/compose.js';
import { readRules } from '../../src/intake/rules.js';
import { planReview } from '../../src/review/planner.js';
import type { Label } from './manifest.js';

export interface Outcome {
  label: Label;
  kind: Kind;
  signals: RiskSignal[];
}

/** Plans a commit against its first parent, under the rules that the parent holds. */
export async function measure(repository: LocalRepository, label: Label): Promise<Outcome> {
  const head = await repository.resolve(label.commit);
  const base = await repository.resolve(`${head}^`);
  const trees = { base: repository.tree(base), head: repository.tree(head) };
  const { kind, riskSignals } = await planReview({
    change: await repository.change(base, head),
    trees,
    rules: await readRules(trees.base),
    requirements: requirementsFromCommits([]),
    proposedPolicyProblems: [],
  });
  return { label, kind, signals: riskSignals };
}
