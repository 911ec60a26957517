import type { GrepQuery } from '../core/change/tree.js';
import { ByteReader } from './byte-reader.js';
import { decodePath } from './entries.js';
import { complaint, startGit } from './process.js';
import type { Store } from './store.js';

interface Search {
  tree: string;
  /** Whether to search the files that git takes for binary. */
  asText: boolean;
  query: GrepQuery;
  /** The only files to open. Null is all of them. */
  only: readonly string[] | null;
  /** Sees each matching line in order, and returns false to end the search. */
  visit: (name: string, line: number) => Promise<boolean>;
}

export async function gitGrep(store: Store, search: Search, perl = true): Promise<void> {
  const { tree, query } = search;
  if (query.patterns.some((pattern) => /[\0\n]/.test(pattern)))
    throw new Error('The pattern is invalid: it matches one line, so it takes no newline or NUL.');
  // Without this option, "$" fails at the end of a CRLF line.
  const anyEnding = (pattern: string): string =>
    perl && !query.literal && pattern.includes('$') ? `(*ANYCRLF)${pattern}` : pattern;
  const git = startGit(store.git, [
    ...['grep', '--null', '--line-number', '--no-textconv', search.asText ? '--text' : '-I'],
    query.literal ? '--fixed-strings' : perl ? '--perl-regexp' : '--extended-regexp',
    ...(query.wholeWords ? ['--word-regexp'] : []),
    ...query.patterns.flatMap((pattern) => ['-e', anyEnding(pattern)]),
    ...[tree, '--', ...(search.only ?? [])],
  ]);
  git.stdin.end();
  const timer = setTimeout(git.stop, store.limits.grepMs);
  try {
    const output = new ByteReader(git.stdout);
    for (;;) {
      const name = await output.until('\0');
      const line = await output.until('\0');
      if (!name || !line || !(await output.until('\n'))) break;
      const path = decodePath(name.subarray(tree.length + 1));
      if (!(await search.visit(path, Number(line.toString())))) return;
    }
    const { status, stderr } = await git.exit;
    if (status === 0 || status === 1) return;
    if (perl && stderr.includes('USE_LIBPCRE')) {
      await gitGrep(store, search, false);
      return;
    }
    if (status === null || /limit (exceeded|reached)/.test(stderr))
      throw new Error('The pattern is too costly to search for.');
    throw new Error(`The pattern is invalid: ${complaint(stderr).replace('(*ANYCRLF)', '')}`);
  } finally {
    clearTimeout(timer);
    git.stop();
    git.stdout.destroy();
  }
}
