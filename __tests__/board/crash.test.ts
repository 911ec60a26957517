import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { openDatabase } from '../../src/board/store/database.js';
import { afterTest, connect, scratchFile } from './running.js';

const TSX = ['--import', 'tsx'];
const BOARD = [...TSX, 'src/cli/main.ts', 'board'];
const CLIENTS = 20;
/** `npm run crash:board` makes 2,000, which is too slow for every run of the suite. */
const WRITES = Number(process.env.BOARD_WRITES ?? 200);
const run = (args) => promisify(execFile)(process.execPath, args);

async function start(file, port) {
  const settings = { REVIEWBOARD_DB: file, REVIEWBOARD_PORT: port, REVIEWBOARD_HOST: '127.0.0.1' };
  const child = spawn(process.execPath, [...BOARD, '--author-budget', '100'], {
    env: { ...process.env, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = (signal) => (child.kill(signal), exited);
  afterTest(() => stop('SIGKILL'));
  const [output] = await Promise.race([once(child.stdout, 'data'), exited]);
  return { stop, url: new URL(/http\S+/.exec(output)[0]) };
}

async function inspect(file) {
  const db = await openDatabase(file);
  afterTest(() => db.close());
  expect(db.all('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  return db;
}

test('a board that is killed amid writes restarts unaided with all it acknowledged', async () => {
  const file = scratchFile();
  const first = await start(file, '0');
  const acknowledged = [];
  let restarted;
  let isBack = false;

  async function prepare(_, index) {
    const { call } = await connect(first.url);
    const { thread_id } = await call('create_thread', { title: 'Load' });
    return { call, thread_id, author: `agent-${index}` };
  }

  async function crash() {
    await first.stop('SIGKILL');
    const second = await start(file, first.url.port);
    isBack = true;
    return second;
  }

  async function write({ call, thread_id, author }) {
    for (let number = 0; number < WRITES / CLIENTS; number++) {
      const body = `${author} ${number}`;
      const inDoubt = !isBack;
      try {
        const { comment_id } = await call('post_comment', { thread_id, author, body });
        acknowledged.push({ id: comment_id, body });
      } catch (error) {
        if (!inDoubt || !restarted) throw error;
      }
      if (acknowledged.length >= WRITES / 2) restarted ??= crash();
      await restarted;
    }
  }
  const clients = await Promise.all(Array.from({ length: CLIENTS }, prepare));
  await Promise.all(clients.map(write));
  expect(await (await restarted).stop('SIGTERM')).toEqual([0, null]);

  const db = await inspect(file);
  const stored = new Map(db.all('SELECT id, body FROM comments').map((row) => [row.id, row.body]));
  expect(acknowledged.length).toBeGreaterThanOrEqual(WRITES - CLIENTS);
  expect(acknowledged.filter(({ id, body }) => stored.get(id) !== body)).toEqual([]);
  expect(db.number('SELECT sum(comments) FROM threads')).toBe(stored.size);
  expect(db.number('SELECT sum(posts) FROM parts')).toBe(stored.size);
}, 300_000);

test('a transaction that was half on disk when its process died leaves no trace', async () => {
  const file = scratchFile();
  // The small cache makes SQLite write pages before the commit.
  const script = `
    import { openDatabase } from './src/board/store/database.ts';
    const db = await openDatabase(process.argv[1]);
    db.run('PRAGMA cache_size = 5');
    db.run('CREATE TABLE t AS WITH n(i) AS (VALUES (1) UNION SELECT i + 1 FROM n LIMIT 500) SELECT 0 AS changed, randomblob(500) FROM n');
    db.transaction(() => {
      db.run('UPDATE t SET changed = 2');
      process.kill(process.pid, 'SIGKILL');
    });`;
  const dying = run([...TSX, '--input-type=module', '--eval', script, file]);
  await expect(dying).rejects.toMatchObject({ signal: 'SIGKILL' });
  expect((await inspect(file)).number('SELECT count(*) FROM t WHERE changed = 0')).toBe(500);
});
