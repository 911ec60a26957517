import { appendFile, lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import iconv from 'iconv-lite/web';
import { decodeText } from '../../core/change/text.js';
import { messageOf, SetupError } from '../../core/setup-error.js';

export const REVIEW_FILE = 'REVIEW.md';

/** The root's REVIEW.md, which need not exist yet. What is appended takes the file's encoding. */
export async function openReviewFile(root: string, purpose: 'read' | 'write') {
  const path = join(root, REVIEW_FILE);
  const found = await lstat(path).catch(() => null);
  if (found?.isDirectory()) throw new SetupError(`${REVIEW_FILE} is a folder. Move it away.`);
  if (found?.isSymbolicLink() && purpose === 'write')
    throw new SetupError(
      `${REVIEW_FILE} is a symbolic link. Use --dry-run, and copy the lessons to where they belong.`,
    );
  const decoded = decodeText(found ? await readFile(path) : Buffer.alloc(0));
  if (decoded === null) throw new SetupError(`${REVIEW_FILE} is not text. Save it as Markdown.`);
  const encoding = decoded.encoding === 'UTF-8 with BOM' ? 'UTF-8' : decoded.encoding;
  return {
    text: decoded.text,
    append: (text: string) =>
      appendFile(path, iconv.encode(text, encoding)).catch((error: unknown) => {
        throw new SetupError(
          `Could not write ${REVIEW_FILE} (${messageOf(error)}). Copy the lessons above into it.`,
        );
      }),
  };
}
