import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { DEFAULT_POLICY_PATH, describeProblem } from '../core/policy.js';
import type { Requirements } from '../core/requirements.js';
import { SetupError } from '../core/setup-error.js';
import { parsePolicy, type PolicyFile } from '../intake/policy/file.js';
import { requirementsFromFile } from '../intake/requirements/compose.js';
import { readTextFile, textOf } from '../intake/text-file.js';
import type { ChangeOptions } from './options.js';

export const STANDARD_INPUT = '-';

export async function readStandardInput(flag: string): Promise<string> {
  if (process.stdin.isTTY)
    throw new SetupError(`${flag} - reads standard input. Pipe the text in.`);
  return textOf('Standard input', await buffer(process.stdin));
}

/** Null when none are given. */
export async function readRequirements(options: ChangeOptions): Promise<Requirements | null> {
  const { requirements: path, requirementsText, document } = options;
  if (requirementsText !== undefined)
    return requirementsFromFile('the given text', requirementsText);
  if (path === undefined) return null;
  if (path !== STANDARD_INPUT)
    return requirementsFromFile(basename(path), await readTextFile('--requirements', path));
  if (document === STANDARD_INPUT)
    throw new SetupError('Only one text can come on standard input. Use --requirements-text.');
  return requirementsFromFile('standard input', await readStandardInput('--requirements'));
}

/** What `--policy` names. It stands in for the repository's file, whose path keeps its protection. */
export async function readPolicyOption(path: string | undefined): Promise<PolicyFile | undefined> {
  if (path === undefined) return undefined;
  const file = parsePolicy(path, await readTextFile('--policy', path));
  if (file.problems.length === 0) return { ...file, path: DEFAULT_POLICY_PATH };
  throw new SetupError(`The policy is invalid. ${file.problems.map(describeProblem).join(' ')}`);
}
