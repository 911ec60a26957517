// Git's pre-push hook, also as the pre-commit framework calls it.
import { text } from 'node:stream/consumers';
import { tell } from '../progress.js';
import { runReview } from '../review.js';

/** What is pushed to a branch, by its local name. Tags and deletions bring no change to review. */
function pushedIn(lines: string): string[] {
  const pushed = lines.split('\n').flatMap((line) => {
    const [, local = '', sha = ''] =
      /^(.+) ([\da-f]+) refs\/heads\/\S+ [\da-f]+\r?$/.exec(line) ?? [];
    return /^0*$/.test(sha) ? [] : local;
  });
  return [...new Set(pushed)];
}

/** The framework keeps git's lines to itself, and names the first ref that has something to send. */
async function headsToReview(env: NodeJS.ProcessEnv): Promise<string[]> {
  if (env.PRE_COMMIT !== undefined) {
    const isBranch = env.PRE_COMMIT_REMOTE_BRANCH?.startsWith('refs/heads/') ?? true;
    return isBranch ? [env.PRE_COMMIT_LOCAL_BRANCH ?? 'HEAD'] : [];
  }
  return process.stdin.isTTY ? ['HEAD'] : pushedIn(await text(process.stdin));
}

/** Whether the push may go on. It is the commit that is judged, and not the working tree. */
export async function runPrePush(): Promise<boolean> {
  let passed = true;
  for (const head of await headsToReview(process.env)) {
    if ((await runReview({ head })) !== 'APPROVED') passed = false;
  }
  if (!passed) tell('The push is stopped. `git push --no-verify` skips this review.');
  return passed;
}
