import type { Blame, BlamedLines } from '../core/change/tree.js';
import { objectId } from './entries.js';
import { runGit } from './process.js';
import type { Store } from './store.js';

/** The history only informs a review, which must not wait long for it. */
const MOST_MS = 10_000;
const GROUP = /^([\da-f]{40,64}) \d+ (\d+) (\d+)$/gm;

/** For a repository that has its history. A file that cannot be blamed in time gives nothing. */
export const blameIn =
  (store: Store): Blame =>
  async (commit, files) => {
    const limit = AbortSignal.timeout(MOST_MS);
    const signal = store.git.signal ? AbortSignal.any([store.git.signal, limit]) : limit;
    const git = async (...args: string[]) =>
      (await runGit({ ...store.git, signal }, args)).toString();

    const blameFile = async ({ path, lines }: (typeof files)[number]): Promise<BlamedLines[]> => {
      const starts = lines.filter((line, at) => lines[at - 1] !== line - 1);
      const ends = lines.filter((line, at) => lines[at + 1] !== line + 1);
      const ranges = starts.map((start, at) => `-L${start},${ends[at] ?? start}`);
      const output = await git(
        'blame',
        '-w',
        '--incremental',
        ...ranges,
        objectId(commit),
        '--',
        path,
      );
      const groups = [...output.matchAll(GROUP)];
      const ids = new Set(groups.map(([, id = '']) => id));
      const log = await git('log', '--no-walk', '-z', '--format=%H %cs %B', ...ids, '--');
      const commits = new Map(log.split('\0').map((entry) => [entry.split(' ', 1)[0], entry]));
      return groups
        .map(([, id = '', line, length]) => {
          const [, date = '', message = ''] = /^\w+ (\S+) ([^]*)/.exec(commits.get(id) ?? '') ?? [];
          const from = Number(line);
          return { from, to: from + Number(length) - 1, commit: id, date, message: message.trim() };
        })
        .sort((a, b) => a.from - b.from);
    };
    return Promise.all(files.map((file) => blameFile(file).catch(() => [])));
  };
