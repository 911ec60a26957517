// From the flags to the cases, each with its repository and its policy.
import { basename, dirname } from 'node:path';
import { digestOf } from '../../core/digest.js';
import { DEFAULT_POLICY_PATH, describeProblem, type Policy } from '../../core/policy.js';
import { SetupError } from '../../core/setup-error.js';
import { count } from '../../core/wording.js';
import { Clone, findClone } from '../../history/backtest/clone.js';
import { otherShards } from '../../history/backtest/merge.js';
import { locate, type Job } from '../../history/backtest/requests.js';
import type { Setting } from '../../history/backtest/result.js';
import { rulesOf } from '../../history/backtest/stages.js';
import {
  choose,
  onceEach,
  parseCases,
  subjectOf,
  type Subject,
} from '../../history/backtest/subject.js';
import { findCases } from '../../history/cases/find.js';
import { readPolicyFile } from '../../intake/policy/file.js';
import { readLineage, type Lineage } from '../../intake/policy/parents.js';
import { resolvePolicy } from '../../intake/policy/resolve.js';
import { readTextFile } from '../../intake/text-file.js';
import { askGit } from '../folders.js';
import { openParent } from '../policy/local.js';
import { tell } from '../progress.js';
import { readPolicyOption } from '../text-file.js';
import type { BacktestOptions } from './options.js';

const USUAL_COUNT = 20;
const NO_POLICY: Lineage = { files: [], guidelines: [], problems: [] };

async function currentGitDir(): Promise<string> {
  const [gitDir] = await askGit('rev-parse', '--absolute-git-dir');
  if (gitDir !== undefined) return gitDir;
  throw new SetupError(
    'This is no git repository. Run it in a clone, or give --cases and --clones.',
  );
}

async function warnIfPartial(clone: Clone): Promise<void> {
  if (await clone.isPartial())
    tell(
      `warning: ${clone.gitDir} is a partial clone. Where it lacks a file, a regression is not found and a review does not finish. Clone it again without --filter.`,
    );
}

/** Every case, the likeliest regressions first, and what `--list --json` prints of each. */
export async function allCases(
  options: BacktestOptions,
  signal: AbortSignal,
): Promise<{ subjects: Subject[]; entries: { id: string }[] }> {
  if (options.cases !== undefined) {
    const subjects = parseCases(options.cases, await readTextFile('--cases', options.cases));
    const entries = subjects.map(({ code, defects, issue, profile, ...facts }) => ({
      ...Object.fromEntries(
        Object.entries({ ...facts, issue, profile }).filter(([, value]) => value !== null),
      ),
      id: facts.id,
      ...code,
      comments: defects.map(({ note, path, severity }) => ({
        note,
        path,
        ...(severity && { severity }),
      })),
    }));
    return { subjects, entries };
  }
  if (options.clones !== undefined)
    throw new SetupError('--clones is for the repositories that a list names. Give --cases too.');
  const gitDir = await currentGitDir();
  const { since, seed, held = USUAL_COUNT } = options;
  const clone = new Clone(gitDir, signal);
  await warnIfPartial(clone);
  const ref = options.ref ?? (await clone.defaultBranch());
  const { cases } = await findCases(gitDir, { ref, since, seed, held, signal });
  return { subjects: cases.map(subjectOf), entries: cases };
}

function policyFor(
  { files, problems }: Lineage,
  { profile }: Pick<Subject, 'profile'>,
  options: BacktestOptions,
): Policy {
  if (problems.length > 0)
    throw new SetupError(`The policy is invalid. ${problems.map(describeProblem).join(' ')}`);
  const { policy } = resolvePolicy(files.at(-1)?.path ?? DEFAULT_POLICY_PATH, files, {
    profile: profile ?? undefined,
    models: { review: options.model },
  });
  const timeoutMinutes = options.minutes ?? policy.limits.timeoutMinutes;
  // Git keeps no description and no linked issue, so their absence must stop nothing.
  return { ...policy, requirements: 'optional', limits: { ...policy.limits, timeoutMinutes } };
}

const folderName = (gitDir: string): string =>
  basename(basename(gitDir) === '.git' ? dirname(gitDir) : gitDir, '.git');

/** A missing clone or commit is found here, before anything is spent. */
export async function readJobs(
  options: BacktestOptions,
  signal: AbortSignal,
): Promise<{ jobs: Job[]; setting: Setting }> {
  const isMined = options.cases === undefined && options.only === undefined;
  const choice = { ...options, broke: options.broke ?? (isMined ? USUAL_COUNT : undefined) };
  // The setting is read from every shard's cases, so that the shards agree on it.
  const { subjects } = await allCases(options, signal);
  const distinct = options.only ? subjects : onceEach(subjects);
  if (!isMined && distinct.length < subjects.length)
    tell(
      `Left out, as each change counts once: ${count(subjects.length - distinct.length, 'later case')} of the same change.`,
    );
  const chosen = choose(distinct, { ...choice, shard: undefined });
  if (chosen.length === 0) throw new SetupError('No case is left. Raise --broke or --held.');
  const givenFile = await readPolicyOption(options.policy);
  const given = givenFile && (await readLineage(givenFile, openParent));

  const homes = new Map<string | null, { clone: Clone; tip: string; lineage: Lineage }>();
  for (const { repo, code } of chosen) {
    if (!('head' in code) || homes.has(repo)) continue;
    const { clones, ref } = options;
    if (
      repo !== null &&
      clones === undefined &&
      chosen.some((each) => (each.repo ?? repo) !== repo)
    )
      throw new SetupError(
        'The cases are of several repositories. Give --clones a folder that holds them.',
      );
    const gitDir =
      repo !== null && clones !== undefined ? findClone(clones, repo) : await currentGitDir();
    const clone = new Clone(gitDir, signal);
    if (options.cases !== undefined) await warnIfPartial(clone);
    const tip = await clone.resolve(ref ?? (await clone.defaultBranch()));
    const lineage =
      given ??
      (await clone.lend(async (repository) =>
        readLineage(await readPolicyFile(repository.tree(tip), DEFAULT_POLICY_PATH), openParent),
      ));
    homes.set(repo, { clone, tip, lineage });
  }

  const jobs: Job[] = [];
  for (const subject of choose(chosen, { shard: options.shard })) {
    const home = 'head' in subject.code ? homes.get(subject.repo) : undefined;
    jobs.push({
      subject: home ? await locate(subject, home.clone) : subject,
      clone: home?.clone ?? null,
      policy: policyFor(home?.lineage ?? given ?? NO_POLICY, subject, options),
    });
  }

  const [[repo, home] = []] = homes;
  const only = homes.size === 1 ? home : undefined;
  const policy = policyFor(home?.lineage ?? given ?? NO_POLICY, { profile: null }, options);
  const { models, requestChangesAt, blockAt } = policy;
  const { shard } = options;
  const setting = {
    name: only ? (repo ?? folderName(only.clone.gitDir)) : basename(options.cases ?? ''),
    model: models.review,
    judgeModel: options.judgeModel ?? models.review,
    requestChangesAt,
    blockAt,
    changesAMonth: only ? await only.clone.pace(only.tip) : null,
    note: options.note ?? null,
    policy: digestOf(rulesOf(policy)),
    ...(shard && { missingShards: otherShards(shard) }),
  };
  return { jobs, setting };
}
