import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect, test } from '@jest/globals';
import { afterTest, joinAs, startBoard } from './running.js';

test("the watcher wakes a member whom a thread needs, with none of the thread's words", async () => {
  const { url } = await startBoard();
  const writer = await joinAs(url, 'writer');
  const env = { PATH: process.env.PATH, BOARD_URL: url, BOARD_POLL_SECONDS: '0.1' };
  const watcher = spawn('sh', ['examples/board-watcher.sh', 'reader', 'echo', 'Woken:'], { env });
  afterTest(() => watcher.kill());
  await writer.say('create_thread', { title: 'Uploads', quorum: ['writer', 'reader'] });
  const { value } = await createInterface(watcher.stdout)[Symbol.asyncIterator]().next();
  expect(value).toMatch(/^Woken: You are reader/);
  expect(value).not.toContain('Uploads');
});
