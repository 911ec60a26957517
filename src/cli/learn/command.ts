import type { Command } from 'commander';
import { ledgerOptions, modelOptions, textOption } from '../options.js';
import type { LearnOptions } from './run.js';

const USUAL_DAYS = 90;

const HELP = `
Environment:
  GH_TOKEN or GITHUB_TOKEN  a token that can read pull requests, statuses and people's access
  ANTHROPIC_API_KEY         the key for the Messages API, if there is anything to learn from

Exit status: 0 done, even with no lesson, 3 could not.`;

export function addLearn(program: Command): void {
  const command = program
    .command('learn')
    .description('write what recurs in waivers and won disputes into REVIEW.md')
    .addOption(textOption('--repo <owner/name>', "this repository (default: this clone's)"));
  for (const option of [...ledgerOptions(USUAL_DAYS), ...modelOptions()]) command.addOption(option);
  command
    .option('--dry-run', 'show the lessons, and write nothing')
    .addHelpText('after', HELP)
    .action(async (options: LearnOptions) => {
      const { runLearn } = await import('./run.js');
      await runLearn(options);
    });
}
