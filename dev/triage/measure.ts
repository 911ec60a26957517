import type { Kind, RiskSignal } from '../../src/core/plan.js';
import { exclusionOf } from '../../src/core/triage/exclusions.js';
import { kindOf } from '../../src/core/triage/kind.js';
import { riskSignals } from '../../src/core/triage/risk.js';
import type { LocalRepository } from '../../src/git/local.js';
import { readRules } from '../../src/intake/rules.js';
import type { Label } from './manifest.js';

export interface Outcome {
  label: Label;
  kind: Kind;
  signals: RiskSignal[];
}

/** Triages a commit against its first parent, under the rules that the parent holds. */
export async function measure(repository: LocalRepository, label: Label): Promise<Outcome> {
  const head = await repository.resolve(label.commit);
  const base = await repository.resolve(`${head}^`);
  const { files } = await repository.change(base, head);
  const rules = await readRules(repository.tree(base));
  const excluded = new Set(
    files.filter((file) => exclusionOf(file, rules) !== null).map((file) => file.path),
  );
  // Nothing proves a file to be only reformatted yet.
  const formattingOnly = new Set<string>();
  const included = files.filter((file) => !excluded.has(file.path));
  return {
    label,
    kind: kindOf(files, excluded, formattingOnly),
    signals: riskSignals(included, rules.policy),
  };
}
