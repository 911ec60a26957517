import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startGitHub } from '../github/stand-in.js';
import type { Files } from '../scratch-repository.js';

const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));
export const BRANCH = 'partial-refunds';

export const fixture = (...path: string[]): string => readFileSync(join(FIXTURES, ...path), 'utf8');

export function filesIn(folder: string): Files {
  const paths = readdirSync(join(FIXTURES, folder), { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(FIXTURES, folder, path)).isFile())
      .map((path) => [path.replaceAll(sep, '/'), fixture(folder, path)]),
  );
}

export type Sample = Awaited<ReturnType<typeof openSample>>;

/** A stand-in GitHub with a small shop, an issue, and a pull request that closes it. */
export async function openSample() {
  const github = await startGitHub({ files: filesIn('main') });
  const issue = github.openIssue({ title: 'Refund part of an order', body: fixture('issue.md') });
  const head = github.push(BRANCH, filesIn('opened/files'));
  const number = github.openPullRequest({
    title: 'Add partial refunds',
    body: `Closes #${issue}\n\n${fixture('description.md')}`,
    head: BRANCH,
  });
  return { github, number, head };
}
