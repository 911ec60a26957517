import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { chromium } from 'playwright-core';
import { createThread } from '../../src/board/calls/threads.js';
import { serve } from '../../src/board/server/serve.js';
import { afterTest, joinAs, startBoard } from './running.js';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
let browser;

const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => resolve(folder, process.env.CHROMIUM ?? 'chromium'))
  .find(existsSync);
const MISSING = 'needs Chromium: put `chromium` on PATH, or name a browser in CHROMIUM';
const isSkipped = !executablePath && !process.env.REQUIRE_CHROMIUM;
const test = isSkipped ? (title, run) => it.skip(`${title} (${MISSING})`, run) : it;
// Jest's default reporter counts skipped tests, but does not show their titles.
if (isSkipped) process.stderr.write(`The dashboard's test is skipped. It ${MISSING}.\n`);

beforeAll(async () => {
  if (!executablePath) throw new Error(`This test ${MISSING}.`);
  browser = await chromium.launch({ executablePath, args: QUIET });
});
afterAll(() => browser?.close());

async function visit(address) {
  const page = await browser.newPage();
  afterTest(() => page.close());
  page.setDefaultTimeout(20_000);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (line) => /Security Policy|Trusted/.test(line.text()) && faults.push(line.text()),
  );
  const response = await page.goto(address);
  await page.getByText('Live', { exact: true }).waitFor();
  const sees = (where, hasText) => page.locator(where).filter({ hasText }).first().waitFor();
  return { page, faults, sees, response };
}

async function aReview(title = 'Retry uploads', context = 'Uploads fail.') {
  const running = await startBoard();
  const [writer, reader] = [
    await joinAs(running.url, 'writer'),
    await joinAs(running.url, 'reader'),
  ];
  await writer.say('create_thread', { title, context, quorum: ['writer', 'reader'] });
  return { ...running, writer, reader };
}

test('the page follows a review as it happens, and keeps the focus', async () => {
  const { url, writer, reader } = await aReview();
  const { page, sees, faults } = await visit(`${url}/#thread=1`);
  await sees('nav', 'awaiting reader, writer');
  await page.focus('#thread-1 a');

  await reader.say('post_comment', { thread_id: 1, body: 'It never stops.' });
  await writer.say('reply_comment', { comment_id: 1, body: 'It will.' });
  await reader.sign('set_verdict', { thread_id: 1, verdict: 'object', note: 'Stop after five.' });
  await writer.sign('bump_revision', { thread_id: 1 });
  for (const member of [writer, reader])
    await member.sign('set_verdict', { thread_id: 1, verdict: 'pass' });
  await writer.say('create_thread', { title: 'A newer thread' });

  await sees('nav', 'A newer thread');
  await sees('#thread-1', 'resolved');
  await sees('#comment-1 #comment-2', 'It will.');
  await sees('#history', 'status: resolved');
  expect(await page.locator('#verdicts table').allTextContents()).toEqual([
    'Revision 2 (current)readerpasswriterpass',
    'Revision 1readerobjectStop after five.',
  ]);
  expect(await page.locator('#thread-1 a:focus').count()).toBe(1);
  await writer.sign('set_quorum', { thread_id: 1, add: ['quorum'] });
  await sees('#thread-1', 'stalled: the panel must be called');
  await sees('#stalled', 'review_change');
  expect(faults).toEqual([]);
});

test('markup that members write is shown as text', async () => {
  const markup = '<img src=x onerror="document.title=1"><script>document.title=2</script>&amp;';
  const { url, reader } = await aReview(markup, markup);
  await reader.say('post_comment', { thread_id: 1, body: markup, file: markup });
  await reader.say('post_comment', { thread_id: 1, body: 'W'.repeat(5000) });
  await reader.sign('set_verdict', { thread_id: 1, verdict: 'object', note: markup });
  const { page, faults, response } = await visit(`${url}/#thread=1`);

  // The title twice, the file, and the note twice. The context and the body are Markdown.
  expect(await page.getByText(markup, { exact: true }).count()).toBe(5);
  expect(await page.getByText(markup.replace('&amp;', '&'), { exact: true }).count()).toBe(2);
  expect(await page.locator('body img, body script').count()).toBe(0);
  expect(await page.$eval('main', (main) => main.scrollWidth - main.clientWidth)).toBe(0);
  expect(await page.title()).toBe('Quorum board');
  expect(response.headers()['content-security-policy']).toMatch(/^default-src 'none'(?!.*unsafe)/);
  expect(faults).toEqual([]);
});

test('Markdown is rendered, with code in a fixed font and nothing that loads or links', async () => {
  const { url, reader } = await aReview();
  const body =
    '**Retry** `upload()`:\n\n- [once](javascript:x)\n- ![twice](/x.png)\n\n```\n<b>\n```';
  await reader.say('post_comment', { thread_id: 1, body });
  const { page, sees, faults } = await visit(`${url}/#thread=1`);
  await sees('article strong', 'Retry');
  await sees('article li', '[once](javascript:x)');
  await sees('article pre', '<b>');
  expect(await page.locator('article .text :is(a, img, b)').count()).toBe(0);
  expect(
    await page.$eval('article .text code', (code) => getComputedStyle(code).fontFamily),
  ).toContain('monospace');
  expect(faults).toEqual([]);
});

test('a member who was only named is not called active', async () => {
  const { url, writer } = await aReview();
  await writer.say('create_thread', { title: 'Later', quorum: ['writer', 'absent'] });
  const { page } = await visit(url);
  expect(await page.locator('tr', { hasText: 'absent' }).first().innerText()).toContain(
    'not connected yet',
  );
});

test('thousands of threads are paged, found and opened by keyboard', async () => {
  const { url, board } = await startBoard();
  board.run((call) => {
    for (let id = 1; id <= 2000; id++)
      createThread(call, null, { title: `Topic ${id}.`, quorum: [] });
  });
  const { page, sees } = await visit(url);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  expect(await page.locator('.threads li').count()).toBe(50);
  await press('Tab', 'Tab', 'Tab', 'Tab', 'Enter');
  await sees('.pages', '2,000 threads, page 2 of 40');
  await page.fill('#find', 'topic 7.');
  await sees('.pages', /^1 thread$/);
  await press('Tab', 'Tab', 'Enter');
  await sees('main:focus h2', '#7 Topic 7.');
  await press('Escape');
  await sees('a:focus', 'Topic 7.');
  await page.selectOption('#status', 'resolved');
  await sees('.pages', '0 threads');
});

test('the page follows the colour scheme, and says when the board is away', async () => {
  const { url, board, server } = await aReview();
  const { page, sees } = await visit(`${url}/#thread=nothing`);
  await sees('main', 'no such thread');
  const background = () => page.$eval('body', (body) => getComputedStyle(body).backgroundColor);
  expect(await background()).toBe('rgb(255, 255, 255)');
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).toBe('rgb(15, 19, 24)');

  await server.close();
  await sees('#connection', 'does not answer');
  const port = Number(new URL(url).port);
  afterTest((await serve(board, { host: '127.0.0.1', port, version: '0' })).close);
  await sees('#connection', 'Live');
  await page.click('#members');
  await sees('main', 'token acknowledged');
});
