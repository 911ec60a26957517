// Reviews real commits, rebases them, and sees whether the second review calls a model.
import { join } from 'node:path';
import { pathsOf } from '../../src/core/change/change.js';
import { EMPTY_LEDGER, type Ledger } from '../../src/core/ledger.js';
import { openLocal } from '../../src/git/local/local.js';
import type { Repository } from '../../src/git/repository.js';
import { requirementsFromFile } from '../../src/intake/requirements/compose.js';
import { readRules } from '../../src/intake/rules.js';
import { review } from '../../src/review/manager.js';
import { stored } from '../histories/in-process.js';
import { Random } from '../histories/random.js';
import type { StandInModel } from '../model/stand-in.js';
import { ScratchRepository } from '../scratch-repository.js';
import { cherryPick, type Commits } from './cherry-pick.js';

const SEED = 1;
/** The commits are drawn from this many of the newest on the first-parent line. */
const NEWEST = 500;
const DISTANCE = { least: 10, most: 50 };

export type Outcome = { commit: string } & (
  | { kind: 'conflict' | 'needed no model' | 'first review incomplete' }
  | { kind: 'free' | 'read again'; baseTouchedItsFiles: boolean }
);

async function reviewed(
  repository: Repository,
  model: StandInModel,
  { baseSha, headSha }: Commits,
  ledger: Ledger,
) {
  model.calls.length = 0;
  const change = await repository.change(baseSha, headSha);
  const { result, ledger: left } = await review({
    change,
    trees: { base: repository.tree(baseSha), head: repository.tree(headSha) },
    rules: await readRules(repository.tree(baseSha), { maxCostUsd: 1000 }),
    requirements: requirementsFromFile('task.md', 'Whatever the change does.'),
    proposedPolicyProblems: [],
    ledger,
    baseBranch: 'main',
    archive: repository.archive(),
    model: { apiKey: model.apiKey, baseUrl: model.url },
    signal: new AbortController().signal,
    record: () => undefined,
  });
  return {
    change,
    complete: result.complete,
    calls: model.calls.length,
    ledger: stored(left, headSha, 'main'),
  };
}

/** Draws commits of the clone in `gitDir`, which is only read, until `wanted` have been measured. */
export async function measureClone(
  gitDir: string,
  wanted: number,
  model: StandInModel,
): Promise<Outcome[]> {
  const scratch = new ScratchRepository();
  scratch.write({ '.git/objects/info/alternates': `${join(gitDir, 'objects')}\n` });
  const repository = await openLocal(scratch.dir);

  async function measure(original: Commits, later: string): Promise<Outcome> {
    const commit = original.headSha;
    const picked = cherryPick(scratch, original, later);
    if (!picked) return { commit, kind: 'conflict' };
    const first = await reviewed(repository, model, original, EMPTY_LEDGER);
    if (!first.complete) return { commit, kind: 'first review incomplete' };
    if (first.calls === 0) return { commit, kind: 'needed no model' };
    const second = await reviewed(repository, model, picked, first.ledger);
    const moved = scratch
      .git('diff-tree', '-r', '-z', '--name-only', original.baseSha, picked.baseSha)
      .split('\0');
    return {
      commit,
      kind: second.complete && second.calls === 0 ? 'free' : 'read again',
      baseTouchedItsFiles: first.change.files.flatMap(pathsOf).some((path) => moved.includes(path)),
    };
  }

  try {
    const line = scratch
      .git(`--git-dir=${gitDir}`, 'rev-list', '--first-parent', `--max-count=${NEWEST}`, 'HEAD')
      .split('\n');
    const random = new Random(SEED);
    const outcomes: Outcome[] = [];
    for (const [index, headSha] of random.shuffled([...line.entries()])) {
      if (outcomes.filter((each) => 'baseTouchedItsFiles' in each).length >= wanted) break;
      const later = line[index - random.between(DISTANCE.least, DISTANCE.most)];
      const baseSha = line[index + 1];
      if (later && baseSha) outcomes.push(await measure({ baseSha, headSha }, later));
    }
    return outcomes;
  } finally {
    await repository.close();
    scratch.remove();
  }
}
