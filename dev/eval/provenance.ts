import { readdirSync, readFileSync } from 'node:fs';
import { digestOf } from '../../src/core/digest.js';
import { SetupError } from '../../src/core/setup-error.js';
import { listOf } from '../../src/core/wording.js';
import type { Case } from './case.js';
import { STAGES, type Stage } from './stages.js';
import type { Provenance, Store } from './store.js';

export interface Models {
  model?: string | undefined;
  judgeModel?: string | undefined;
}

export const modelFor = (stage: Stage, { model, judgeModel }: Models): string | undefined =>
  (stage === 'grades' || stage === 'judgements' ? judgeModel : undefined) ?? model;

function promptsOf(stage: Stage): string[] {
  const panel = ['../../src/core/reviewers/', '../../src/review/reviewers/prompts/'];
  return (stage === 'panel' ? panel : ['prompts/'])
    .map((path) => new URL(path, import.meta.url))
    .flatMap((folder) =>
      readdirSync(folder)
        .sort()
        .map((name) => readFileSync(new URL(name, folder), 'utf8')),
    );
}

export const provenanceOf = (stage: Stage, subject: Case, models: Models): Provenance => ({
  case: digestOf(subject),
  model: modelFor(stage, models) ?? 'default',
  prompts: digestOf(promptsOf(stage)),
});

/** Answers cost money, so those that no longer fit are refused and never replaced. */
export function refuseStale(
  subject: Case,
  models: Models,
  store: Store,
  compared: readonly (keyof Provenance)[],
): void {
  const kept = store.read(subject.id, 'provenance') ?? {};
  for (const stage of STAGES) {
    const then = kept[stage];
    const now = provenanceOf(stage, subject, models);
    const changed = compared.filter((part) => then && then[part] !== now[part]);
    if (changed.length > 0)
      throw new SetupError(
        `The ${listOf(changed)} changed since the ${stage} stage of ${subject.id} ran. Give another --out, or delete that case's folder.`,
      );
  }
}
