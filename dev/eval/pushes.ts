import { openLocal, type LocalRepository } from '../../src/git/local.js';
import {
  requirementsFromCommits,
  composeRequirements,
} from '../../src/intake/requirements/compose.js';
import { readRules } from '../../src/intake/rules.js';
import type { PlanRequest } from '../../src/review/request.js';
import { withClone } from '../clones.js';
import { ScratchRepository } from '../scratch-repository.js';
import type { Case } from './case.js';

export interface Setting {
  clones: string;
  model: string | undefined;
  timeoutMinutes: number;
}

/** Lends a request for each push of a case. It holds the two commits' trees, and no later history. */
export async function withPushes<Value>(
  subject: Case,
  setting: Setting,
  use: (pushes: PlanRequest[]) => Promise<Value>,
): Promise<Value> {
  const { source } = subject;
  const lend = async (repository: LocalRepository, base: string, heads: string[]) =>
    use(
      await Promise.all(heads.map((head) => requestFor(subject, setting, repository, base, head))),
    );
  if ('repo' in source)
    return withClone(setting.clones, source.repo, (clone) =>
      lend(clone, source.base, [source.head]),
    );

  const scratch = new ScratchRepository();
  try {
    const base = scratch.commit(source.before);
    const heads = source.pushes.map((files) => scratch.commit(files));
    const repository = await openLocal(scratch.dir);
    return await lend(repository, base, heads).finally(() => repository.close());
  } finally {
    scratch.remove();
  }
}

async function requestFor(
  { title, issue, profile }: Case,
  { model, timeoutMinutes }: Setting,
  repository: LocalRepository,
  target: string,
  head: string,
): Promise<PlanRequest> {
  const base = await repository.mergeBase(target, head);
  const trees = { base: repository.tree(base), head: repository.tree(head) };
  const rules = await readRules(trees.base, { profile, models: { review: model } });
  const { policy } = rules;
  const issues =
    issue === null
      ? []
      : [
          {
            label: '#1',
            url: 'https://example.com/1',
            title: title ?? '',
            body: issue,
            relation: 'closing' as const,
          },
        ];
  return {
    change: await repository.change(base, head),
    trees,
    rules: { ...rules, policy: { ...policy, limits: { ...policy.limits, timeoutMinutes } } },
    requirements:
      title === null
        ? requirementsFromCommits(await repository.commitMessages(base, head))
        : composeRequirements({
            title,
            description: null,
            branch: '',
            templates: [],
            issues,
            unreadable: [],
            stacked: false,
            least: policy.requirements,
          }),
    proposedPolicyProblems: [],
    archive: repository.archive(),
  };
}
