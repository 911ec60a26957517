import { join } from 'node:path';
import { SetupError } from '../../core/setup-error.js';
import { fix, NOTHING_TO_FIX } from '../../fix/fix.js';
import { renderFix } from '../../fix/hand-over.js';
import type { LoopOutcome } from '../../fix/loop.js';
import { openLocal } from '../../git/local/local.js';
import { asJson } from '../../report/files.js';
import { stateFolder } from '../folders.js';
import { confirm } from '../person.js';
import { tell } from '../progress.js';
import { runLoop, requireModel, rulesInForce, type FixOptions } from './loop.js';
import { readTask } from './task-source.js';

async function askConsent(test: string): Promise<void> {
  tell(`quorum fix runs code that a model wrote, on this machine and as you, through: ${test}`);
  tell(
    'Keys and tokens are kept out of its environment, but it is no sandbox: it can read your files and reach the network.',
  );
  if (!process.stdin.isTTY)
    throw new SetupError('There is no terminal to ask on. Add --yes to allow it.');
  await confirm('Go on?', 'Nothing was run.');
}

export async function runFix(options: FixOptions): Promise<LoopOutcome> {
  const repository = await openLocal(process.cwd());
  const read = async () => {
    const rules = await rulesInForce(repository, options);
    return { rules, task: await readTask(repository, options, rules.policy) };
  };
  const { rules, task } = await read().finally(() => repository.close());
  if (task === null) {
    process.stdout.write(options.json ? asJson(NOTHING_TO_FIX) : `${NOTHING_TO_FIX.reason}\n`);
    return NOTHING_TO_FIX.outcome;
  }
  const connection = requireModel();
  if (!options.yes) await askConsent(task.test);

  const worktrees = join(stateFolder(process.env, process.platform), 'worktrees');
  const result = await runLoop(
    'fix',
    { policy: rules.policy, connection, out: options.out },
    (runner) =>
      fix(
        {
          root: repository.root,
          worktrees,
          task,
          rules,
          maxRounds: options.maxRounds,
          earlier: options.continue,
        },
        runner,
      ),
  );
  process.stdout.write(options.json ? asJson(result) : `\n${renderFix(result)}`);
  return result.outcome;
}
