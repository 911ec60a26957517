import type { Command } from 'commander';
import { renderChecks } from './check.js';

const HELP = `
Environment:
  ANTHROPIC_API_KEY         to check the key and the models, as \`quorum review\` reaches them
  GH_TOKEN or GITHUB_TOKEN  to check the repository's settings
  GITHUB_API_URL            the API's address, for GitHub Enterprise Server

Exit status: 0 nothing failed, 1 a check failed, 3 could not start.`;

export function addDoctor(program: Command, setStatus: (status: number) => void): void {
  program
    .command('doctor')
    .description('check the workflow, the policy, the models and the required status')
    .addHelpText('after', HELP)
    .action(async () => {
      const { runDoctor } = await import('./run.js');
      const checks = await runDoctor(process.cwd(), process.env);
      process.stdout.write(renderChecks(checks));
      setStatus(checks.some(({ state }) => state === 'failed') ? 1 : 0);
    });
}
