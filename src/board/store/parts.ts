import type { Involvement } from '../rules/attention.js';
import type { Database } from './database.js';

type Involved = Involvement & { id: number; title: string; revision: number };
type Flag = 'owesVerdict' | 'facesObjection' | 'hasNews';

/** Whether the member ?1 has yet to read the comment `c`, given its part `p`. */
const IS_UNREAD = `c.thread_id = p.thread_id AND c.author <> ?1
  AND c.id > max(p.read_to, (SELECT cursor FROM members WHERE name = ?1))`;

const RECOUNT = `UPDATE parts AS p SET unread = (SELECT count(*) FROM comments c WHERE ${IS_UNREAD})
  WHERE member = ?1 AND thread_id = ?2`;

const OWES_VERDICT = `(seated AND NOT EXISTS (
  SELECT 1 FROM votes v WHERE v.thread_id = t.id AND v.revision = t.revision AND v.member = ?1))`;

const FACES_OBJECTION = `(creator IS ?1 AND EXISTS (
  SELECT 1 FROM votes v
  JOIN parts s ON s.thread_id = v.thread_id AND s.member = v.member
  JOIN members m ON m.name = v.member
  WHERE v.thread_id = t.id AND v.revision = t.revision AND v.member <> ?1
    AND verdict = 'object' AND NOT answered AND s.seated AND NOT m.frozen))`;

const HAS_NEWS = '(creator IS ?1 AND NOT creator_told)';
const HAS_UNREAD = "(unread > 0 AND status <> 'wontfix')";
const CONCERNED = 'p.member = ?1 AND (seated OR posts > 0 OR creator IS ?1)';

/** The threads for which `needsOf` finds a need. Bringing every row out to ask it is too slow. */
const needing = (mindsStall: string): string => `FROM parts p JOIN threads t ON t.id = p.thread_id
  WHERE ${CONCERNED} AND (${HAS_UNREAD} OR status <> 'open' AND ${HAS_NEWS} OR status = 'open'
    AND (stall IS NOT NULL AND ${mindsStall} OR ${OWES_VERDICT} OR ${FACES_OBJECTION}))`;
const NEEDING = needing('creator IS ?1');

/** Each member's part in each thread: its seat, its posts and what it has not read. */
export class Parts {
  constructor(private readonly db: Database) {}

  join(thread: number, member: string): void {
    const added = this.db.all(
      `INSERT INTO parts (member, thread_id, unread) VALUES (?, ?, 0)
       ON CONFLICT DO NOTHING RETURNING member`,
      ...[member, thread],
    );
    if (added.length > 0) this.db.run(RECOUNT, member, thread);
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

  /** The oldest comments after `from` that a member has not read, on threads that concern it. */
  unreadIds(member: string, from: number, most: number): number[] {
    const sql = `SELECT c.id FROM (
        SELECT thread_id, read_to FROM parts p JOIN threads t ON t.id = p.thread_id
        WHERE ${CONCERNED} AND ${HAS_UNREAD}
      ) p CROSS JOIN comments c WHERE ${IS_UNREAD} AND c.id > ?2 ORDER BY c.id LIMIT ?3`;
    return this.db.all<{ id: number }>(sql, member, from, most).map(({ id }) => id);
  }

  /** Marks a thread as read up to `to`, unless starting after `from` left out an unread comment. */
  markRead(thread: number, member: string, from: number, to: number): void {
    this.db.run(
      `UPDATE parts AS p SET read_to = max(read_to, ?4) WHERE member = ?1 AND thread_id = ?2
       AND NOT EXISTS (SELECT 1 FROM comments c WHERE ${IS_UNREAD} AND c.id <= ?3)`,
      ...[member, thread, from, to],
    );
    this.db.run(RECOUNT, member, thread);
  }

  /** Whether a member is needed for more than a stall that it knows of, and may be unable to end. */
  shouldWake(member: string): boolean {
    return this.db.number(`SELECT 1 ${needing(HAS_NEWS)} LIMIT 1`, member) === 1;
  }

  /** The newest threads that need a member, and how many do. */
  needing(member: string, most: number): { newest: Involved[]; total: number } {
    const rows = this.db.all<Omit<Involved, Flag> & Record<Flag, number>>(
      `SELECT t.id, title, status, t.revision, unread, iif(creator IS ?1, stall, NULL) AS stall,
         ${OWES_VERDICT} AS owesVerdict, ${FACES_OBJECTION} AS facesObjection, ${HAS_NEWS} AS hasNews
       ${NEEDING} ORDER BY p.thread_id DESC LIMIT ?2`,
      ...[member, most],
    );
    const newest = rows.map((row) => ({
      ...row,
      owesVerdict: row.owesVerdict === 1,
      facesObjection: row.facesObjection === 1,
      hasNews: row.hasNews === 1,
    }));
    return { newest, total: this.db.number(`SELECT count(*) ${NEEDING}`, member) };
  }
}
