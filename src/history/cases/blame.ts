// Traces the lines that a small fix removed to the commits that wrote them.
import { extensionOf, isInDocumentation, isLockFile, isTestPath } from '../../core/change/paths.js';
import { hasWords } from '../../core/wording.js';
import { runGit, tryGit, type GitContext } from '../../git/process.js';
import type { LoggedCommit } from './changes.js';

const MOST_FILES = 3;
const MOST_LINES = 50;

interface Edit {
  path: string;
  /** Git's letter for it: M, A, D or T. */
  status: string;
}

const NOT_CODE = /^(?:mdx?|rst|txt|adoc|snap|svg|png|jpe?g|gif|ico|pdf|po|pot)$/;
const NEWS = /(?:^|\/)(?:change(?:log|s|set)|news|release-?notes|\.changeset)(?:[./]|$)/i;

const isSource = (path: string): boolean =>
  !NOT_CODE.test(extensionOf(path)) &&
  !NEWS.test(path) &&
  ![isTestPath, isLockFile, isInDocumentation].some((test) => test(path));

/** The source files of each commit that has few enough. One process, which opens no file. */
export async function readSmallEdits(
  git: GitContext,
  commits: readonly LoggedCommit[],
): Promise<Map<string, Edit[]>> {
  const input = Buffer.from(commits.map(({ id }) => `${id}\n`).join(''));
  const raw = await runGit(git, ['diff-tree', '--stdin', '-r', '-z', '--no-renames'], { input });
  const edits = new Map<string, Edit[]>();
  let current: Edit[] = [];
  const entries = raw.toString().matchAll(/:[^\0]* (\w)\0([^\0]*)\0|(\w+)\0/g);
  for (const [, status = '', path = '', id] of entries) {
    if (id !== undefined) edits.set(id, (current = []));
    else if (isSource(path)) current.push({ path, status });
  }
  return new Map([...edits].filter(([, { length }]) => length > 0 && length <= MOST_FILES));
}

/** How many lines a patch without context changes, and the runs that it removes, as `-L` takes them. */
function measure(patch: string): { lines: number; removed: string[] } {
  const hunks = [...patch.matchAll(/(?:^|\n)@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/g)].map(
    ([, start, removed = '1', added = '1']) => ({ start, removed: +removed, added: +added }),
  );
  return {
    lines: hunks.reduce((sum, { removed, added }) => sum + removed + added, 0),
    removed: hunks.filter((hunk) => hunk.removed > 0).map((h) => `-L${h.start},+${h.removed}`),
  };
}

/**
 * For each line with a word that the fix removed, the commit that wrote it, or '' if that was before
 * `since`. None for a fix that is too large, and null when the clone lacks a file.
 */
export async function traceRemovedLines(
  git: GitContext,
  { id, parents: [parent = ''] }: LoggedCommit,
  edits: readonly Edit[],
  since: number,
): Promise<string[] | null> {
  const files: { path: string; removed: string[] }[] = [];
  let total = 0;
  for (const { path, status } of edits) {
    const diff = await tryGit(git, ['diff-tree', '-p', '-w', '-U0', parent, id, '--', path]);
    if (diff.status !== 0) return null;
    const patch = diff.stdout.toString();
    const { lines, removed } = measure(patch);
    if ((total += lines) > MOST_LINES) return [];
    const isSubmodule = /^(?:index \S+|deleted file mode) 160000$/m.test(patch);
    if (removed.length > 0 && status !== 'T' && !isSubmodule) files.push({ path, removed });
  }

  const origins: string[] = [];
  const options = ['-w', '--line-porcelain', `--since=${new Date(since).toISOString()}`];
  for (const { path, removed } of files) {
    const blame = await tryGit(git, ['blame', ...options, ...removed, parent, '--', path]);
    if (blame.status !== 0) return null;
    const lines = blame.stdout.toString().matchAll(/(\w+) ([^]*?)\n\t([^\n]*)\n/g);
    for (const [, origin = '', headers = '', text = ''] of lines)
      if (hasWords(text)) origins.push(/^boundary$/m.test(headers) ? '' : origin);
  }
  return origins;
}
