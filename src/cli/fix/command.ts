import { Option, type Command } from 'commander';
import type { LoopOutcome } from '../../fix/loop.js';
import { modelOptions, textOption, wholeNumber } from '../options.js';
import type { DraftOptions, FixOptions } from './loop.js';

const EXIT_STATUS: Record<LoopOutcome, number> = { accepted: 0, 'round-limit': 1, stopped: 2 };

const HELP = `
Exit status: 0 accepted, 1 handed over at the round limit, 2 stopped early, 3 could not start.`;

function loopCommand(program: Command, name: string, usualRounds: number): Command {
  const command = program.command(name).addHelpText('after', HELP);
  for (const option of modelOptions()) command.addOption(option);
  return command
    .addOption(
      new Option('--max-rounds <number>', 'hand over after this many')
        .argParser(wholeNumber(1, 99))
        .default(usualRounds),
    )
    .addOption(textOption('--out <dir>', `write the audit here (default: .git/quorum/${name})`));
}

export function addLoops(program: Command, setStatus: (status: number) => void): void {
  loopCommand(program, 'fix', 2)
    .description("fix a review's open findings, or a task, on a branch of its own")
    .addOption(
      textOption('--result <file>', 'a review_result.json (default: the last local review)'),
    )
    .addOption(
      textOption('--pr <number|url>', "take a pull request's open findings").conflicts('result'),
    )
    .addOption(
      textOption('--account <login>', 'who Quorum posts as there (default: github-actions[bot])'),
    )
    .addOption(
      textOption('--continue <worktree>', 'go on from the work that a hand-over left there'),
    )
    .addOption(new Option('--only <ids...>', 'fix only these findings'))
    .addOption(textOption('--proceed <how>', 'how to go on from a BLOCKED review'))
    .addOption(
      textOption('--task <file>', 'a goal, what to read, a scope and a test').conflicts([
        'result',
        'pr',
        'only',
        'proceed',
      ]),
    )
    .addOption(textOption('--test <command>', "the test command, over the task's or the policy's"))
    .option('--yes', 'run model-written code without asking')
    .option('--json', 'print only JSON on standard output')
    .action(async (options: FixOptions) => {
      const { runFix } = await import('./fix.js');
      setStatus(EXIT_STATUS[await runFix(options)]);
    });

  loopCommand(program, 'draft', 3)
    .description('write a text until a reviewer finds each criterion met')
    .argument('<task>', 'what to write')
    .addOption(
      textOption('--criteria <file>', 'what the text must meet, one a line').makeOptionMandatory(),
    )
    .addOption(textOption('--base <rev>', 'add the change since this as context'))
    .action(async (task: string, options: DraftOptions) => {
      const { runDraft } = await import('./draft.js');
      setStatus(EXIT_STATUS[await runDraft(task, options)]);
    });
}
