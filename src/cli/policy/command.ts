import { Option, type Command } from 'commander';
import { PROFILES } from '../../core/policy.js';
import { modelOptions, policyOption, textOption, type PolicyOptions } from '../options.js';

const HELP = `
Environment:
  GH_TOKEN or GITHUB_TOKEN  for a policy with "extends", a token that can read the parent

Exit status: 0 printed, 3 the policy is invalid or could not be read.`;

export function addPolicy(program: Command): void {
  const command = program
    .command('policy')
    .description('print the policy in force, and where each value comes from; needs no key')
    .addOption(textOption('--base <branch>', 'for a change to this (default: the default branch)'))
    .addOption(
      textOption('--author <login>', 'for a pull request that only this account pushed to'),
    )
    .addOption(policyOption())
    .addOption(
      new Option('--profile <name>', "use this profile over the policy's").choices(PROFILES),
    );
  for (const option of modelOptions()) command.addOption(option);
  command
    .option('--json', 'print only JSON on standard output')
    .addHelpText('after', HELP)
    .action(async (options: PolicyOptions) => {
      const { runPolicy } = await import('./run.js');
      await runPolicy(options);
    });
}
