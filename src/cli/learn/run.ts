import { SetupError } from '../../core/setup-error.js';
import { count } from '../../core/wording.js';
import { openLocal } from '../../git/local/local.js';
import type { GitHub } from '../../github/client.js';
import { readRole } from '../../github/users.js';
import { casesIn, recurs, type DecidedFinding } from '../../history/learn/cases.js';
import {
  addition,
  isTaught,
  lessonLine,
  REFUSALS,
  weighProposals,
} from '../../history/learn/lessons.js';
import { askForLessons } from '../../history/learn/question.js';
import { MAX_CHARACTERS_EACH } from '../../intake/guidelines.js';
import { oneLine } from '../../report/plain.js';
import { locateRepository } from '../change/pull-request-address.js';
import { requireModel, rulesInForce, runLoop } from '../fix/loop.js';
import { askGit } from '../folders.js';
import { interruptibly } from '../interruption.js';
import { connectTo, readLedgers } from '../ledgers.js';
import type { ChangeOptions, LedgerOptions } from '../options.js';
import { tell } from '../progress.js';
import { explainToPerson } from '../pull-request.js';
import { openReviewFile, REVIEW_FILE } from './review-file.js';

export interface LearnOptions extends LedgerOptions, Pick<ChangeOptions, 'model' | 'maxCostUsd'> {
  repo?: string;
  dryRun?: true;
}

/** As many as one conversation weighs well. */
const MOST_CASES = 200;

/** Newest first, and only from people who have write access today. */
async function gatherCases(github: GitHub, options: LedgerOptions): Promise<DecidedFinding[]> {
  const all: DecidedFinding[] = [];
  const left = { doubted: 0, tooGrave: 0 };
  for await (const each of readLedgers(github, options)) {
    if (each.kind === 'doubted') left.doubted += 1;
    if (each.kind !== 'believed') continue;
    const { cases, tooGrave } = casesIn(each.pull, each.ledger);
    all.push(...cases);
    left.tooGrave += tooGrave;
  }
  const writers = new Set<string>();
  for (const login of new Set(all.map(({ by }) => by)))
    if ((await readRole(github, login)) !== 'none') writers.add(login);
  const cases = all.filter(({ by }) => writers.has(by));

  const omissions = [
    [left.doubted, 'pull request', 'whose record cannot be believed (quorum stats says why)'],
    [left.tooGrave, 'decision', 'on a critical, security or scanner finding'],
    [all.length - cases.length, 'decision', 'by people without write access'],
  ] as const;
  for (const [amount, noun, why] of omissions)
    if (amount > 0) tell(`Left out: ${count(amount, noun)} ${why}.`);
  return cases;
}

async function propose(
  cases: readonly DecidedFinding[],
  guidelines: string,
  options: LearnOptions,
) {
  const repository = await openLocal(process.cwd());
  const { policy } = await rulesInForce(repository, options).finally(() => repository.close());
  const terms = { policy, connection: requireModel(), out: undefined };
  const [outcome] = await runLoop('learn', terms, (runner) =>
    runner.sideBySide([askForLessons(cases, guidelines)]),
  );
  if (outcome?.finished) return outcome.report.lessons;
  throw new SetupError(`${outcome?.cause ?? ''} Nothing was written.`);
}

export async function runLearn(options: LearnOptions): Promise<void> {
  const [root] = await askGit('rev-parse', '--show-toplevel');
  if (root === undefined)
    throw new SetupError(`Run this in the clone whose ${REVIEW_FILE} should get the lessons.`);
  const address = locateRepository(options.repo, await askGit('remote', '-v'), process.env);
  const file = await openReviewFile(root, options.dryRun ? 'read' : 'write');
  const gathered = await interruptibly((signal) =>
    gatherCases(connectTo(address, signal), options).catch(explainToPerson),
  );
  const cases = gathered.filter((each) => !isTaught(each, file.text)).slice(0, MOST_CASES);
  tell(`${count(cases.length, 'decision')} to learn from.`);

  const proposals = recurs(cases) ? await propose(cases, file.text, options) : [];
  const { lessons, refused } = weighProposals(proposals, cases);
  for (const { text, cause } of refused) tell(`Not kept, as ${REFUSALS[cause]}: ${oneLine(text)}`);
  if (lessons.length === 0) {
    tell(`No new lesson recurs. ${REVIEW_FILE} is unchanged.`);
    return;
  }

  process.stdout.write(`${lessons.map(lessonLine).join('\n')}\n`);
  if (options.dryRun) return;
  const added = addition(file.text, lessons);
  await file.append(added);
  tell(
    `Added ${count(lessons.length, 'lesson')} to ${REVIEW_FILE}. Read, edit and commit them. They apply once they are on the default branch.`,
  );
  if (file.text.length + added.length > MAX_CHARACTERS_EACH)
    tell(`Reviewers read only its first ${MAX_CHARACTERS_EACH} characters, so shorten it.`);
}
