import { realpath, stat } from 'node:fs/promises';
import type { ChangedFile, Entry } from '../../core/change/change.js';
import type { Tree, Trees } from '../../core/change/tree.js';
import { digestOf } from '../../core/digest.js';
import type { Rules } from '../../core/policy.js';
import { SetupError } from '../../core/setup-error.js';
import { byPath } from '../../git/entries.js';
import type { LocalRepository } from '../../git/local/local.js';
import { replacementHunks } from '../../git/patch.js';
import { requirementsFromCommits } from '../../intake/requirements/compose.js';
import { readRules } from '../../intake/rules.js';
import { readTextFile } from '../../intake/text-file.js';
import { WHOLE_DOCUMENT } from '../../review/reviewers/prompts.js';
import type { PlanRequest } from '../../review/request.js';
import { projectPath } from '../folders.js';
import { overridesOf, type ChangeOptions } from '../options.js';
import { openParent } from '../policy/local.js';
import { tell } from '../progress.js';
import {
  readPolicyOption,
  readRequirements,
  readStandardInput,
  STANDARD_INPUT,
} from '../text-file.js';

const PIPED_NAME = 'standard-input.md';

async function openDocument(root: string, given: string): Promise<{ path: string; text: string }> {
  // Reading says why a path leads nowhere.
  const real = await realpath(given).catch(() => null);
  const path = real === null ? given : projectPath(await realpath(root), real);
  if (path === null)
    throw new SetupError(`${given} is outside the project. Copy it into ${root} to review it.`);
  if (real !== null && (await stat(real)).isFIFO())
    throw new SetupError(`${given} is a pipe. Save the document as a file, or use --document -.`);
  return { path, text: await readTextFile('--document', given) };
}

/** The project without the document, and with it, even where git ignores it. */
function treesAround(project: Tree, document: Entry, text: string): Trees {
  const isOther = (path: string): boolean => path !== document.path;
  const others = async () => (await project.list()).filter(({ path }) => isOther(path));
  return {
    base: {
      list: others,
      read: async (path) => (isOther(path) ? project.read(path) : null),
      grep: (query) =>
        project.grep({
          ...query,
          within: (path) => isOther(path) && query.within?.(path) !== false,
        }),
    },
    head: {
      list: async () => [...(await others()), document].sort(byPath),
      read: async (path) => (isOther(path) ? project.read(path) : text),
      grep: (query) => project.grep(query),
    },
  };
}

/** A document that was asked for by name is never excluded, and states its own requirements. */
const forDocument = (rules: Rules): Rules => ({
  ...rules,
  policy: { ...rules.policy, exclude: [], requirements: 'optional' },
  isGenerated: () => false,
});

/** Reads a document as a change that adds all of it to the working tree. */
export async function readDocument(
  repository: LocalRepository,
  given: string,
  options: ChangeOptions,
): Promise<PlanRequest> {
  if (options.profile === 'default')
    throw new SetupError('--document always uses the release profile. Leave --profile out.');
  const requirements = (await readRequirements(options)) ?? requirementsFromCommits([]);
  const { path, text } =
    given === STANDARD_INPUT
      ? { path: PIPED_NAME, text: await readStandardInput('--document') }
      : await openDocument(repository.root, given);
  if (text.trim() === '')
    throw new SetupError(
      `${given === STANDARD_INPUT ? 'Standard input' : given} has no text, so nothing to review.`,
    );
  tell(`Reading all of ${path} under the release profile`);

  const [snapshot, defaultBranch] = await Promise.all([
    repository.snapshot(),
    repository.defaultBranch(),
  ]);
  const rulesId = defaultBranch === null ? snapshot : await repository.resolve(defaultBranch);
  const overrides = {
    ...overridesOf({ ...options, profile: 'release' }),
    policyFile: await readPolicyOption(options.policy),
    openParent,
  };
  const entry: Entry = { path, kind: 'file', oid: digestOf(text) };
  const file: ChangedFile = {
    path,
    status: 'added',
    base: null,
    head: entry,
    binary: null,
    remarks: [WHOLE_DOCUMENT],
    hunks: replacementHunks('', text),
  };
  return {
    change: { baseSha: snapshot, headSha: snapshot, files: [file] },
    trees: treesAround(repository.tree(snapshot), entry, text),
    rules: forDocument(await readRules(repository.tree(rulesId), overrides)),
    requirements,
    proposedPolicyProblems: [],
  };
}
