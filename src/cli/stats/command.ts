import { Option, type Command } from 'commander';
import { textOption } from '../options.js';

export interface StatsOptions {
  repo?: string[];
  since?: string;
  account?: string;
  json?: true;
  html?: string;
}

const HELP = `
Environment:
  GH_TOKEN or GITHUB_TOKEN  a token that can read contents, pull requests and commit statuses
  GITHUB_SERVER_URL         the server, if it is not that of this clone's remote

Exit status: 0 reported, 3 could not.`;

export function addStats(program: Command): void {
  program
    .command('stats')
    .description('add up the reviews of recent pull requests; needs no key')
    .addOption(new Option('--repo <owner/name...>', "these repositories (default: this clone's)"))
    .addOption(
      textOption('--since <date>', 'pull requests opened from this day on (default: 30 days ago)'),
    )
    .addOption(
      textOption('--account <login>', 'who Quorum posts as (default: github-actions[bot])'),
    )
    .option('--json', 'print only JSON on standard output')
    .addOption(textOption('--html <file>', 'also write the report as one page'))
    .addHelpText('after', HELP)
    .action(async (options: StatsOptions) => {
      const { runStats } = await import('./run.js');
      await runStats(options);
    });
}
