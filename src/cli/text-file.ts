import { basename } from 'node:path';
import { DEFAULT_POLICY_PATH, describeProblem } from '../core/policy.js';
import type { Requirements } from '../core/requirements.js';
import { SetupError } from '../core/setup-error.js';
import { parsePolicy, type PolicyFile } from '../intake/policy/file.js';
import { requirementsFromFile } from '../intake/requirements/compose.js';
import { readTextFile } from '../intake/text-file.js';

export const readRequirements = async (path: string): Promise<Requirements> =>
  requirementsFromFile(basename(path), await readTextFile('--requirements', path));

/** What `--policy` names. It stands in for the repository's file, whose path keeps its protection. */
export async function readPolicyOption(path: string | undefined): Promise<PolicyFile | undefined> {
  if (path === undefined) return undefined;
  const file = parsePolicy(path, await readTextFile('--policy', path));
  if (file.problems.length === 0) return { ...file, path: DEFAULT_POLICY_PATH };
  throw new SetupError(`The policy is invalid. ${file.problems.map(describeProblem).join(' ')}`);
}
