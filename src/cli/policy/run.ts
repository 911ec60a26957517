import { describeProblem } from '../../core/policy.js';
import { SetupError } from '../../core/setup-error.js';
import { openLocal } from '../../git/local/local.js';
import { keyOf } from '../../intake/policy/keys.js';
import type { Traced } from '../../intake/policy/layers.js';
import { policyEdit, readRules } from '../../intake/rules.js';
import { asJson } from '../../report/files.js';
import { inert } from '../../report/plain.js';
import { overridesOf, type PolicyOptions } from '../options.js';
import { tell } from '../progress.js';
import { readPolicyOption } from '../text-file.js';
import { branchNamed, localTarget, openParent } from './local.js';

const COMMENT_COLUMN = 44;

function lineOf({ at, value, sources, lockedBy }: Traced): string {
  const setting = `${keyOf({ at })}: ${JSON.stringify(value)}`;
  const origin = sources.join(' + ') || 'default';
  const lock = lockedBy === null ? '' : `; locked by ${lockedBy}`;
  return `${setting.padEnd(COMMENT_COLUMN)} # ${origin}${lock}`;
}

export async function runPolicy(options: PolicyOptions): Promise<void> {
  const repository = await openLocal(process.cwd());
  try {
    const defaultBranch = (await repository.defaultBranch()) ?? 'HEAD';
    const tree = repository.tree(await repository.resolve(defaultBranch));
    // The branch need not exist yet.
    const base = (await branchNamed(options.base ?? defaultBranch)) ?? options.base ?? null;
    const rules = await readRules(tree, {
      ...overridesOf(options),
      policyFile: await readPolicyOption(options.policy),
      openParent,
      target: localTarget(base, options.author),
    });
    const { problems, values, applied, notes = [] } = rules;
    if (problems.length > 0)
      throw new SetupError(`The policy is invalid. ${problems.map(describeProblem).join(' ')}`);

    const guidelines = rules.guidelines.map(({ path }) => path);
    const keyed = values.map(({ at, ...rest }) => ({ key: keyOf({ at }), ...rest }));
    const remarks = [...notes, ...guidelines.map((path) => `Guidelines: ${path}`)];
    const lines = [...values.map(lineOf), ...remarks.map((remark) => `# ${remark}`)];
    process.stdout.write(
      options.json
        ? asJson({ base, values: keyed, rules: applied, notes, guidelines })
        : `${lines.map((line) => inert(line)).join('\n')}\n`,
    );
    if (options.policy !== undefined) return;
    const edit = await policyEdit(tree, repository.tree(await repository.snapshot()));
    if (edit !== null) tell(`warning: ${edit}`);
  } finally {
    await repository.close();
  }
}
