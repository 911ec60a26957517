import { closeSync, existsSync, fsyncSync, openSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Database as Driver } from 'node-sqlite3-wasm';
import { messageOf, SetupError } from '../../core/setup-error.js';
import { MIGRATIONS } from './migrations.js';

type Value = string | number | null;

/** "QRMB" in the file's header, which tells a board from another program's database. */
const APPLICATION_ID = 0x51524d42;

/** The driver would cut text at a NUL, and SQLite cannot hold half a character. */
const storable = (value: Value): Value =>
  typeof value === 'string' ? value.replace(/[\0\p{Cs}]/gu, '\uFFFD') : value;

export class Database {
  constructor(private readonly driver: Driver) {}

  /** The tables are strict, so a query's columns have the types that its caller states. */
  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.driver.all(sql, values.map(storable)) as Row[];
  }

  /** The first column of the first row, or zero without one. */
  number(sql: string, ...values: Value[]): number {
    const [row = {}] = this.all<Record<string, Value>>(sql, ...values);
    return Number(Object.values(row)[0] ?? 0);
  }

  /** Gives the id of the row that was inserted last. */
  run(sql: string, ...values: Value[]): number {
    return Number(this.driver.run(sql, values.map(storable)).lastInsertRowid);
  }

  /** All or nothing, and may be nested. The outermost one is on disk when it returns. */
  transaction<Result>(work: () => Result): Result {
    const outermost = !this.driver.inTransaction;
    this.driver.exec(outermost ? 'BEGIN' : 'SAVEPOINT step');
    try {
      const result = work();
      this.driver.exec(outermost ? 'COMMIT' : 'RELEASE step');
      return result;
    } catch (error) {
      // After a full disk, SQLite has rolled back already.
      if (this.driver.inTransaction)
        this.driver.exec(outermost ? 'ROLLBACK' : 'ROLLBACK TO step; RELEASE step');
      throw error;
    }
  }

  close(): void {
    this.driver.close();
  }
}

async function connect(file: string): Promise<Driver> {
  // The driver finds its .wasm file through `__dirname`, which an ES module bundle lacks.
  Object.assign(globalThis, { __dirname: dirname(fileURLToPath(import.meta.url)) });
  const { default: sqlite } = await import('node-sqlite3-wasm');
  return new sqlite.Database(file);
}

function prepare(driver: Driver, file: string): Database {
  const db = new Database(driver);
  driver.exec('PRAGMA locking_mode = EXCLUSIVE');
  const version = db.number('PRAGMA user_version');
  const empty = version === 0 && db.number('SELECT count(*) FROM sqlite_schema') === 0;
  if (!empty && db.number('PRAGMA application_id') !== APPLICATION_ID)
    throw new SetupError(`${file} is another program's database. Choose another file with --db.`);
  if (version > MIGRATIONS.length)
    throw new SetupError(
      `${file} was written by a newer Quorum (version ${version}; this one reads up to ${MIGRATIONS.length}). Upgrade Quorum, or choose another file with --db.`,
    );
  // This driver takes its own lock for a writer's, so it never rolls back a hot journal and would
  // keep half a transaction after a crash. It does recover a write-ahead log, which it can use
  // only under the exclusive lock above.
  driver.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
  MIGRATIONS.slice(version).forEach((sql, step) => {
    db.transaction(() => {
      driver.exec(sql);
      driver.exec(`PRAGMA application_id = ${APPLICATION_ID}`);
      driver.exec(`PRAGMA user_version = ${version + step + 1}`);
    });
  });
  return db;
}

/** The driver syncs the log's contents, but not the folder entry that names it. */
function syncFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const handle = openSync(folder, 'r');
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** The caller must own the file (see ownership.ts), so a lock of the driver's is a dead one's. */
export async function openDatabase(file: string): Promise<Database> {
  let driver: Driver | undefined;
  try {
    if (existsSync(`${file}.lock`)) rmdirSync(`${file}.lock`);
    driver = await connect(file);
    const db = prepare(driver, file);
    syncFolder(dirname(file));
    return db;
  } catch (error) {
    driver?.close();
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `Could not open ${file}: ${messageOf(error)}. Restore it from a copy, or choose another file with --db.`,
    );
  }
}
