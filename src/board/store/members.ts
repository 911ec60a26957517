import type { Credential } from '../rules/identity.js';
import { checkDistinct, likenessOf } from '../rules/names.js';
import type { Presence } from '../rules/presence.js';
import type { Database } from './database.js';

export interface Member {
  name: string;
  activeAt: number | null;
  frozen: number;
  cursor: number;
}

const SELECT = 'SELECT name, active_at AS activeAt, frozen, cursor FROM members';

export class Members {
  constructor(private readonly db: Database) {}

  all(): Member[] {
    return this.db.all(`${SELECT} ORDER BY name`);
  }

  find(name: string): Member | undefined {
    return this.db.all<Member>(`${SELECT} WHERE name = ?`, name)[0];
  }

  unfrozen(): Presence[] {
    return this.db.all(
      'SELECT name, coalesce(active_at, named_at) AS silentSince FROM members WHERE NOT frozen',
    );
  }

  enrol(name: string, now: number): void {
    const likeness = likenessOf(name);
    const [alike] = this.db.all<Member>(`${SELECT} WHERE likeness = ?`, likeness);
    checkDistinct(name, alike?.name);
    if (alike) return;
    this.db.run(
      'INSERT INTO members (name, likeness, named_at) VALUES (?, ?, ?)',
      ...[name, likeness, now],
    );
  }

  markActive(name: string, now: number): void {
    this.db.run('UPDATE members SET active_at = ?, frozen = 0 WHERE name = ?', now, name);
  }

  freeze(name: string): void {
    this.db.run('UPDATE members SET frozen = 1 WHERE name = ?', name);
  }

  moveCursor(name: string, to: number): void {
    this.db.run('UPDATE members SET cursor = max(cursor, ?) WHERE name = ?', to, name);
  }

  /** Whose current token has this hash. */
  holderOf(hash: string): string | undefined {
    const sql = "SELECT member FROM credentials WHERE hash = ? AND stage <> 'reset'";
    return this.db.all<{ member: string }>(sql, hash)[0]?.member;
  }

  credential(name: string): Credential | undefined {
    const sql = 'SELECT hash, stage, since FROM credentials WHERE member = ?';
    return this.db.all<Credential>(sql, name)[0];
  }

  setCredential(name: string, { hash, stage, since }: Credential): void {
    this.db.run('REPLACE INTO credentials VALUES (?, ?, ?, ?)', name, hash, stage, since);
  }
}
