// Git's pre-push hook, also as the pre-commit framework calls it.
import { text } from 'node:stream/consumers';
import { SetupError } from '../../core/setup-error.js';
import { openLocal, type LocalRepository } from '../../git/local/local.js';
import type { ChangeOptions } from '../options.js';
import { tell } from '../progress.js';
import { runReview } from '../review.js';

interface Push {
  /** What is pushed, by its local name. */
  head: string;
  /** The commit that the remote's branch is at, if it has one. */
  before?: string | undefined;
}

const isNone = (sha: string): boolean => /^0*$/.test(sha);

/** What is pushed to a branch. Tags and deletions bring no change to review. */
const pushesIn = (lines: string): Push[] =>
  lines.split('\n').flatMap((line) => {
    const [, head = '', sha = '', before = ''] =
      /^(.+) ([\da-f]+) refs\/heads\/\S+ ([\da-f]+)\r?$/.exec(line) ?? [];
    return isNone(sha) ? [] : { head, before: isNone(before) ? undefined : before };
  });

/** The framework keeps git's lines to itself, and names the first ref that has something to send. */
async function readPushes(env: NodeJS.ProcessEnv): Promise<Push[]> {
  if (env.PRE_COMMIT !== undefined) {
    const isBranch = env.PRE_COMMIT_REMOTE_BRANCH?.startsWith('refs/heads/') ?? true;
    const head = env.PRE_COMMIT_LOCAL_BRANCH ?? 'HEAD';
    return isBranch ? [{ head, before: env.PRE_COMMIT_FROM_REF }] : [];
  }
  return process.stdin.isTTY ? [{ head: 'HEAD' }] : pushesIn(await text(process.stdin));
}

/** A default branch that no remote is known to have would be compared with itself, and pass unread. */
async function changeOf(repository: LocalRepository, push: Push): Promise<ChangeOptions> {
  const { head, before } = push;
  const usual = await repository.defaultBranch();
  if (usual === null || (await repository.branchNamed(usual)) === null) return { head };
  if ((await repository.mergeBase(usual, head)) !== (await repository.resolve(head)))
    return { head };
  if (before !== undefined) return { head, base: before };
  throw new SetupError(
    `Nothing was reviewed: no remote is known to have ${usual}, so there is nothing to compare ${head} with.`,
  );
}

async function passes(push: Push): Promise<boolean> {
  try {
    const repository = await openLocal(process.cwd());
    const change = await changeOf(repository, push).finally(() => repository.close());
    return (await runReview(change)) === 'APPROVED';
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    tell(`error: ${error.message}`);
    return false;
  }
}

/** Whether the push may go on. It is the commit that is judged, and not the working tree. */
export async function runPrePush(): Promise<boolean> {
  let passed = true;
  for (const push of await readPushes(process.env)) if (!(await passes(push))) passed = false;
  if (!passed) tell('The push is stopped. `git push --no-verify` skips this review.');
  return passed;
}
