// Why the lines that a change removes were written. It only informs, so any failure leaves it out.
import type { ChangedFile } from '../../core/change/change.js';
import { isLockFile, isTestPath } from '../../core/change/paths.js';
import type { Blame } from '../../core/change/tree.js';
import { isProse } from '../../core/exemptions/documentation.js';
import { shorten } from '../../core/wording.js';
import { maskFor } from '../../scan/secrets/conceal.js';

/** A commit that wrote some of a file's removed lines. */
export interface Origin {
  path: string;
  /** At the base. */
  lines: number[];
  date: string;
  message: string;
}

const MOST = { files: 8, characters: 400 };

const removedIn = ({ hunks }: ChangedFile): number[] =>
  hunks.flatMap(({ lines }) =>
    lines.flatMap(({ kind, text, baseLine }) =>
      kind === 'removed' && /\w/.test(text) ? (baseLine ?? []) : [],
    ),
  );

/** Newest first, for the source files that lose the most lines. */
export async function originsOf(
  files: readonly ChangedFile[],
  baseSha: string,
  blame: Blame | undefined,
): Promise<Origin[]> {
  const wanted = files
    .filter((file) => !isTestPath(file.path) && !isLockFile(file.path) && !isProse(file))
    .map((file) => ({ path: file.base?.path ?? file.path, lines: removedIn(file) }))
    .filter(({ lines }) => lines.length > 0)
    .sort((a, b) => b.lines.length - a.lines.length)
    .slice(0, MOST.files);
  if (!blame || wanted.length === 0) return [];
  const blamed = await blame(baseSha, wanted).catch(() => []);

  const origins = new Map<string, Origin>();
  wanted.forEach(({ path, lines }, at) => {
    for (const { from, to, commit, date, message } of blamed[at] ?? []) {
      const own = lines.filter((line) => line >= from && line <= to);
      const earlier = origins.get(commit + path)?.lines ?? [];
      if (own.length > 0)
        origins.set(commit + path, { path, lines: [...earlier, ...own], date, message });
    }
  });
  const mask = await maskFor([...origins.values()].map(({ message }) => message));
  return [...origins.values()]
    .map((origin) => ({ ...origin, message: shorten(mask(origin.message), MOST.characters) }))
    .sort((a, b) => b.date.localeCompare(a.date));
}
