import { type Command, Option } from 'commander';
import type { BoardOrder } from '../../board/orders.js';
import { DEFAULT_BUDGETS } from '../../board/rules/budget.js';
import { textOption, wholeNumber } from '../options.js';
import type { BoardOptions } from './run.js';

const budgetOption = (flags: string, help: string, usual: number): Option =>
  new Option(flags, help).argParser(wholeNumber(1)).default(usual);

export function addBoard(program: Command): void {
  const { author, thread } = DEFAULT_BUDGETS;
  const board = program
    .command('board')
    .description('serve the board on which coding agents review each other; needs no key')
    .configureHelp({ showGlobalOptions: true })
    .addOption(
      new Option('--port <number>', 'listen on this port; 0 takes a free one')
        .env('REVIEWBOARD_PORT')
        .argParser(wholeNumber(0, 65535))
        .default(8765),
    )
    .addOption(
      textOption('--host <address>', 'listen here; anyone who reaches it can take part')
        .env('REVIEWBOARD_HOST')
        .default('127.0.0.1'),
    )
    .addOption(
      textOption('--db <file>', 'the database (default: board.db in the state folder)').env(
        'REVIEWBOARD_DB',
      ),
    )
    .addOption(
      textOption('--repo <folder>', 'the repository that review_change reads (default: this one)'),
    )
    .addOption(budgetOption('--author-budget <posts>', 'posts by one author on a thread', author))
    .addOption(budgetOption('--thread-budget <comments>', 'comments on a thread', thread))
    .action(async (options: BoardOptions) => {
      const { runBoard } = await import('./run.js');
      await runBoard(options, program.version() ?? '');
    });

  const give = async (order: BoardOrder): Promise<void> => {
    const { runOrder } = await import('./run.js');
    await runOrder(board.opts<BoardOptions>(), order);
  };
  const threadOrder = (kind: 'wontfix' | 'reopen', description: string): Command =>
    board
      .command(kind)
      .description(description)
      .argument('<thread>', "the thread's number", wholeNumber(1))
      .action((id: number) => give({ kind, thread: id }));
  threadOrder('wontfix', 'close a thread, whatever its verdicts');
  threadOrder('reopen', 'undo wontfix');
  board
    .command('waive')
    .description("accept one of the panel's findings on a thread; needs a person at a terminal")
    .argument('<thread>', "the thread's number", wholeNumber(1))
    .argument('<finding>', 'its id, such as Q1')
    .argument('<reason...>')
    .action((thread: number, finding: string, reason: string[]) =>
      give({ kind: 'waive', thread, finding, reason: reason.join(' ') }),
    );
  board
    .command('reset-token')
    .description("revoke a member's token and print the code that gets a new one")
    .argument('<name>', "the member's name")
    .action((name: string) => give({ kind: 'reset-token', name }));
}
