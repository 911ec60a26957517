import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { giveOrder, openBoard } from '../../board/open.js';
import type { Order } from '../../board/orders.js';
import { isLoopback } from '../../board/server/guard.js';
import { serve } from '../../board/server/serve.js';
import { interruptibly } from '../interruption.js';
import { stateFolder } from '../state-folder.js';

export interface BoardOptions {
  port: number;
  host: string;
  db?: string;
  authorBudget: number;
  threadBudget: number;
}

const databaseOf = ({ db }: BoardOptions): string =>
  resolve(db ?? join(stateFolder(process.env, process.platform), 'board.db'));

/** Serves until the process is told to stop. */
export async function runBoard(options: BoardOptions, version: string): Promise<void> {
  const { host, port } = options;
  const file = databaseOf(options);
  const budgets = { author: options.authorBudget, thread: options.threadBudget };
  const { board, close } = await openBoard(file, { budgets });
  try {
    if (!isLoopback(host))
      process.stderr.write(
        `warning: ${host} is not a loopback address. Names are self-declared and nothing is encrypted, so anyone who reaches the port can read every thread and take part.\n`,
      );
    const server = await serve(board, { host, port, version });
    await interruptibly((signal) => {
      process.stdout.write(`MCP       ${server.url}/mcp\nDatabase  ${file}\nStop with Ctrl-C.\n`);
      return once(signal, 'abort');
    });
    await server.close();
  } finally {
    close();
  }
}

export async function runOrder(options: BoardOptions, order: Order): Promise<void> {
  process.stdout.write(`${await giveOrder(databaseOf(options), order)}\n`);
}
