import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Brief } from '../core/brief.js';
import { messageOf, SetupError } from '../core/setup-error.js';
import { decodeText } from '../core/text.js';
import type { LocalRepository } from '../git/local.js';
import { briefFromCommits, briefFromFile } from '../intake/brief.js';
import { checkProposedPolicy, readRules } from '../intake/rules.js';
import { plain } from '../report/plain.js';
import type { PlanRequest } from '../review/request.js';
import type { ChangeOptions } from './options.js';

async function readRequirements(path: string): Promise<Brief> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new SetupError(
      `The requirements file ${path} cannot be read (${messageOf(error)}). Give --requirements the path of a text file.`,
    );
  });
  const decoded = decodeText(bytes);
  if (decoded === null)
    throw new SetupError(`The requirements file ${path} is not text. Save it as text or Markdown.`);
  return briefFromFile(basename(path), decoded.text);
}

/** Reads the change that the options name, and all that it is judged by. */
export async function readRequest(
  repository: LocalRepository,
  options: ChangeOptions,
): Promise<PlanRequest> {
  const defaultBranch = await repository.defaultBranch();
  const baseName = options.base ?? defaultBranch;
  if (baseName === null)
    throw new SetupError(
      'This repository has no default branch. Name a branch or commit with --base.',
    );

  const headName = options.head ?? 'HEAD';
  const base = await repository.mergeBase(baseName, headName);
  const headCommit = await repository.resolve(headName);
  const brief =
    options.requirements === undefined
      ? briefFromCommits(await repository.commitMessages(base, headCommit))
      : await readRequirements(options.requirements);
  const head = options.head === undefined ? await repository.snapshot() : headCommit;
  const range = `Comparing ${options.head ?? 'the working tree'} with ${baseName} (merge base ${base.slice(0, 7)})`;
  process.stderr.write(`${plain(range)}\n`);

  const rulesCommit = await repository.resolve(defaultBranch ?? baseName);
  const rules = await readRules(repository.tree(rulesCommit), {
    profile: options.profile,
    models: { review: options.model },
    maxCostUsd: options.maxCostUsd,
  });
  const change = await repository.change(base, head);
  const trees = { base: repository.tree(base), head: repository.tree(head) };
  const proposedPolicyProblems = await checkProposedPolicy(change, trees.head, rules.policy.path);
  return { change, trees, rules, brief, proposedPolicyProblems };
}
