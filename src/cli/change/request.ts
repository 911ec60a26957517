import { SetupError } from '../../core/setup-error.js';
import { openLocal, type LocalRepository } from '../../git/local/local.js';
import { requirementsFromCommits } from '../../intake/requirements/compose.js';
import { checkProposedPolicy, policyEdit, readRules } from '../../intake/rules.js';
import type { Whereabouts } from '../../report/agent.js';
import type { PlanRequest } from '../../review/request.js';
import { overridesOf, type ChangeOptions } from '../options.js';
import { branchNamed, localTarget, openParent } from '../policy/local.js';
import { tell as tellPerson } from '../progress.js';
import { readPolicyOption, readRequirements } from '../text-file.js';
import { readDocument } from './document.js';
import { withTickets } from './tickets.js';

/** Reads a branch, the working tree or the index, and all that it is judged by. */
export async function readLocalChange(
  repository: LocalRepository,
  options: ChangeOptions,
  tell = tellPerson,
): Promise<PlanRequest & { where: Whereabouts }> {
  const staged = options.staged === true;
  const defaultBranch = await repository.defaultBranch();
  const baseName = options.base ?? (staged ? 'HEAD' : defaultBranch);
  if (baseName === null)
    throw new SetupError(
      'This repository has no default branch. Name a branch or commit with --base.',
    );

  const headName = options.head ?? 'HEAD';
  const base = await repository.mergeBase(baseName, headName);
  const headCommit = await repository.resolve(headName);
  const given = await readRequirements(options);
  const requirements =
    given ?? requirementsFromCommits(await repository.commitMessages(base, headCommit));
  const head = options.head === undefined ? await repository.snapshot({ staged }) : headCommit;
  const subject = options.head ?? (staged ? 'the staged files' : 'the working tree');
  const edited = options.head === undefined && !staged ? await repository.editedSubmodules() : [];
  const unread = edited.map((path) => `, without the uncommitted work in the submodule ${path}`);
  const compared = `${subject} with ${baseName} (merge base ${base.slice(0, 7)})${unread.join('')}`;
  tell(`Comparing ${compared}`);

  const rulesCommit = await repository.resolve(defaultBranch ?? baseName);
  const rules = await readRules(repository.tree(rulesCommit), {
    ...overridesOf(options),
    policyFile: await readPolicyOption(options.policy),
    openParent,
    target: localTarget((await branchNamed(options.base)) ?? (await branchNamed(defaultBranch))),
  });
  if (staged && base === headCommit && given === null) {
    tell(
      'No commit message exists yet, so only the code is judged. --requirements says what was asked for.',
    );
    rules.policy = { ...rules.policy, requirements: 'optional' };
  }
  const change = await repository.change(base, head);
  if (change.files.length === 0)
    tell(
      `Nothing differs from ${baseName}. To take in earlier commits, name their start with --base.`,
    );
  const trees = { base: repository.tree(base), head: repository.tree(head) };
  const edit = options.policy ? null : await policyEdit(repository.tree(rulesCommit), trees.head);
  if (edit !== null) tell(`warning: ${edit}`);
  const proposedPolicyProblems = await checkProposedPolicy(change, trees.head, rules.policy.path);
  return {
    change,
    trees,
    rules,
    requirements,
    proposedPolicyProblems,
    archive: repository.archive(),
    blame: repository.blame(),
    where: { folder: repository.root, branch: await repository.branchNamed(headName), compared },
  };
}

/** Reads the change that the options name. Its trees can be read until `use` has ended. */
export async function withRequest<Value>(
  options: ChangeOptions,
  signal: AbortSignal,
  use: (request: PlanRequest) => Promise<Value>,
): Promise<Value> {
  if (options.pr !== undefined) {
    const { withPullRequest } = await import('../pull-request.js');
    return withPullRequest(options.pr, options, signal, use);
  }
  const repository = await openLocal(process.cwd(), signal);
  try {
    return await use(
      options.document === undefined
        ? await withTickets(await readLocalChange(repository, options), repository, options, signal)
        : await readDocument(repository, options.document, options),
    );
  } finally {
    await repository.close();
  }
}
