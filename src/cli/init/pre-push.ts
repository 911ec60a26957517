// Has git, or the pre-commit framework, run `quorum hook pre-push`.
import { statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { SetupError } from '../../core/setup-error.js';
import { askGit } from '../folders.js';
import { CannotEdit, withYamlItem, type FileEdit } from './edits.js';

const COMMAND = 'quorum hook pre-push';

const LINES = `# Quorum reviews what is pushed. Git's list of refs is then handed on.
quorum_refs=$(cat)
if [ -n "$quorum_refs" ]; then
  printf '%s\\n' "$quorum_refs" | ${COMMAND} || exit 1
  exec <<QUORUM
$quorum_refs
QUORUM
fi
`;

const BY_HAND = `Have it run \`${COMMAND}\`, with git's standard input.`;

/** At the top, since the hook that is there may end in `exit` or `exec`. */
function withReview(text: string | null): string {
  if (text === null) return `#!/bin/sh\n${LINES}`;
  if (new RegExp(`^[^#\\n]*${COMMAND}`, 'm').test(text)) return text;
  const [first = '', ...rest] = text.split('\n');
  if (!first.startsWith('#!')) return `${LINES}${text}`;
  if (!/[/ ](?:ba|da|k|z)?sh\b/.test(first)) throw new CannotEdit(`is no shell script. ${BY_HAND}`);
  return `${first}\n${LINES}${rest.join('\n')}`;
}

export async function gitHookEdit(root: string): Promise<FileEdit> {
  const [common = '', hooks = ''] = await askGit(
    ...['rev-parse', '--path-format=absolute', '--git-common-dir', '--git-path', 'hooks'],
  );
  const isWithin = (folder: string) => !`${relative(folder, hooks)}${sep}`.startsWith(`..${sep}`);
  if (!isWithin(root) && !isWithin(common))
    throw new SetupError(
      `core.hooksPath is ${hooks}, which other repositories may share. Edit its pre-push yourself. ${BY_HAND} Nothing was written.`,
    );
  const folder = relative(root, hooks).replaceAll(sep, '/');
  // Husky writes its own folder anew at each install, and runs the scripts beside it.
  if (folder.endsWith('.husky/_'))
    return { path: `${folder.slice(0, -1)}pre-push`, edit: withReview };
  const found = statSync(join(hooks, 'pre-push'), { throwIfNoEntry: false });
  if (found && process.platform !== 'win32' && (found.mode & 0o100) === 0)
    throw new SetupError(
      `${folder}/pre-push is not executable, so git skips it. Make it executable, or move it away. Nothing was written.`,
    );
  return { path: `${folder}/pre-push`, edit: withReview, isExecutable: true };
}

export const PRE_COMMIT_EDIT: FileEdit = {
  path: '.pre-commit-config.yaml',
  edit: withYamlItem(
    'repos',
    {
      repo: 'local',
      hooks: [
        {
          id: 'quorum',
          name: 'Quorum review',
          entry: COMMAND,
          language: 'system',
          stages: ['pre-push'],
          pass_filenames: false,
          always_run: true,
          verbose: true,
        },
      ],
    },
    '"id":"quorum"',
  ),
  next: 'Run `pre-commit install --hook-type pre-push`.',
};
