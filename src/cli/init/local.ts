// `quorum init --agent` and `--hook`: the set-up of one's own machine, which writes no workflow.
import { openLocal } from '../../git/local/local.js';
import { inert } from '../../report/plain.js';
import { AGENT_EDITS, STOP_HOOK_EDIT } from './agents.js';
import type { HookName, LocalOptions } from './local-options.js';
import type { SettingsEdit } from './edits.js';
import { gitHookEdit, PRE_COMMIT_EDIT } from './pre-push.js';
import { applyWrites, describeWrites, planEdit } from './writes.js';

async function hookEdit(name: HookName, root: string): Promise<SettingsEdit> {
  if (name === 'pre-push') return gitHookEdit(root);
  return name === 'stop' ? STOP_HOOK_EDIT : PRE_COMMIT_EDIT;
}

/** Writes the files, and gives what to tell the user. */
export async function runLocalInit({ agent = [], hook }: LocalOptions): Promise<string> {
  const repository = await openLocal(process.cwd());
  const { root } = repository;
  await repository.close();
  const edits = [...new Set(agent)].flatMap((name) => AGENT_EDITS[name]);
  if (hook) edits.push(await hookEdit(hook, root));
  const writes = edits.map((edit) => planEdit(root, edit));
  applyWrites(root, writes);
  const steps = [
    'Have `quorum` on the PATH and ANTHROPIC_API_KEY set wherever this runs. No file holds the key.',
    ...edits.flatMap(({ next }) => next ?? []),
  ];
  const lines = [
    ...describeWrites(writes),
    '',
    'What remains:',
    ...steps.map((step, index) => `${index + 1}. ${step}`),
  ];
  return `${lines.map(inert).join('\n')}\n`;
}
