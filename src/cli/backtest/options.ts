import { InvalidArgumentError, Option } from 'commander';
import type { Selection } from '../../history/backtest/subject.js';
import { isDay } from '../../history/day.js';
import { modelOptions, policyOption, textOption, wholeNumber } from '../options.js';

export interface BacktestOptions extends Selection {
  list?: true;
  since?: string;
  ref?: string;
  seed?: number;
  cases?: string;
  clones?: string;
  policy?: string;
  model?: string;
  judgeModel?: string;
  onePrompt?: true;
  maxCostUsd?: number;
  concurrency: number;
  minutes?: number;
  yes?: true;
  merge?: string[];
  note?: string;
  out?: string;
  json?: true;
}

const MOST_SHARDS = 1000;

function shard(text: string): Selection['shard'] {
  const [index = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= of && of <= MOST_SHARDS) return { index, of };
  throw new InvalidArgumentError(
    `Give a shard from 1/N to N/N, such as 2/4. N is at most ${MOST_SHARDS}.`,
  );
}

function day(text: string): string {
  if (isDay(text)) return text;
  throw new InvalidArgumentError('Give a day, such as 2026-01-31.');
}

const whole = (flags: string, help: string, least: number, most?: number) =>
  new Option(flags, help).argParser(wholeNumber(least, most));

export const backtestOptions = (): Option[] => [
  new Option('--list', 'only list the cases; needs no key'),
  new Option('--since <date>', 'take changes from this day on (default: the last year)')
    .argParser(day)
    .conflicts('cases'),
  textOption('--ref <rev>', 'the branch whose history is read (default: the default branch)'),
  whole('--seed <number>', 'draw another sample of ordinary changes', 0).conflicts('cases'),
  textOption('--cases <file>', 'take the cases from this list, in JSON or YAML'),
  textOption('--clones <dir>', 'a folder with a clone of each repo that the list names'),
  new Option('--only <ids...>', 'take only these cases'),
  whole('--broke <count>', 'take the first so many regressions (default: 20, or all of a list)', 0),
  whole('--held <count>', 'take so many ordinary changes (default: 20, or all of a list)', 0),
  new Option('--shard <i/n>', "take one runner's share of the cases").argParser(shard),
  policyOption(),
  ...modelOptions(),
  textOption('--judge-model <id>', 'use this model to confirm regressions and match findings'),
  new Option('--one-prompt', 'also review with one plain prompt, and compare'),
  whole('--concurrency <count>', 'cases at once', 1, 1000).default(4),
  whole('--minutes <count>', "the time limit of each review (default: the policy's)", 1, 10_000),
  new Option('--yes', 'spend without asking'),
  new Option('--merge <files...>', 'join the backtest.json of several shards').conflicts([
    'list',
    'cases',
    'shard',
    'only',
    'policy',
    'note',
  ]),
  textOption('--note <text>', 'say this at the top of the report'),
  textOption('--out <dir>', 'keep stages and reports here (default: .git/quorum/backtest)'),
  new Option('--json', 'print only JSON on standard output'),
];
