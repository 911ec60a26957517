// The commands that an agent's client or git runs, and no person.
import { Argument, type Command } from 'commander';
import { messageOf } from '../core/setup-error.js';
import { textOption } from './options.js';
import { tell } from './progress.js';

export function addAgentCommands(program: Command, setStatus: (status: number) => void): void {
  program
    .command('mcp')
    .description('serve the review to a coding agent, over standard input and output')
    .addOption(textOption('--repo <folder>', 'the repository to serve (default: this one)'))
    .action(async ({ repo }: { repo?: string }) => {
      const { runMcp } = await import('./mcp/run.js');
      const home = repo ?? process.env.CLAUDE_PROJECT_DIR ?? process.cwd();
      await runMcp(home, program.version() ?? '');
    });

  program
    .command('hook')
    .description("run as git's pre-push hook, or as Claude Code's Stop hook")
    .addArgument(new Argument('<name>').choices(['pre-push', 'stop']))
    // Git adds the remote's name and address.
    .allowExcessArguments()
    .action(async (name: string) => {
      if (name === 'pre-push') {
        const { runPrePush } = await import('./hooks/pre-push.js');
        setStatus((await runPrePush()) ? 0 : 1);
        return;
      }
      const { runStopHook } = await import('./hooks/stop.js');
      // The client shows the person a status of 1, and lets the agent stop.
      await runStopHook().catch((error: unknown) => {
        tell(`Quorum did not review the work: ${messageOf(error)}`);
        setStatus(1);
      });
    });
}
