import { expect, test } from '@jest/globals';
import { defaultReply, findingsToRecheck, httpError, review } from '../../dev/model/replies.js';
import { openBoard } from '../../src/board/open.js';
import { reviewTool } from '../../src/board/panel/review-tool.js';
import { serve } from '../../src/board/server/serve.js';
import { localPanel } from '../../src/cli/board/panel.js';
import { aDesk, total } from '../cli/in-process.js';
import { afterTest, joinAs, scratchFile } from './running.js';

const desk = aDesk();
const [WRONG, RIGHT] = ['return price + discount;', 'return price - discount;'];
const write = (line) => desk.repository.write({ 'src/total.js': total(line) });
const FINDING = {
  path: 'src/total.js',
  line: 2,
  quote: WRONG,
  severity: 'high',
  title: 'The discount is added',
  clearsWhen: 'It is subtracted.',
};
const findsIt = (call) => defaultReply(call, call.role === 'code' ? [FINDING] : []);
const panelOn = ({ quorum }) => quorum.find(({ name }) => name === 'quorum');

/** A thread that its writer has passed, about a change in the working tree. */
async function aThread({ env, budgets, quorum = ['writer', 'quorum'] } = {}) {
  const { board, close } = await openBoard(scratchFile(), { budgets });
  afterTest(close);
  const keyed = { ANTHROPIC_API_KEY: desk.model.apiKey, ANTHROPIC_BASE_URL: desk.model.url };
  const tools = [reviewTool(localPanel(desk.repository.dir, env ?? keyed))];
  const { url, close: stop } = await serve(board, {
    host: '127.0.0.1',
    port: 0,
    version: '0',
    tools,
  });
  afterTest(stop);
  const writer = await joinAs(url, 'writer');
  await writer.say('create_thread', {
    title: 'Discounts',
    context: 'Take it off the price.',
    quorum,
  });
  const sign = (name, input) => writer.sign(name, { thread_id: 1, ...input });
  if (quorum.length > 0) await sign('set_verdict', { verdict: 'pass' });
  write(RIGHT);
  const read = () => writer.call('get_thread', { thread_id: 1 });
  return { ...writer, url, sign, read, ask: (input) => sign('review_change', input) };
}

/** Keeps the model from answering until `release`. */
function holdModel() {
  const hold = {};
  const released = new Promise((resolve) => (hold.release = resolve));
  hold.reached = new Promise((reach) => desk.model.respondWith(() => (reach(), released)));
  return hold;
}

test('the panel objects with what clears each finding, repeats nothing, and passes the fix', async () => {
  const { ask, read, sign } = await aThread();
  write(WRONG);
  desk.model.respondWith(findsIt);
  expect(panelOn((await ask()).thread)).toMatchObject({
    verdict: 'object',
    note: expect.stringContaining('Clears when: It is subtracted.'),
  });
  expect(desk.model.calls.at(-1).text).toContain('Take it off the price.');
  const calls = desk.model.calls.length;
  await ask();
  expect(desk.model.calls).toHaveLength(calls);
  expect((await read()).comments).toMatchObject([
    { author: 'quorum', file: 'src/total.js', line: 2, severity: 'high', status: 'open' },
  ]);

  write(RIGHT);
  desk.model.respondWith((call) => {
    const rechecks = findingsToRecheck(call).map(({ recheck }) => ({
      id: recheck,
      fixed: true,
      path: 'src/total.js',
      quote: RIGHT,
    }));
    const { input } = defaultReply(call).content[0];
    return rechecks.length > 0 ? review({ ...input, rechecks }) : undefined;
  });
  await sign('bump_revision');
  await sign('set_verdict', { verdict: 'pass' });
  await ask();
  expect(await read()).toMatchObject({ status: 'resolved', comments: [{ status: 'resolved' }] });
});

test('without a thread it only answers, and reports progress', async () => {
  const { client, read } = await aThread();
  const heard = [];
  const { structuredContent } = await client.callTool(
    { name: 'review_change', arguments: { requirements: 'Subtract the discount.' } },
    { onprogress: ({ message }) => heard.push(message) },
  );
  expect(structuredContent).toMatchObject({ verdict: 'APPROVED', complete: true });
  expect(heard).toContainEqual(expect.stringContaining('code started'));
  expect((await read()).awaited).toEqual(['quorum']);
});

test('with no key it says what is missing, and does not vote', async () => {
  const { ask } = await aThread({ env: {} });
  expect(await ask()).toMatchObject({
    complete: false,
    reasons: [{ message: expect.stringContaining('ANTHROPIC_API_KEY') }],
    thread: { status: 'open', awaited: ['quorum'] },
  });
});

test.each([
  ['a model that fails', {}],
  ['a base that does not exist', { base: 'nowhere' }],
  ['an empty change', { head: 'HEAD' }],
])('%s takes back a pass, even with no budget left', async (_, input) => {
  const { ask } = await aThread({ budgets: { author: 0, thread: 0 } });
  expect((await ask()).thread.status).toBe('resolved');
  write('return price - 2 * discount;');
  desk.model.respondWith(() => httpError(400));
  expect((await ask(input)).thread).toMatchObject({ status: 'open', objecting: ['quorum'] });
});

test('a finding that the budget has no room for still stands in the objection', async () => {
  const { ask } = await aThread({ budgets: { author: 20, thread: 0 } });
  write(WRONG);
  desk.model.respondWith(findsIt);
  const { outcome, thread } = await ask();
  expect(outcome).toContain('no room to post 1 finding');
  expect(panelOn(thread).note).toContain('It is subtracted.');
});

test('during a review the board answers, a second review is refused, and a bump voids the vote', async () => {
  const { ask, sign } = await aThread();
  const hold = holdModel();
  const running = ask();
  await hold.reached;
  await expect(ask()).rejects.toThrow('reviewing another change');
  await sign('bump_revision');
  hold.release();
  const { outcome, thread } = await running;
  expect(outcome).toContain('revised during the review');
  expect(panelOn(thread).verdict).toBeNull();
});

test('the vote arrives after the client has left', async () => {
  const { ask, client, url } = await aThread({ quorum: ['writer', 'reader'] });
  const reader = await joinAs(url, 'reader');
  const hold = holdModel();
  const running = ask().catch(() => 'left');
  await hold.reached;
  await client.close();
  expect(await running).toBe('left');
  hold.release();
  let thread;
  do thread = await reader.call('get_thread', { thread_id: 1 });
  while (panelOn(thread).verdict === null);
  expect(panelOn(thread).verdict).toBe('pass');
});

test('a discussion gets the findings and no vote', async () => {
  const { ask } = await aThread({ quorum: [] });
  write(WRONG);
  desk.model.respondWith(findsIt);
  expect((await ask()).thread).toMatchObject({ comment_count: 1, quorum: [] });
});

test('a call that cannot end in a vote is refused before anything is spent', async () => {
  const { ask, call, url } = await aThread();
  const outsider = await joinAs(url, 'outsider');
  await expect(outsider.sign('review_change', { thread_id: 1 })).rejects.toThrow(
    'Only the creator',
  );
  await expect(call('review_change', { thread_id: 1 })).rejects.toThrow('author and token');
  await expect(ask({ thread_id: 9 })).rejects.toThrow('no thread 9');
  await expect(ask({ staged: true, head: 'HEAD' })).rejects.toThrow('not both');
  expect(desk.model.calls).toEqual([]);
});
