import { InvalidArgumentError, Option } from 'commander';
import { type Profile, PROFILES } from '../core/policy.js';
import { DAY_MS, dayOf } from '../history/day.js';
import type { Overrides } from '../intake/policy/precedence.js';

export interface ChangeOptions {
  base?: string;
  head?: string;
  staged?: true;
  pr?: string;
  document?: string;
  requirements?: string;
  requirementsText?: string;
  fresh?: true;
  policy?: string;
  profile?: Profile;
  model?: string;
  maxCostUsd?: number;
  json?: true;
  out?: string;
}

export interface PolicyOptions extends Pick<
  ChangeOptions,
  'base' | 'policy' | 'profile' | 'model' | 'maxCostUsd' | 'json'
> {
  author?: string;
}

export const wholeNumber =
  (least: number, most = 1_000_000_000) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };

function amount(text: string): number {
  const value = Number(text);
  if (Number.isFinite(value) && value > 0) return value;
  throw new InvalidArgumentError('Give an amount above zero, such as 2.50.');
}

/** An unset shell variable must not quietly select the default. */
function filled(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('Give a value, or leave the option out.');
}

export const textOption = (flags: string, help: string): Option =>
  new Option(flags, help).argParser(filled);

export const overridesOf = ({ profile, model, maxCostUsd }: ChangeOptions): Overrides => ({
  profile,
  models: { review: model },
  maxCostUsd,
});

export const modelOptions = (): Option[] => [
  textOption('--model <id>', "use this model over the policy's"),
  new Option('--max-cost-usd <amount>', 'the most that the run may cost').argParser(amount),
];

export const policyOption = (): Option =>
  textOption('--policy <file>', "use this policy file over the default branch's");

export interface LedgerOptions {
  since: string;
  account?: string;
}

export const ledgerOptions = (usualDays: number): Option[] => [
  textOption('--since <date>', 'pull requests opened from this day on').default(
    dayOf(Date.now() - usualDays * DAY_MS),
    `${usualDays} days ago`,
  ),
  textOption('--account <login>', 'who Quorum posts as (default: github-actions[bot])'),
];

const LOCAL = ['base', 'head', 'staged'];

export const changeOptions = (): Option[] => [
  textOption('--base <rev>', 'start at the merge base with this (default: the default branch)'),
  textOption('--head <rev>', 'end at this commit (default: the working tree)'),
  new Option('--staged', 'take what is staged for the next commit').conflicts('head'),
  textOption('--pr <number|url>', 'take a pull request from GitHub; posts nothing').conflicts(
    LOCAL,
  ),
  textOption(
    '--document <file>',
    'take a whole plan or proposal, under the release profile; - is standard input',
  ).conflicts([...LOCAL, 'pr']),
  textOption(
    '--requirements <file>',
    'what was asked for; - is standard input (default: the commit messages)',
  ),
  textOption('--requirements-text <text>', 'the same, given outright').conflicts('requirements'),
  policyOption(),
  new Option('--profile <name>', "use this profile over the policy's").choices(PROFILES),
  ...modelOptions(),
  new Option('--json', 'print only JSON on standard output'),
];
