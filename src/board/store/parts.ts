import type { Involvement } from '../rules/attention.js';
import type { Database } from './database.js';

type Involved = Involvement & { id: number; title: string; revision: number };
type Flag = 'owesVerdict' | 'facesObjection';

const countUnread = (thread: string, member: string): string => `(
  SELECT count(*) FROM comments c WHERE c.thread_id = ${thread} AND c.author <> ${member}
    AND c.id > (SELECT cursor FROM members WHERE name = ${member}))`;

const OWES_VERDICT = `(seated AND NOT EXISTS (
  SELECT 1 FROM votes v WHERE v.thread_id = t.id AND v.revision = t.revision AND v.member = ?1))`;

const FACES_OBJECTION = `(creator IS ?1 AND EXISTS (
  SELECT 1 FROM votes v
  JOIN parts s ON s.thread_id = v.thread_id AND s.member = v.member
  JOIN members m ON m.name = v.member
  WHERE v.thread_id = t.id AND v.revision = t.revision AND v.member <> ?1
    AND verdict = 'object' AND NOT answered AND s.seated AND NOT m.frozen))`;

/** The threads for which `needsOf` finds a need. Bringing every row out to ask it is too slow. */
const NEEDING = `FROM parts p JOIN threads t ON t.id = p.thread_id
  WHERE p.member = ?1 AND (seated OR posts > 0 OR creator IS ?1) AND status <> 'wontfix'
    AND (unread > 0 OR status = 'open' AND (${OWES_VERDICT} OR ${FACES_OBJECTION}))`;

/** Each member's part in each thread: its seat, its posts and what it has not read. */
export class Parts {
  constructor(private readonly db: Database) {}

  join(thread: number, member: string): void {
    this.db.run(
      `INSERT INTO parts (thread_id, member, unread) SELECT ?1, ?2, ${countUnread('?1', '?2')}
       WHERE NOT EXISTS (SELECT 1 FROM parts WHERE thread_id = ?1 AND member = ?2)`,
      ...[thread, member],
    );
  }

  seat(thread: number, member: string, seated: boolean): void {
    this.join(thread, member);
    const sql = 'UPDATE parts SET seated = ? WHERE thread_id = ? AND member = ?';
    this.db.run(sql, Number(seated), thread, member);
  }

  posts(thread: number, member: string): number {
    const sql = 'SELECT posts FROM parts WHERE thread_id = ? AND member = ?';
    return this.db.number(sql, thread, member);
  }

  spendPost(thread: number, member: string): void {
    this.join(thread, member);
    const sql = 'UPDATE parts SET posts = posts + 1 WHERE thread_id = ? AND member = ?';
    this.db.run(sql, thread, member);
  }

  addUnread(thread: number, writer: string): void {
    const sql = 'UPDATE parts SET unread = unread + 1 WHERE thread_id = ? AND member <> ?';
    this.db.run(sql, thread, writer);
  }

  moveCursor(member: string, from: number, to: number): void {
    this.db.run('UPDATE members SET cursor = ? WHERE name = ?', to, member);
    this.db.run(
      `UPDATE parts SET unread = ${countUnread('parts.thread_id', '?1')}
       WHERE member = ?1 AND thread_id IN (SELECT thread_id FROM comments WHERE id > ?2 AND id <= ?3)`,
      ...[member, from, to],
    );
  }

  /** The newest threads that need a member, and how many do. */
  needing(member: string, most: number): { newest: Involved[]; total: number } {
    const rows = this.db.all<Omit<Involved, Flag> & Record<Flag, number>>(
      `SELECT t.id, title, status, t.revision, unread,
         ${OWES_VERDICT} AS owesVerdict, ${FACES_OBJECTION} AS facesObjection
       ${NEEDING} ORDER BY p.thread_id DESC LIMIT ?2`,
      ...[member, most],
    );
    const newest = rows.map((row) => ({
      ...row,
      owesVerdict: row.owesVerdict === 1,
      facesObjection: row.facesObjection === 1,
    }));
    return { newest, total: this.db.number(`SELECT count(*) ${NEEDING}`, member) };
  }
}
