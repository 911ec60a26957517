import type { Severity } from '../../core/findings/finding.js';
import { timeOf } from '../rules/presence.js';
import type { ThreadStatus } from '../rules/thread.js';
import type { Database } from './database.js';

export interface BoardComment {
  id: number;
  thread_id: number;
  parent_id: number | null;
  author: string;
  revision: number;
  status: ThreadStatus;
  file: string | null;
  line: number | null;
  severity: Severity | null;
  created_at: string;
  body: string;
}

export class Comments {
  constructor(private readonly db: Database) {}

  add(draft: Omit<BoardComment, 'id' | 'status' | 'created_at'>, now: number): number {
    const { thread_id, parent_id, author, revision, file, line, severity, body } = draft;
    this.db.run('UPDATE threads SET comments = comments + 1 WHERE id = ?', thread_id);
    return this.db.run(
      `INSERT INTO comments (thread_id, parent_id, author, revision, file, line, severity, body, created_at)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      ...[thread_id, parent_id, author, revision, file, line, severity, body, now],
    );
  }

  find(id: number): BoardComment | undefined {
    return this.where('id = ?', id)[0];
  }

  inThread(thread: number): BoardComment[] {
    return this.where('thread_id = ? ORDER BY id', thread);
  }

  after(id: number, most: number): BoardComment[] {
    return this.where('id > ? ORDER BY id LIMIT ?', id, most);
  }

  withIds(ids: number[]): BoardComment[] {
    return this.where(`id IN (${ids.map(() => '?').join()}) ORDER BY id`, ...ids);
  }

  /** Whether anyone else wrote a comment after `from` and up to `to`. */
  othersWrote(member: string, from: number, to: number): boolean {
    const sql = 'SELECT 1 FROM comments WHERE id > ? AND id <= ? AND author <> ? LIMIT 1';
    return this.db.number(sql, from, to, member) === 1;
  }

  newestId(): number {
    return this.db.number('SELECT max(id) FROM comments');
  }

  lastIdBefore(time: number): number {
    const sql = 'SELECT id FROM comments WHERE created_at < ? ORDER BY created_at DESC, id DESC';
    return this.db.number(`${sql} LIMIT 1`, time);
  }

  countBy(author: string, status: ThreadStatus): number {
    const sql = 'SELECT count(*) FROM comments WHERE author = ? AND status = ?';
    return this.db.number(sql, author, status);
  }

  setStatus(id: number, status: ThreadStatus): void {
    this.db.run('UPDATE comments SET status = ? WHERE id = ?', status, id);
  }

  private where(condition: string, ...values: number[]): BoardComment[] {
    type Row = Omit<BoardComment, 'created_at'> & { created_at: number };
    return this.db
      .all<Row>(`SELECT * FROM comments WHERE ${condition}`, ...values)
      .map((row) => ({ ...row, created_at: timeOf(row.created_at) }));
  }
}
