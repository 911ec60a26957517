import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import sqlite from 'node-sqlite3-wasm';
import { setVerdict } from '../../src/board/calls/threads.js';
import { getThread } from '../../src/board/calls/views.js';
import { giveOrder, openBoard } from '../../src/board/open.js';
import { openDatabase } from '../../src/board/store/database.js';
import { afterTest, scratchFile } from './running.js';

const VERSION_1 = readFileSync(new URL('version-1.sql', import.meta.url), 'utf8');

function databaseOf(sql) {
  const file = scratchFile();
  const db = new sqlite.Database(file);
  db.exec(sql);
  db.close();
  return file;
}

test('a database of version 1 opens, and its threads and tokens still work', async () => {
  const { board, close } = await openBoard(databaseOf(VERSION_1), {
    clock: () => Date.UTC(2030, 0, 1),
  });
  afterTest(close);
  expect(board.run((call) => getThread(call, 1))).toMatchObject({
    objecting: ['codex'],
    comments: [{ body: 'Ready for review.' }],
  });
  const pass = (call) => setVerdict(call, 'codex', 1, { verdict: 'pass', note: null });
  expect(board.as('codex', pass, 'stored-token').recorded).toBe('flip');
});

test('a migrated database has the schema of a new one', async () => {
  const schemaOf = async (file) => {
    const db = await openDatabase(file);
    afterTest(() => db.close());
    return db.all('SELECT sql FROM sqlite_schema ORDER BY name');
  };
  expect(await schemaOf(databaseOf(VERSION_1))).toEqual(await schemaOf(scratchFile()));
});

function textFile() {
  const file = scratchFile();
  writeFileSync(file, 'Some notes.\n'.repeat(50));
  return file;
}

test.each([
  ['a newer database', () => databaseOf(`${VERSION_1} PRAGMA user_version = 99`), /Upgrade Quorum/],
  ["another program's database", () => databaseOf('CREATE TABLE t (a)'), /another program/],
  ['a text file', textFile, /not a database.*--db/],
])('%s is refused and left as it was', async (_, make, message) => {
  const file = make();
  const before = readFileSync(file);
  await expect(openBoard(file)).rejects.toThrow(message);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a folder is refused', async () => {
  await expect(openBoard(dirname(scratchFile()))).rejects.toThrow(/Choose a file/);
});

test.each([
  "UPDATE history SET actor = 'other'",
  'DELETE FROM history',
  "REPLACE INTO history VALUES (1, 0, 'vote', 'other', NULL, '{}')",
])('the database refuses %s', async (sql) => {
  const db = await openDatabase(databaseOf(VERSION_1));
  afterTest(() => db.close());
  expect(() => db.run(sql)).toThrow(/append-only/);
});

test.each([
  ['short', 'a'],
  ['long', 'a'.repeat(120)],
])('of boards that start together on a %s path, one gets the database', async (_, name) => {
  const folder = join(dirname(scratchFile()), name);
  mkdirSync(folder);
  const [file, link] = [join(folder, 'board.db'), join(folder, 'link.db')];
  symlinkSync(file, link);
  const tries = await Promise.allSettled([file, file, link].map((path) => openBoard(path)));
  for (const { value } of tries) value?.close();
  const refusals = tries.flatMap(({ reason }) => reason?.message ?? []);
  expect(refusals).toEqual(Array(2).fill(expect.stringMatching(/Another board is running/)));
});

test("the person's order is carried out without a running board", async () => {
  const order = { kind: 'wontfix', thread: 1 };
  expect(await giveOrder(databaseOf(VERSION_1), order)).toBe('Thread 1 is now wontfix.');
  await expect(giveOrder(scratchFile(), order)).rejects.toThrow(/no board at/);
});
