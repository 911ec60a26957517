import type { Stall } from '../rules/attention.js';
import type { ThreadStatus, Thread, Vote } from '../rules/thread.js';
import type { Database } from './database.js';

interface Draft {
  title: string;
  context: string | null;
  creator: string | null;
  authorBudget: number | null;
}

export interface StoredThread extends Thread, Draft {
  comments: number;
  createdAt: number;
}

export interface StoredVote extends Vote {
  member: string;
  at: number;
}

export class Threads {
  constructor(private readonly db: Database) {}

  create({ title, context, creator, authorBudget }: Draft, now: number): number {
    return this.db.run(
      'INSERT INTO threads (title, context, creator, author_budget, created_at) VALUES (?, ?, ?, ?, ?)',
      ...[title, context, creator, authorBudget, now],
    );
  }

  find(id: number): StoredThread | undefined {
    const [row] = this.db.all<Omit<StoredThread, 'seats'>>(
      `SELECT id, title, context, creator, status, revision, comments,
         author_budget AS authorBudget, created_at AS createdAt FROM threads WHERE id = ?`,
      id,
    );
    if (!row) return undefined;
    const votes = this.votes(id);
    const seats = this.db
      .all<{ name: string; frozen: number }>(
        `SELECT name, frozen FROM parts JOIN members ON name = member
         WHERE thread_id = ? AND seated ORDER BY member`,
        id,
      )
      .map(({ name, frozen }) => ({
        name,
        frozen: frozen === 1,
        lastVote: votes.findLast(({ member }) => member === name),
      }));
    return { ...row, seats };
  }

  /** Newest first. `sought` is a part of the title, or the number. */
  ids(status: ThreadStatus | undefined, sought = ''): number[] {
    const sql = `SELECT id FROM threads WHERE status = coalesce(?1, status)
      AND (?2 = '' OR instr(lower(title), lower(?2)) OR id = ltrim(?2, '#')) ORDER BY id DESC`;
    return this.db.all<{ id: number }>(sql, status ?? null, sought).map(({ id }) => id);
  }

  /** The threads whose status can change when this member freezes or returns. */
  swayedBy(member: string): number[] {
    const sql = `SELECT id FROM parts p JOIN threads t ON id = p.thread_id
      WHERE p.member = ? AND seated AND (status = 'open' OR EXISTS (
        SELECT 1 FROM votes v WHERE v.thread_id = t.id AND v.revision = t.revision
          AND v.member = p.member AND verdict = 'object'))`;
    return this.db.all<{ id: number }>(sql, member).map(({ id }) => id);
  }

  setStatus(id: number, status: ThreadStatus): void {
    this.db.run('UPDATE threads SET status = ?, creator_told = 0 WHERE id = ?', status, id);
  }

  /** Kept with the thread so that attention need not count votes. */
  setStall(id: number, stall: Stall | null): void {
    const sql = 'UPDATE threads SET stall = ?1, creator_told = 0 WHERE id = ?2 AND stall IS NOT ?1';
    this.db.run(sql, stall, id);
  }

  /** Its creator knows the thread's present status and stall. */
  markTold(id: number): void {
    this.db.run('UPDATE threads SET creator_told = 1 WHERE id = ? AND NOT creator_told', id);
  }

  setRevision(id: number, revision: number): void {
    this.db.run('UPDATE threads SET revision = ? WHERE id = ?', revision, id);
  }

  /** Each member's last word on each revision, oldest revision first. */
  votes(id: number): StoredVote[] {
    return this.db.all(
      `SELECT revision, member, verdict, note, at FROM votes
       WHERE thread_id = ? ORDER BY revision, member`,
      id,
    );
  }

  putVote(id: number, { revision, member, verdict, note, at }: StoredVote): void {
    this.db.run(
      'REPLACE INTO votes (thread_id, revision, member, verdict, note, at) VALUES (?, ?, ?, ?, ?, ?)',
      ...[id, revision, member, verdict, note, at],
    );
  }

  markVotesAnswered(id: number): void {
    this.db.run('UPDATE votes SET answered = 1 WHERE thread_id = ? AND NOT answered', id);
  }
}
