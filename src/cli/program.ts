import { Command, CommanderError } from 'commander';
import { messageOf, SetupError } from '../core/setup-error.js';
import type { Verdict } from '../core/verdict/result.js';
import { heedProxy } from '../runtime/proxy.js';
import { plain } from '../report/plain.js';
import { addAgentCommands } from './agent-commands.js';
import { addBacktest } from './backtest/command.js';
import { addBoard } from './board/command.js';
import { addDoctor } from './doctor/command.js';
import { modelFrom, tokenIn } from './environment.js';
import { addLoops } from './fix/command.js';
import { addInit } from './init/command.js';
import { addLearn } from './learn/command.js';
import { addDecisions } from './local/command.js';
import { changeOptions, textOption, type ChangeOptions } from './options.js';
import { addPolicy } from './policy/command.js';
import { addStats } from './stats/command.js';

function hasModel(env: NodeJS.ProcessEnv): boolean {
  try {
    return !('unavailable' in modelFrom(env));
  } catch {
    // The command reports the bad setting, and calls no model.
    return false;
  }
}

/** A command that makes no request must not be stopped by a proxy that we cannot use. */
function mayUseNetwork(command: Command, env: NodeJS.ProcessEnv): boolean {
  const name = command.name();
  if (command.getOptionValue('pr') !== undefined) return true;
  if (['init', 'doctor', 'stats', 'learn'].includes(name) && tokenIn(env) !== undefined)
    return true;
  if (name === 'backtest' && (command.getOptionValue('list') || command.getOptionValue('merge')))
    return false;
  const callsNoModel =
    ['init', 'plan', 'policy'].includes(name) || command.parent?.name() === 'board';
  return !callsNoModel && hasModel(env);
}

/** The bundle has no package.json to read it from. A test keeps the two equal. */
const VERSION = '0.1.0';

const EXIT_STATUS: Record<Verdict, number> = { APPROVED: 0, CHANGES_REQUESTED: 1, BLOCKED: 2 };
const COULD_NOT_START = 3;

const REVIEW_HELP = `
Environment:
  ANTHROPIC_API_KEY   the key for the Messages API
  ANTHROPIC_BASE_URL  another address for it, such as a gateway's
  QUORUM_PROVIDER     bedrock or vertex, to use a cloud account (see docs/providers.md)
  GH_TOKEN            for --pr, a token that can read the repository (or GITHUB_TOKEN)
  NO_COLOR            turns colour off

Exit status: 0 approved, 1 changes requested, 2 blocked or incomplete, 3 could not start.`;

function changeCommand(program: Command, name: string, description: string): Command {
  const command = program.command(name).description(description);
  for (const option of changeOptions()) command.addOption(option);
  return command;
}

/** Runs one command line and gives its exit status. A command's code loads only when it runs. */
export async function runProgram(argv: string[]): Promise<number> {
  let status = 0;
  const program = new Command('quorum')
    .description('Review a change with a panel of models.')
    .version(VERSION)
    .showHelpAfterError('Add --help to see the commands and options.')
    .exitOverride();

  changeCommand(program, 'plan', 'show who would review a change and why; needs no key')
    .addOption(textOption('--out <dir>', 'also write plan.json to this folder'))
    .action(async (options: ChangeOptions) => {
      const { runPlan } = await import('./plan.js');
      await runPlan(options);
    });
  changeCommand(program, 'review', 'review a change and give a verdict')
    .addOption(textOption('--out <dir>', 'write the result here (default: .git/quorum)'))
    .option('--fresh', "forget this branch's earlier reviews, disputes and waivers")
    .addHelpText('after', REVIEW_HELP)
    .action(async (options: ChangeOptions) => {
      const { runReview } = await import('./review.js');
      status = EXIT_STATUS[await runReview(options)];
    });
  addDecisions(program, (verdict) => (status = EXIT_STATUS[verdict]));
  addAgentCommands(program, (value) => (status = value));
  addPolicy(program);
  addLoops(program, (value) => (status = value));
  addBacktest(program, (value) => (status = value));
  addStats(program);
  addLearn(program);
  addBoard(program);
  addInit(program);
  addDoctor(program, (value) => (status = value));
  program.hook('preAction', async (_, command) => {
    if (mayUseNetwork(command, process.env)) await heedProxy(process.env);
  });

  try {
    await program.parseAsync(argv);
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : COULD_NOT_START;
    const lead = error instanceof SetupError ? 'error' : 'unexpected error';
    process.stderr.write(`${lead}: ${plain(messageOf(error))}\n`);
    if (error instanceof SetupError && error.example)
      process.stderr.write(`\nFor example:\n\n${error.example}\n`);
    return COULD_NOT_START;
  }
}
