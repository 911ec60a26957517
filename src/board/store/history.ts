import type { CredentialStage } from '../rules/identity.js';
import { timeOf } from '../rules/presence.js';
import type { VoteVerdict } from '../rules/thread.js';
import type { VoteKind } from '../rules/verdict.js';
import type { Database } from './database.js';

export type EventKind =
  | Exclude<VoteKind, 'repeat'>
  | `token_${CredentialStage | 'reissued' | 'recovered' | 'refused'}`
  | ('created' | 'revision' | 'quorum' | 'status' | 'comment_status' | 'frozen' | 'reinstated')
  | 'waiver';

export type Detail = Record<string, string | number | null | string[]>;

export interface HistoryEvent {
  id: number;
  at: string;
  kind: EventKind;
  actor: string;
  thread_id: number | null;
  detail: Detail;
}

export class History {
  constructor(private readonly db: Database) {}

  append(at: number, kind: EventKind, actor: string, thread: number | null, detail: Detail): void {
    this.db.run(
      'INSERT INTO history (at, kind, actor, thread_id, detail) VALUES (?, ?, ?, ?, ?)',
      ...[at, kind, actor, thread, JSON.stringify(detail)],
    );
  }

  /** The latest events, oldest first: a thread's or, for null, those about members and tokens. */
  of(thread: number | null, most: number): HistoryEvent[] {
    type Row = Omit<HistoryEvent, 'at' | 'detail'> & { at: number; detail: string };
    return this.db
      .all<Row>('SELECT * FROM history WHERE thread_id IS ? ORDER BY id DESC LIMIT ?', thread, most)
      .map((row) => ({ ...row, at: timeOf(row.at), detail: JSON.parse(row.detail) as Detail }))
      .reverse();
  }

  count(actor: string, kind: EventKind, verdict?: VoteVerdict): number {
    return this.db.number(
      `SELECT count(*) FROM history
       WHERE actor = ?1 AND kind = ?2 AND (?3 IS NULL OR detail ->> 'verdict' = ?3)`,
      ...[actor, kind, verdict ?? null],
    );
  }
}
