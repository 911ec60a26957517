// Groups commits into the changes that brought them to the branch.

export interface LoggedCommit {
  id: string;
  parents: string[];
  /** When it was committed, in milliseconds. */
  time: number;
  subject: string;
  body: string;
}

export interface MergedChange {
  /** The merge, the squash, or a commit that was pushed by itself. */
  head: LoggedCommit;
  /** With the head. */
  commits: LoggedCommit[];
  title: string;
  /** Its place in the history, oldest first. */
  order: number;
}

const MERGED_BRANCH = /^Merge (?:remote-tracking )?branch '(?:[^']*\/)?([^'/]+)'/;
const LASTING_BRANCH = /^(?:main|master|trunk|develop|stable|(?:release-|v)?\d+(?:\.(?:\d+|x))+)$/;

/** The pull requests that a commit says it is, by its subject. */
export const numbersOf = ({ subject }: LoggedCommit): string[] =>
  /^Merge pull request (#\d+)/.exec(subject)?.slice(1) ??
  subject.match(/(?<=\()#\d+(?=\)(?:\s*\(#\d+\))*\.?$)/g) ??
  [];

/**
 * A merge of `2.x` into `main` is no change of its own: it carries that branch's changes. Such a
 * branch is known by its name, or by the several pull requests on its `line`.
 */
const carriesChanges = (merge: LoggedCommit, line: readonly LoggedCommit[]): boolean =>
  merge.parents.length === 2 &&
  (LASTING_BRANCH.test(MERGED_BRANCH.exec(merge.subject)?.[1] ?? '') ||
    (numbersOf(merge).length === 0 && new Set(line.flatMap(numbersOf)).size > 1));

/** A merge's subject names a branch, and the host puts the title below it. */
function titleOf({ subject, body, parents }: LoggedCommit): string {
  // Git leaves a list of conflicts there when no editor was opened.
  const [first = ''] = body
    .replace(/^(?:# )?Conflicts:$[^]*/m, '')
    .trim()
    .split('\n');
  if (parents.length < 2 || !/^Merge (?:pull request|branch) /.test(subject) || first === '')
    return subject;
  const [number] = /#\d+/.exec(subject) ?? [];
  return number === undefined ? first : `${first} (${number})`;
}

/** The first-parent changes up to `tip`, oldest first. Parents that are not given end the walk. */
export function groupChanges(commits: readonly LoggedCommit[], tip: string): MergedChange[] {
  const unclaimed = new Map(commits.map((commit) => [commit.id, commit]));
  const changes: MergedChange[] = [];

  const claim = (id: string): LoggedCommit[] => {
    const commit = unclaimed.get(id);
    unclaimed.delete(id);
    return commit ? [commit] : [];
  };
  const lineFrom = (end = ''): LoggedCommit[] => {
    const line: LoggedCommit[] = [];
    for (let at = unclaimed.get(end); at; at = unclaimed.get(at.parents[0] ?? '')) line.push(at);
    return line;
  };
  const follow = (line: LoggedCommit[]): void => {
    for (const { id } of line) claim(id);
    for (const head of line.toReversed()) {
      const merged = lineFrom(head.parents[1]);
      if (carriesChanges(head, merged)) {
        follow(merged);
        continue;
      }
      const own = [head];
      for (const { parents } of own) own.push(...parents.flatMap(claim));
      changes.push({ head, commits: own, title: titleOf(head), order: changes.length });
    }
  };
  follow(lineFrom(tip));
  return changes;
}

const NUMBER_TRAILER =
  /^(?:Closes:? (?:#|gh-)|(?:PR-URL|Pull-Request|Closes):? \S+\/pull\/|See merge request \S*!)(\d+)\s*$/gim;

/** The pull request that a trailer names, as projects write that merge by hand. It may name an issue instead. */
export const trailerNumbersOf = ({ body }: LoggedCommit): string[] =>
  [...body.matchAll(NUMBER_TRAILER)].map(([, digits]) => `#${digits}`);
