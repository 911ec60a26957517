// The review that `quorum fix` works from, whichever command or server made it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ReviewResult } from '../../core/verdict/result.js';
import { RESULT_FILES, writeJson } from '../../report/files.js';

const NAME = 'last_change.json';

/** Apart from the result file, which a document's review overwrites. Failing costs no verdict. */
export async function keepForFix(gitDir: string, result: ReviewResult): Promise<void> {
  await writeJson(join(gitDir, 'quorum'), NAME, result).catch(() => undefined);
}

/** An earlier release left only the result file. */
export const lastReviewIn = (gitDir: string): string | undefined =>
  [NAME, RESULT_FILES.result].map((name) => join(gitDir, 'quorum', name)).find(existsSync);
