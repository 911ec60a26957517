import { join } from 'node:path';
import type { ChangedFile } from '../../src/core/change/change.js';
import { openLocal } from '../../src/git/local/local.js';
import { findClone } from '../../src/history/backtest/clone.js';
import { startGitHub } from '../github/stand-in.js';
import type { ScratchRepository } from '../scratch-repository.js';

const L = {
  base: '8368dc178af16b91b576c4c1d135f701a0007e5d',
  head: '344b022fc7ed95cf07b46e097935e61151fd585f',
  copies: 1,
};
const CHANGES = {
  S: {
    base: '51e80ffd481ca8af8c0d44a1c13b9b4b53c938f5',
    head: '9ae1d0d22def9b905a3dc77506b853457be911b9',
    copies: 1,
  },
  M: {
    base: '3e358458f436f2aaf04c406e34cfa99dd0e007e0',
    head: 'c21226aa7c6ad61311c2b190fe63f2a7cd027b42',
    copies: 1,
  },
  L,
  '10L': { ...L, copies: 10 },
};
export type Size = keyof typeof CHANGES;
export const SIZES = Object.keys(CHANGES) as Size[];

const TITLE = 'Bring the framework and its tests up to date';
const DESCRIPTION = 'Update the request handling, and keep the tests and documents in step.';
const RAISED_CAPS = 'max-cost-usd: 1000\nmax-pull-request-cost-usd: 1000\n';

function treeOf(repository: ScratchRepository, commit: string, copies: number): string {
  if (copies === 1) return `${commit}^{tree}`;
  repository.git('read-tree', '--empty');
  for (let copy = 0; copy < copies; copy++)
    repository.git('read-tree', `--prefix=copy-${copy}/`, commit);
  const tree = repository.git('write-tree');
  repository.git('read-tree', '--empty');
  return tree;
}

async function filesBetween(dir: string, base: string, head: string): Promise<ChangedFile[]> {
  const local = await openLocal(dir);
  return (await local.change(base, head).finally(() => local.close())).files;
}

export type Stage = Awaited<ReturnType<typeof openStage>>;
export type Pull = Awaited<ReturnType<Stage['openPull']>>;

/** A stand-in GitHub that holds one change. It lasts for all runs, so that it stays warm. */
export async function openStage(clones: string, size: Size) {
  const objects = join(findClone(clones, 'expressjs/express'), 'objects');
  // Other tools take a loopback address for GitHub only in an Enterprise Server's form.
  const github = await startGitHub({ enterprise: true });
  const { repository } = github;
  try {
    repository.write({ '.git/objects/info/alternates': `${objects}\n` });
    const { copies, ...ends } = CHANGES[size];
    const base = repository.git(
      'commit-tree',
      '-m',
      'Start',
      treeOf(repository, ends.base, copies),
    );
    const tree = treeOf(repository, ends.head, copies);
    const commitHead = (note: string) =>
      repository.git('commit-tree', '-p', base, '-m', TITLE, '-m', note, tree);
    const files = await filesBetween(repository.dir, base, commitHead(DESCRIPTION));
    let opened = 0;

    /** A pull request with a head that nothing has reviewed, under the defaults plus `settings`. */
    const openPull = async (settings = '') => {
      const policy = settings + (copies > 1 ? RAISED_CAPS : '');
      const policyFile = { '.github/quorum.yml': policy || null };
      github.push('main', policyFile, { from: base, force: true });
      if (opened > 0) github.editPullRequest(opened, { state: 'closed' });
      const branch = `change-${++opened}`;
      const head = commitHead(`${DESCRIPTION} Attempt ${opened}.`);
      repository.git('branch', branch, head);
      const number = github.openPullRequest({ title: TITLE, body: DESCRIPTION, head: branch });
      // The stand-in works out a diff when first asked, which is no cost of the tool being timed.
      const url = `${github.apiUrl}/repos/${github.owner}/${github.repo}/pulls/${number}`;
      await (await fetch(url, { headers: { authorization: `token ${github.token}` } })).text();
      return { number, branch, base, head };
    };
    return { size, github, files, openPull };
  } catch (error) {
    await github.close();
    throw error;
  }
}
