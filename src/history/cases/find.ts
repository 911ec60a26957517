import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { SetupError } from '../../core/setup-error.js';
import type { GitContext } from '../../git/process.js';
import { DAY_MS, dayOf, startOfDay } from '../day.js';
import { readSmallEdits, traceRemovedLines } from './blame.js';
import type { CaseSearch, FoundCases } from './case.js';
import { groupChanges } from './changes.js';
import { openHistory, readCommits, readFirstParents } from './log.js';
import { isFix } from './messages.js';
import {
  BLAME_SPAN_MS,
  changeFinder,
  commitsOf,
  listCases,
  suspectsByBlame,
  suspectsByMessage,
  type FixCommit,
} from './suspects.js';

const YEAR_MS = 365 * DAY_MS;
const MONTH_MS = YEAR_MS / 12;
/** A history of one afternoon says little about a month. */
const LEAST_SPAN_MS = 7 * DAY_MS;

/** Each small fix, with the origins of the lines that it removed. */
async function traceFixes(git: GitContext, commits: readonly FixCommit[]) {
  const fixes = commits.filter(
    ({ commit, change }) =>
      commit.parents.length === 1 &&
      (isFix(commit.subject) || (change.commits.length === 2 && isFix(change.title))),
  );
  const small = await readSmallEdits(
    git,
    fixes.map(({ commit }) => commit),
  );
  return pLimit(Math.min(8, availableParallelism())).map(fixes, async (fix) => {
    const edits = small.get(fix.commit.id) ?? [];
    const since = Math.max(0, fix.commit.time - BLAME_SPAN_MS);
    return { fix, origins: await traceRemovedLines(git, fix.commit, edits, since) };
  });
}

/**
 * Finds merged changes that a later one seems to fix, and a sample of the rest. `gitDir` is a
 * clone's git directory or any folder in its working tree, and is only read.
 */
export async function findCases(gitDir: string, search: CaseSearch = {}): Promise<FoundCases> {
  const { ref = 'HEAD', seed = 1, held = 20, signal } = search;
  const given = search.since === undefined ? undefined : startOfDay(search.since);
  const { store, tip, names } = await openHistory(gitDir, ref, signal);
  try {
    const line = await readFirstParents(store.git, tip);
    const end = line[0]?.time ?? 0;
    const start = given ?? startOfDay(dayOf(Math.max(0, end - YEAR_MS)));
    const before = line[line.findLastIndex(({ time }) => time >= start) + 1];
    const all = groupChanges(await readCommits(store.git, tip, before?.id), tip);
    const changes = all.filter(({ head }) => head.time >= start && head.parents.length > 0);

    const find = changeFinder(all);
    const commits = commitsOf(changes);
    const traced = await traceFixes(store.git, commits);
    const suspects = [
      ...commits.flatMap((fix) => suspectsByMessage(fix, find, names)),
      ...traced.flatMap(({ fix, origins }) => suspectsByBlame(fix, find, origins ?? [])),
    ];
    const cases = listCases(changes, suspects, { seed, held });
    const [since, until] = [dayOf(start), dayOf(end)];
    if (cases.length === 0)
      throw new SetupError(
        `The history of ${ref} has no case since ${since}; its newest commit is of ${until}. Give an earlier --since, use a branch with more history, or list changes yourself with --cases.`,
      );
    const span = end - Math.max(start, line.at(-1)?.time ?? start);
    return {
      cases,
      tip,
      since,
      until,
      changes: changes.length,
      changesPerMonth: (changes.length * MONTH_MS) / Math.max(span, LEAST_SPAN_MS),
      untraced: traced.filter(({ origins }) => origins === null).length,
    };
  } finally {
    await store.close();
  }
}
