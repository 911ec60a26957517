import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Panel, PanelRequest, PanelChange } from '../../board/panel/panel.js';
import { digestOf } from '../../core/digest.js';
import { SetupError } from '../../core/setup-error.js';
import { openLocal } from '../../git/local/local.js';
import { chooseWorktree } from '../../git/local/worktrees.js';
import { requirementsFromFile } from '../../intake/requirements/compose.js';
import { tellProgress } from '../../report/terminal/progress.js';
import { review } from '../../review/manager.js';
import type { ReviewRequest } from '../../review/request.js';
import { readLocalChange } from '../change/request.js';
import { modelFrom } from '../environment.js';
import { keepForFix } from '../fix/last-review.js';

let snapshots: string | undefined;

/** A thread's next review is compared with its last, which may never have been committed. */
function snapshotFolder(): string {
  if (snapshots !== undefined) return snapshots;
  const folder = (snapshots = mkdtempSync(join(tmpdir(), 'quorum-snapshots-')));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function read(
  folder: string,
  model: ReviewRequest['model'],
  { worktree, change, requirements, signal }: PanelRequest,
): Promise<PanelChange> {
  // A branch or a commit is the same in every worktree. HEAD and its kin are not.
  const anyWillDo = change.head !== undefined && !/HEAD|@/i.test(change.head + (change.base ?? ''));
  const repository = await openLocal(await chooseWorktree(folder, worktree, { anyWillDo }), signal);
  try {
    await repository.keepSnapshotsIn(snapshotFolder());
    const { where, ...request } = await readLocalChange(repository, change);
    if (requirements !== undefined)
      request.requirements = requirementsFromFile('the board', requirements);
    const { baseSha, headSha, files } = request.change;
    return {
      id: digestOf(baseSha, headSha, request.requirements, request.rules),
      hasFiles: files.length > 0,
      head: request.trees.head,
      where,
      review: async (ledger, tell) => {
        const record = tellProgress(tell);
        const ended = await review({ ...request, ledger, model, signal, record });
        await keepForFix(repository.gitDir, ended.result);
        return ended;
      },
      close: () => repository.close(),
    };
  } catch (error) {
    await repository.close();
    throw error;
  }
}

/** The panel for the repository that holds `folder`. Nothing is needed of either until it is called. */
export const localPanel =
  (folder: string, env: NodeJS.ProcessEnv): Panel =>
  () => {
    const model = modelFrom(env);
    if ('unavailable' in model)
      throw new SetupError(
        'The board has no API key, so nothing was reviewed. Have the person restart it with ANTHROPIC_API_KEY, or go on without the panel: set_quorum removes it.',
      );
    return (request) => read(folder, model, request);
  };
