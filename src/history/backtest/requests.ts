// What is reviewed of a case: two trees and a title, and nothing later than the change.
import { renderChange } from '../../agent/diff.js';
import type { ChangedFile, DiffLine } from '../../core/change/change.js';
import type { Policy } from '../../core/policy.js';
import { SetupError } from '../../core/setup-error.js';
import { shorten } from '../../core/wording.js';
import { runGit } from '../../git/process.js';
import { Repository } from '../../git/repository.js';
import { Store } from '../../git/store.js';
import { readGenerated } from '../../intake/generated.js';
import { readGuidelines } from '../../intake/guidelines.js';
import { composeRequirements } from '../../intake/requirements/compose.js';
import { prepare } from '../../review/prepare/prepare.js';
import type { PlanRequest } from '../../review/request.js';
import { maskFor } from '../../scan/secrets/conceal.js';
import type { Clone } from './clone.js';
import type { Files, Subject } from './subject.js';

/** A subject with its repository, and the policy that it is judged by. */
export interface Job {
  subject: Subject;
  /** Null for a planted case. */
  clone: Clone | null;
  policy: Policy;
}

export type Pushes = [PlanRequest, ...PlanRequest[]];

/** Checks the commits, and fills in what the list left to them. */
export async function locate(subject: Subject, clone: Clone): Promise<Subject> {
  if (!('head' in subject.code)) return subject;
  const head = await clone.resolve(subject.code.head);
  const base = await clone.ask('merge-base', await clone.resolve(subject.code.base), head);
  if (base === null || base === head)
    throw new SetupError(`${subject.id} holds no change. Give the base that its head grew from.`);
  if (subject.fixedBy && subject.defects.length === 0) {
    const fix = await clone.resolve(subject.fixedBy);
    if ((await clone.ask('merge-base', fix, head)) === fix)
      throw new SetupError(
        `The head of ${subject.id} already holds its fix. Give fixedBy a later commit, and head the change that broke.`,
      );
  }
  const own = await clone.describe(head);
  const [title, date] = [subject.title ?? own.title, subject.date ?? own.date];
  // The report shows the title, and is made to be forwarded.
  const mask = await maskFor([title]);
  return { ...subject, title: mask(title), date, code: { base, head } };
}

async function requestFor(
  { subject, policy }: Job,
  repository: Repository,
  base: string,
  head: string,
): Promise<PlanRequest> {
  const { issue, date } = subject;
  const title = subject.title ?? '';
  const trees = { base: repository.tree(base), head: repository.tree(head) };
  const link = { label: '#1', url: 'https://example.com/1', relation: 'closing' } as const;
  return {
    change: await repository.change(base, head),
    trees,
    rules: {
      policy,
      problems: [],
      // Today's guidelines may hold the lesson of this very defect.
      guidelines: await readGuidelines(trees.base),
      isGenerated: await readGenerated(trees.base),
    },
    requirements: composeRequirements({
      title,
      description: null,
      branch: '',
      templates: [],
      issues: issue === null ? [] : [{ ...link, title, body: issue }],
    }),
    proposedPolicyProblems: [],
    archive: repository.archive(),
    blame: repository.blame(),
    ...(date !== null && { asOf: date }),
  };
}

/** One commit for each set of files, each on the last, with the same ids every time. */
async function plant(store: Store, commits: readonly Files[]): Promise<string[]> {
  const script = commits.flatMap((files, at) => [
    `commit refs/planted\nmark :${at + 1}\ncommitter Quorum <> 0 +0000\ndata 0\n`,
    ...Object.entries(files).map(
      ([path, text]) =>
        `M 100644 inline ${JSON.stringify(path)}\ndata ${Buffer.byteLength(text)}\n${text}\n`,
    ),
    `\nget-mark :${at + 1}\n`,
  ]);
  const input = Buffer.from(script.join(''));
  const ids = await runGit(store.git, ['fast-import', '--quiet'], { input });
  return ids.toString().trim().split('\n');
}

/** Lends a request for each push of a case. Only a planted one has more than one. */
export async function withPushes<Value>(
  job: Job,
  use: (pushes: Pushes) => Promise<Value>,
): Promise<Value> {
  const { code } = job.subject;
  if ('head' in code) {
    if (!job.clone) throw new Error(`${job.subject.id} has no repository.`);
    return job.clone.lend(async (repository) =>
      use([await requestFor(job, repository, code.base, code.head)]),
    );
  }
  const store = await Store.create('sha1');
  try {
    const [base = '', first = '', ...later] = await plant(store, [code.before, ...code.pushes]);
    const repository = new Repository(store);
    const push = (head: string) => requestFor(job, repository, base, head);
    return await use([await push(first), ...(await Promise.all(later.map(push)))]);
  } finally {
    await store.close();
  }
}

/** The commit that mended a regression, with its secrets masked. No reviewer sees it. */
export interface Fix {
  commit: string;
  date: string;
  title: string;
  message: string;
  /** As a model is shown it. */
  diff: string;
  /** As a person is: the start of each file's diff. */
  files: { path: string; lines: string[] }[];
}

const MARKS = { added: '+', removed: '-', context: ' ' };
const MOST = { files: 30, lines: 16, characters: 200 };

const isNearChange = (lines: readonly DiffLine[], at: number): boolean =>
  lines.slice(Math.max(0, at - 1), at + 2).some(({ kind }) => kind !== 'context');

function excerptOf({ path, hunks }: ChangedFile): Fix['files'][number] {
  const rows = hunks.flatMap((hunk) => [
    '…',
    ...hunk.lines.map((line, at) =>
      isNearChange(hunk.lines, at) ? MARKS[line.kind] + shorten(line.text, MOST.characters) : '…',
    ),
  ]);
  const lines = rows.filter((row, at) => at > 0 && (row !== '…' || rows[at - 1] !== '…'));
  return { path, lines: lines.length > MOST.lines ? [...lines.slice(0, MOST.lines), '…'] : lines };
}

export async function readFix(job: Job): Promise<Fix | null> {
  const { clone, subject } = job;
  const commit = subject.fixedBy && (await clone?.find(subject.fixedBy));
  if (!clone || !commit) return null;
  const parent = await clone.resolve(`${commit}^`);
  const { date, title, message } = await clone.describe(commit);
  return clone.lend(async (repository) => {
    const { change, mask } = await prepare(await requestFor(job, repository, parent, commit));
    const files = change.files.slice(0, MOST.files).map(excerptOf);
    const diff = renderChange(change.files);
    return { commit, date, title: mask(title), message: mask(message), diff, files };
  });
}
