import { closeSync, existsSync, mkdirSync, openSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, SetupError } from '../core/setup-error.js';
import { Board, type BoardSettings } from './board.js';
import { applyOrder, type BoardOrder, sendOrder, takeOrders } from './orders.js';
import type { PanelReviews } from './panel/panel.js';
import { openDatabase } from './store/database.js';
import { claimOwnership } from '../runtime/ownership.js';

/** `reviews` is for the person's waivers. */
type Settings = BoardSettings & { reviews?: PanelReviews };

export interface OpenBoard {
  board: Board;
  close: () => void;
}

async function claim(file: string) {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    closeSync(openSync(file, 'a', 0o600));
    // Two spellings of one file must meet at the same owner.
    const path = realpathSync(file);
    return { path, ...(await claimOwnership(path)) };
  } catch (error) {
    throw new SetupError(
      `Could not use ${file}: ${messageOf(error)}. Choose a file that you can write with --db.`,
    );
  }
}

async function open(file: string, settings: Settings) {
  const claimed = await claim(file);
  if ('ownerAddress' in claimed) return { ownerAddress: claimed.ownerAddress };
  try {
    const db = await openDatabase(claimed.path);
    const board = new Board(db, settings);
    takeOrders(claimed.socket, board, settings.reviews);
    const close = (): void => {
      db.close();
      claimed.release();
    };
    return { board, close };
  } catch (error) {
    claimed.release();
    throw error;
  }
}

export async function openBoard(file: string, settings: Settings = {}): Promise<OpenBoard> {
  const opened = await open(file, settings);
  if (opened.board) return opened;
  throw new SetupError(
    `Another board is running on ${file}. Use that one, stop it, or choose another file with --db.`,
  );
}

/** Has the running board carry the order out or, without one, does so itself. */
export async function giveOrder(file: string, order: BoardOrder): Promise<string> {
  if (!existsSync(file))
    throw new SetupError(`There is no board at ${file}. Name its database with --db.`);
  const opened = await open(file, {});
  if (!opened.board) return sendOrder(opened.ownerAddress, order);
  try {
    return opened.board.run((call) => applyOrder(call, order));
  } finally {
    opened.close();
  }
}
