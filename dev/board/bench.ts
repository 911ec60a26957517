// Times the two reads that agents and watchers repeat, as a client sees them.
import { availableParallelism, cpus, loadavg } from 'node:os';
import { Board } from '../../src/board/board.js';
import { createThread, setVerdict } from '../../src/board/calls/threads.js';
import type { attentionOf, getThread } from '../../src/board/calls/views.js';
import { openDatabase } from '../../src/board/store/database.js';
import { median } from '../bench/measures.js';
import { accepted, onThrowawayBoard } from './stage.js';

const COMMENTS = 100_000;
const TARGET_MS = 50;
const [WARM_UP, SAMPLES] = [10, 100];
const QUORUM = ['a', 'b', 'c', 'd', 'e'];

/** The worst case for attention: `a` created every thread, faces an objection on each, and has read nothing. */
async function fill(file: string, threads: number): Promise<void> {
  const db = await openDatabase(file);
  new Board(db, {}).as('a', (call) => {
    for (let id = 1; id <= threads; id++) {
      createThread(call, 'a', { title: `Review the change numbered ${id}`, quorum: QUORUM });
      setVerdict(call, 'b', id, { verdict: 'object', note: 'Add a test.' });
    }
    // Round robin, so that a thread's comments are scattered over the file.
    db.run(
      `WITH n(i) AS (VALUES (0) UNION ALL SELECT i + 1 FROM n LIMIT ?1)
       INSERT INTO comments (thread_id, author, revision, created_at, body)
       SELECT i % ?2 + 1, char(unicode('a') + i / ?2 % 5), 1, ?3, hex(randomblob(200)) FROM n`,
      ...[COMMENTS, threads, call.now],
    );
    const each = COMMENTS / threads;
    db.run('UPDATE threads SET comments = ?', each);
    db.run('UPDATE parts SET posts = ?, unread = ?', each / 5, each - each / 5);
  });
  db.close();
}

async function measure(name: string, isRight: (sample: number) => Promise<boolean>): Promise<void> {
  const times: number[] = [];
  for (let sample = 0; sample < WARM_UP + SAMPLES; sample++) {
    const start = performance.now();
    if (!(await isRight(sample))) throw new Error(`${name} gave a wrong answer.`);
    if (sample >= WARM_UP) times.push(performance.now() - start);
  }
  times.sort((a, b) => a - b);
  const [p95 = Infinity, most = Infinity] = [times[SAMPLES * 0.95 - 1], times.at(-1)];
  const figures = [median(times), p95, most].map((ms) => `${ms.toFixed(1)} ms`);
  console.log(`| ${name} | ${figures.join(' | ')} | ${p95 < TARGET_MS ? 'met' : 'missed'} |`);
  if (p95 >= TARGET_MS) process.exitCode = 1;
}

console.log(
  `${cpus()[0]?.model ?? 'Unknown processor'}, ${availableParallelism()} cores, Node ${process.version}, load average ${(loadavg()[0] ?? 0).toFixed(1)}.\n`,
);
console.log(
  `| Threads | Call | Median | p95 | Slowest | p95 under ${TARGET_MS} ms |\n${'| --- '.repeat(6)}|`,
);
for (const threads of [1000, 10_000])
  await onThrowawayBoard(
    async ({ url, connect }) => {
      const call = await connect();
      await measure(`${threads} | get_thread`, async (sample) => {
        const input = { thread_id: ((sample * 997) % threads) + 1 };
        const thread = accepted(await call<ReturnType<typeof getThread>>('get_thread', input));
        return thread.comments.length === COMMENTS / threads;
      });
      await measure(`${threads} | /attention`, async () => {
        const response = await fetch(`${url}/attention?author=a`);
        return ((await response.json()) as ReturnType<typeof attentionOf>).total === threads;
      });
    },
    (file) => fill(file, threads),
  );
