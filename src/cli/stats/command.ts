import { Option, type Command } from 'commander';
import { ledgerOptions, textOption } from '../options.js';
import type { StatsOptions } from './run.js';

const USUAL_DAYS = 30;

const HELP = `
Environment:
  GH_TOKEN or GITHUB_TOKEN  a token that can read contents, pull requests and commit statuses
  GITHUB_SERVER_URL         the server, if it is not that of this clone's remote

Exit status: 0 reported, 3 could not.`;

export function addStats(program: Command): void {
  const command = program
    .command('stats')
    .description('add up the reviews of recent pull requests; needs no key')
    .addOption(new Option('--repo <owner/name...>', "these repositories (default: this clone's)"));
  for (const option of ledgerOptions(USUAL_DAYS)) command.addOption(option);
  command
    .option('--json', 'print only JSON on standard output')
    .addOption(textOption('--html <file>', 'also write the report as one page'))
    .addHelpText('after', HELP)
    .action(async (options: StatsOptions) => {
      const { runStats } = await import('./run.js');
      await runStats(options);
    });
}
