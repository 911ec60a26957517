import { splitLines } from '../core/change/tree.js';
import { listOf } from '../core/wording.js';
import { dollars } from '../report/phrases.js';
import { plain, shellQuoted } from '../report/plain.js';
import type { FixResult } from './fix.js';

const MOST_DETAIL_LINES = 25;

const lines = (all: readonly string[]): string => all.map((line) => `${line}\n`).join('');

/** The end of a test run's output says most. */
const detailOf = (text: string): string[] =>
  splitLines(text)
    .slice(-MOST_DETAIL_LINES)
    .map((line) => `    ${plain(line)}`);

/** How a loop ended and what it left open, for a terminal. */
export function renderEnding({
  reason,
  unresolved,
  costUsd,
}: Pick<FixResult, 'reason' | 'unresolved' | 'costUsd'>): string {
  return lines([
    `${plain(reason)} Cost: ${dollars(costUsd)}.`,
    ...(unresolved.length === 0 ? [] : ['', 'Unresolved at the last check:']),
    ...unresolved.flatMap(({ from, title, detail }) => [
      `- ${plain(`${from}: ${title}`)}`,
      ...detailOf(detail),
    ]),
  ]);
}

function whereItIs(result: FixResult): string[] {
  const { commit, branch, worktree, uncommittedTree, summary } = result;
  const files = `  Files:    ${plain(listOf(result.files, 20))}`;
  if (commit !== null) {
    return [
      plain(`Committed ${commit.slice(0, 7)} on ${branch ?? ''}: ${splitLines(summary)[0] ?? ''}`),
      files,
      `  Read it:  git show ${branch ?? ''}`,
      // A cherry-pick refuses to touch a file with uncommitted edits.
      uncommittedTree === null
        ? `  Take it:  git cherry-pick ${commit.slice(0, 12)}`
        : `  Take it:  git diff-tree -p ${commit.slice(0, 12)} | git apply    # in the project's root`,
    ];
  }
  if (worktree === null) return ['Nothing was written.'];
  const dir = shellQuoted(plain(worktree));
  const start = uncommittedTree?.slice(0, 12) ?? 'HEAD';
  return [
    'Nothing was committed. The work is kept, staged, in its worktree.',
    files,
    `  Read it:  git -C ${dir} diff --staged ${uncommittedTree?.slice(0, 12) ?? ''}`.trimEnd(),
    `  Take it:  git -C ${dir} diff-index --cached --binary ${start} | git apply    # in the project's root`,
    `  Go on:    repeat the command with --continue ${dir}`,
    `  Drop it:  git worktree remove --force ${dir} && git branch -D ${branch ?? ''}`,
  ];
}

export const renderFix = (result: FixResult): string =>
  renderEnding(result) +
  lines([
    // It is where the engineer says that the task cannot be done within its files.
    ...(result.summary === '' || result.commit !== null
      ? []
      : ['', 'The engineer says:', ...detailOf(result.summary)]),
    ...(result.contested.length === 0 || result.commit !== null
      ? []
      : [
          '',
          'The engineer contests:',
          ...result.contested.flatMap(({ test, reason }) => [
            `- ${plain(test)}`,
            ...detailOf(reason),
          ]),
        ]),
    '',
    ...whereItIs(result),
  ]);
