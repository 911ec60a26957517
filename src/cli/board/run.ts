import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { giveOrder, openBoard } from '../../board/open.js';
import type { BoardOrder } from '../../board/orders.js';
import { PanelReviews } from '../../board/panel/panel.js';
import { reviewTool } from '../../board/panel/review-tool.js';
import { isLoopback, serve } from '../../board/server/serve.js';
import { SetupError } from '../../core/setup-error.js';
import { stateFolder } from '../folders.js';
import { interruptibly } from '../interruption.js';
import { requirePerson } from '../person.js';
import { localPanel } from './panel.js';

export interface BoardOptions {
  port: number;
  host: string;
  db?: string;
  repo?: string;
  authorBudget: number;
  threadBudget: number;
}

const databaseOf = ({ db }: BoardOptions): string =>
  resolve(db ?? join(stateFolder(process.env, process.platform), 'board.db'));

/** Serves until the process is told to stop. */
export async function runBoard(options: BoardOptions, version: string): Promise<void> {
  const { host, port } = options;
  const file = databaseOf(options);
  const folder = resolve(options.repo ?? '.');
  if (!existsSync(folder))
    throw new SetupError(`The folder ${folder} does not exist. Correct --repo.`);
  const budgets = { author: options.authorBudget, thread: options.threadBudget };
  const reviews = new PanelReviews();
  const { board, close } = await openBoard(file, { budgets, reviews });
  try {
    if (!isLoopback(host))
      process.stderr.write(
        `warning: ${host} is not a loopback address. Names are self-declared and nothing is encrypted, so anyone who reaches the port can read every thread and take part.\n`,
      );
    const tools = [reviewTool(localPanel(folder, process.env), reviews)];
    const server = await serve(board, { host, port, version, tools });
    await interruptibly((signal) => {
      process.stdout.write(
        `MCP       ${server.url}/mcp\nDashboard ${server.url}/\nDatabase  ${file}\nReviews   ${folder}\nStop with Ctrl-C.\n`,
      );
      return once(signal, 'abort');
    });
    await server.close();
  } finally {
    close();
  }
}

export async function runOrder(options: BoardOptions, order: BoardOrder): Promise<void> {
  if (order.kind === 'waive') requirePerson();
  process.stdout.write(`${await giveOrder(databaseOf(options), order)}\n`);
}
