import type { Command } from 'commander';
import { backtestOptions, type BacktestOptions } from './options.js';

export function addBacktest(program: Command, setStatus: (status: number) => void): void {
  const command = program
    .command('backtest')
    .description("see what reviews would have caught in this repository's history")
    .addHelpText(
      'after',
      '\nExit status: 0 finished, 2 some cases are incomplete, 3 could not start.',
    )
    .action(async (given: BacktestOptions) => {
      const { runBacktest } = await import('./run.js');
      setStatus(await runBacktest(given));
    });
  for (const option of backtestOptions()) command.addOption(option);
}
