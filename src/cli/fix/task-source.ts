import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Policy } from '../../core/policy.js';
import { SetupError } from '../../core/setup-error.js';
import { goalFrom, parseReview } from '../../fix/findings.js';
import type { FixRequest } from '../../fix/fix.js';
import { parseTask } from '../../fix/task.js';
import type { LocalRepository } from '../../git/local.js';
import { RESULT_FILES } from '../../report/files.js';
import { defaultOutFolder } from '../folders.js';
import { readTextFile } from '../text-file.js';
import type { FixOptions } from './loop.js';
import { requireItsCode } from './reviewed-code.js';

/** What to work on, or null when the review left nothing open. It makes no model call. */
export async function readTask(
  repository: LocalRepository,
  options: FixOptions,
  policy: Policy,
): Promise<FixRequest['task'] | null> {
  const usualTest = policy.fix.testCommand;
  if (options.task !== undefined) {
    const paths = (await repository.tree(await repository.snapshot()).list()).map(
      ({ path }) => path,
    );
    return parseTask(options.task, await readTextFile('--task', options.task), {
      paths,
      test: options.test,
      usualTest,
    });
  }

  const path = options.result ?? join(await defaultOutFolder(), RESULT_FILES.result);
  if (options.result === undefined && !existsSync(path)) {
    throw new SetupError(
      'There is no review to work from. Run quorum review first, or give --result FILE or --task FILE.',
    );
  }
  const review = parseReview(path, await readTextFile('--result', path));
  const goal = goalFrom(review, options);
  if (goal === null) return null;
  await requireItsCode(review, repository, { isLastLocal: options.result === undefined });
  const test = options.test ?? usualTest;
  if (test === null) {
    throw new SetupError(
      `A fix needs a test command to end it. Give one, as in --test "npm test", or set fix.test-command in ${policy.path}.`,
    );
  }
  return { goal, test };
}
