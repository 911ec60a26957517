import { Option, type Command } from 'commander';
import { textOption } from '../options.js';
import type { InitOptions } from './choice.js';
import { AGENTS, HOOKS, type LocalOptions } from './local-options.js';

const HELP = `
What no option settles is taken from the workflows that exist, or else asked of GitHub,
given GH_TOKEN or GITHUB_TOKEN.
For GitHub Enterprise Server, set GITHUB_API_URL too.`;

export function addInit(program: Command): void {
  const init = program
    .command('init')
    .description('write the workflow and a policy, and list the steps that remain')
    .addOption(
      textOption(
        '--action <owner/name@ref>',
        "the Action's path (default: the workflow's, or a placeholder)",
      ),
    )
    .option('--private', 'for a private or internal repository')
    .option('--public', 'for a public repository')
    .option('--relay', 'for a public repository that cannot allow pull_request_target')
    .option('--app', 'set the status as a GitHub App, which no workflow can imitate')
    .option('--reusable', 'add the reusable workflow, for other repositories to call')
    .addOption(textOption('--calls <owner/name@ref>', "call that repository's reusable workflow"))
    .option('--no-calls', 'give the repository workflows of its own again')
    .option('--merge-queue', 'add the workflow for a merge queue')
    .option('--no-merge-queue', 'leave it out')
    .option('--resolve-threads', 'let it resolve the threads of settled findings (contents: write)')
    .option('--no-resolve-threads', 'leave that to people')
    .option('--force', 'replace workflows that differ; an edited policy is always kept');
  const forWorkflows = init.options.map((option) => option.attributeName());
  init
    .addOption(
      new Option('--agent <names...>', 'instead, give these coding agents the review as a tool')
        .choices(AGENTS)
        .conflicts(forWorkflows),
    )
    .addOption(
      new Option('--hook [name]', 'instead, review before each push, or when Claude Code stops')
        .choices(HOOKS)
        .preset('pre-push')
        .conflicts(forWorkflows),
    )
    .addHelpText('after', HELP)
    .action(async (options: InitOptions & LocalOptions) => {
      if (options.agent ?? options.hook) {
        const { runLocalInit } = await import('./local.js');
        process.stdout.write(await runLocalInit(options));
        return;
      }
      const { runInit } = await import('./run.js');
      const { output, warnings } = await runInit(options, process.cwd(), process.env);
      process.stdout.write(output);
      for (const warning of warnings) process.stderr.write(`\nwarning: ${warning}\n`);
    });
}
