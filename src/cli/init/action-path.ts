import { SetupError } from '../../core/setup-error.js';

/** Stands for the Action's path until it is published. */
export const PLACEHOLDER = 'OWNER/quorum@v1';

const ACTION_PATH = /^(\w[\w.-]*\/[\w.-]+)((?:\/[\w.-]+)*)@([\w./+-]+)$/;

export const isPlaceholderPath = (uses: string): boolean =>
  uses.split('@')[0] === PLACEHOLDER.split('@')[0];

export const isActionPath = (uses: string): boolean => ACTION_PATH.test(uses);

/** Where the policy's JSON Schema lies beside that version of the Action. */
export function schemaUrlOf(action: string): string {
  const [, repository, folder = '', ref] = ACTION_PATH.exec(action) ?? [];
  if (!repository || !ref)
    throw new SetupError(
      `--action is ${JSON.stringify(action)}. Give it as owner/name@ref, with a tag or a commit id as the ref.`,
    );
  return `https://raw.githubusercontent.com/${repository}/${ref}${folder}/schema/policy.schema.json`;
}
