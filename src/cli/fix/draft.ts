import { splitLines } from '../../core/change/tree.js';
import { SetupError } from '../../core/setup-error.js';
import { draft, parseCriteria } from '../../fix/draft.js';
import { renderEnding } from '../../fix/hand-over.js';
import type { LoopOutcome } from '../../fix/loop.js';
import { openLocal, type LocalRepository } from '../../git/local/local.js';
import { policyInForce } from '../../intake/policy/precedence.js';
import { readTextFile } from '../../intake/text-file.js';
import { readLocalChange } from '../change/request.js';
import { askGit } from '../folders.js';
import { overridesOf } from '../options.js';
import { requireModel, rulesInForce, runLoop, type DraftOptions } from './loop.js';

/** The text keeps its lines and tabs, and loses only what a terminal would act on. */
const harmless = (text: string): string =>
  `${splitLines(text)
    .map((line) => line.replace(/(?!\t)\p{Cc}/gu, ''))
    .join('\n')}\n`;

export async function runDraft(task: string, options: DraftOptions): Promise<LoopOutcome> {
  if (task.trim() === '') throw new SetupError('The task is empty. Say what to write, in quotes.');
  const criteria = parseCriteria(
    options.criteria,
    await readTextFile('--criteria', options.criteria),
  );
  const connection = requireModel();
  // A text that is about no change needs no repository.
  const inProject =
    options.base !== undefined ||
    (await askGit('rev-parse', '--verify', '--quiet', 'HEAD')).length > 0;
  const repository: LocalRepository | null = inProject ? await openLocal(process.cwd()) : null;
  try {
    const policy = repository
      ? (await rulesInForce(repository, options)).policy
      : policyInForce({ path: '', settings: {}, problems: [] }, overridesOf(options));
    const context =
      repository && options.base !== undefined ? await readLocalChange(repository, options) : null;
    if (context?.change.files.length === 0)
      throw new SetupError(`Nothing has changed since ${options.base ?? ''}. Name another --base.`);
    const { ending, costUsd } = await runLoop(
      'draft',
      { policy, connection, out: options.out },
      async (runner) => ({
        ending: await draft({ task, criteria, context, maxRounds: options.maxRounds }, runner),
        costUsd: runner.spentUsd,
      }),
    );
    if (ending.work !== null) process.stdout.write(harmless(ending.work));
    process.stderr.write(`\n${renderEnding({ ...ending, costUsd })}`);
    return ending.outcome;
  } finally {
    await repository?.close();
  }
}
