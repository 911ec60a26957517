// Opens a clone and reads its commits.
import { existsSync } from 'node:fs';
import { SetupError } from '../../core/setup-error.js';
import {
  gitAnswer,
  complaint,
  runGit,
  tryGit,
  userEnv,
  type GitContext,
} from '../../git/process.js';
import { Store } from '../../git/store.js';
import type { LoggedCommit } from './changes.js';

interface OpenedHistory {
  /** Borrows the clone's objects, so that none of its settings or programs apply. */
  store: Store;
  tip: string;
  /** What its remotes call the repository, in lower case. */
  names: string[];
}

export async function openHistory(
  cwd: string,
  ref: string,
  signal?: AbortSignal,
): Promise<OpenedHistory> {
  if (!existsSync(cwd)) throw new SetupError(`The folder ${cwd} does not exist.`);
  const user = { cwd, env: userEnv(), signal };
  const place = await tryGit(user, [
    ...['rev-parse', '--path-format=absolute', '--git-path', 'objects'],
    ...['--show-object-format', '--is-shallow-repository'],
  ]);
  const [objects, format, shallow] = place.stdout.toString().split('\n');
  if (place.status !== 0 || !objects || !format)
    throw new SetupError(
      `Could not open a git repository in ${cwd} (${complaint(place.stderr)}). Run this in a clone of your project.`,
    );
  if (shallow === 'true')
    throw new SetupError(
      'This clone is shallow, so it lacks the history to search. Run `git fetch --unshallow`, or in a workflow give actions/checkout `fetch-depth: 0`.',
    );
  const tip = await gitAnswer(user, [
    'rev-parse',
    '--verify',
    '--end-of-options',
    `${ref}^{commit}`,
  ]);
  if (tip === null)
    throw new SetupError(
      ref === 'HEAD'
        ? 'This branch has no commit yet. Name one with history in --ref, or run this in another clone.'
        : `${JSON.stringify(ref)} names no commit in this repository. Check the name, or fetch it.`,
    );
  const remotes = await tryGit(user, ['config', '--get-regexp', String.raw`^remote\..*\.url$`]);
  const names = remotes.stdout
    .toString()
    .toLowerCase()
    .matchAll(/ (?:https?:\/\/|ssh:\/\/|[\w-]+@)\S+\/([\w.-]+?)(?:\.git)?\/?$/gm);

  const store = await Store.create(format, signal);
  await store.borrow(objects);
  return { store, tip, names: [...names].map(([, n = '']) => n) };
}

/** The first-parent line, newest first. It is read whole, as one wrong clock would end `--since`. */
export async function readFirstParents(
  git: GitContext,
  tip: string,
): Promise<Pick<LoggedCommit, 'id' | 'time'>[]> {
  const listed = await runGit(git, ['rev-list', '--first-parent', '--timestamp', tip]);
  return [...listed.toString().matchAll(/^(\d+) (\w+)$/gm)].map(([, seconds, id = '']) => ({
    id,
    time: Number(seconds) * 1000,
  }));
}

/** The commits that `tip` has and `before` lacks. */
export async function readCommits(
  git: GitContext,
  tip: string,
  before?: string,
): Promise<LoggedCommit[]> {
  const range = before === undefined ? tip : `${before}..${tip}`;
  const log = await runGit(git, ['log', '-z', '--format=%H%n%P%n%ct%n%s%n%b', range, '--']);
  return log
    .toString()
    .split('\0')
    .filter(Boolean)
    .map((entry) => {
      const [id = '', parents = '', seconds, subject = '', ...body] = entry.split(/\r?\n/);
      const time = Number(seconds) * 1000;
      return {
        id,
        parents: parents.split(' ').filter(Boolean),
        time,
        subject,
        body: body.join('\n'),
      };
    });
}
