// What a pull request says about where its code comes from. With no lead, nothing is looked up.
import type { Commit } from '../../github/commits.js';
import type { Leads } from '../../github/pulls/merges.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import { LONG_LIVED } from './requirements.js';

type Pull = Pick<
  PullRequest,
  'title' | 'description' | 'headBranch' | 'baseBranch' | 'defaultBranch' | 'fromFork'
>;

const MOST_LEADS = 100;
const PICKED = /cherry picked from commit ([\da-f]{64}|[\da-f]{40})\b/g;
const REVERTED = /This reverts commit ([\da-f]{64}|[\da-f]{40})\b/g;
const NUMBER = /(?:#|\/pull\/)([1-9]\d{0,7})\b/g;

const matches = (pattern: RegExp, texts: readonly string[]): string[] =>
  [
    ...new Set(texts.flatMap((text) => [...text.matchAll(pattern)].flatMap(([, it]) => it ?? []))),
  ].slice(0, MOST_LEADS);

const linesWith = (pattern: RegExp, { title, description }: Pull): string[] =>
  [title, ...description.split('\n')].filter((line) => pattern.test(line));

/** Whether it brings one lasting branch into another. */
export const isRelease = ({ fromFork, headBranch, defaultBranch }: Pull): boolean =>
  !fromFork && (headBranch === defaultBranch || LONG_LIVED.test(headBranch));

export function leadsToOrigins(pull: Pull, commits: readonly Commit[]): Leads {
  const messages = commits.map(({ message }) => message);
  const own = isRelease(pull) ? commits.map(({ sha }) => sha) : [];
  const picked = [...own, ...matches(PICKED, messages)];
  // Numbers are everywhere in ordinary pull requests, which must cost no look-up.
  if (pull.baseBranch === pull.defaultBranch) return { commits: picked, numbers: [] };
  const numbers = [
    ...matches(NUMBER, linesWith(/back-?port|cherry.?pick/i, pull)),
    ...matches(/^.*\(#([1-9]\d{0,7})\)$/gm, [pull.title, ...messages]),
    ...matches(/(?:backport|cherry-pick)[/-](?:pr-)?([1-9]\d{0,7})\b/g, [pull.headBranch]),
  ];
  return { commits: picked, numbers: numbers.map(Number) };
}

export function leadsToReverted(pull: Pull, commits: readonly Commit[]): Leads {
  const numbers = [
    ...matches(NUMBER, linesWith(/^\W*revert/i, pull)),
    ...matches(/^revert-([1-9]\d{0,7})-/g, [pull.headBranch]),
  ];
  const texts = [pull.description, ...commits.map(({ message }) => message)];
  return { commits: matches(REVERTED, texts), numbers: numbers.map(Number) };
}
