import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { defaultReply, findingsToRecheck, httpError, review } from '../../dev/model/replies.js';
import { giveOrder, openBoard } from '../../src/board/open.js';
import { PanelReviews } from '../../src/board/panel/panel.js';
import { reviewTool } from '../../src/board/panel/review-tool.js';
import { serve } from '../../src/board/server/serve.js';
import { localPanel } from '../../src/cli/board/panel.js';
import { FINDING, GOOD_REASON, reviewsDiscount, RIGHT, WRONG } from '../cli/discount.js';
import { aDesk, total } from '../cli/in-process.js';
import { afterTest, joinAs, scratchFile } from './running.js';

// The board's log says what each review compares.
beforeEach(() => {
  const log = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  afterTest(() => log.mockRestore());
});

const desk = aDesk();
const write = (line) => desk.repository.write({ 'src/total.js': total(line) });
const findsIt = (call) => defaultReply(call, call.role === 'code' ? [FINDING] : []);
const panelOn = ({ quorum }) => quorum.find(({ name }) => name === 'quorum');

/** A thread that its writer has passed, about a change in the working tree. */
async function aThread({ env, budgets, quorum = ['writer', 'quorum'] } = {}) {
  const [file, reviews] = [scratchFile(), new PanelReviews()];
  const { board, close } = await openBoard(file, { budgets, reviews });
  afterTest(close);
  const keyed = { ANTHROPIC_API_KEY: desk.model.apiKey, ANTHROPIC_BASE_URL: desk.model.url };
  const tools = [reviewTool(localPanel(desk.repository.dir, env ?? keyed), reviews)];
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
  return { ...writer, file, url, sign, read, ask: (input) => sign('review_change', input) };
}

/** Keeps the model from answering until `release`. */
function holdModel(reply = () => undefined) {
  const hold = {};
  const released = new Promise((resolve) => (hold.release = resolve));
  hold.reached = new Promise((reach) =>
    desk.model.respondWith((call) => (reach(), released.then(() => reply(call)))),
  );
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
  expect(await ask({ staged: true })).toMatchObject({
    verdict: 'BLOCKED',
    complete: false,
    reasons: [{ message: expect.stringContaining('Nothing was reviewed') }],
  });
  expect((await read()).comments).toMatchObject([{ status: 'open' }]);
  expect(await ask()).toMatchObject({ complete: true });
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

test.each([
  ['no key', {}, {}, 'ANTHROPIC_API_KEY'],
  ['a wrong provider', { QUORUM_PROVIDER: 'other' }, {}, 'QUORUM_PROVIDER'],
  ['a base that does not exist', undefined, { base: 'nowhere' }, 'names no commit'],
  ['an empty change', undefined, { staged: true }, 'Nothing was reviewed'],
])('with %s it says so, and a resolved thread stays resolved', async (_, env, input, cause) => {
  const { ask, read, url } = await aThread({ env, quorum: ['writer', 'reader'] });
  await (await joinAs(url, 'reader')).sign('set_verdict', { thread_id: 1, verdict: 'pass' });
  expect(await ask(input).then(({ reasons }) => reasons[0].message, String)).toContain(cause);
  expect(await read()).toMatchObject({ status: 'resolved', quorum: { length: 2 } });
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

test('during a review the board answers, another review is refused, and a bump voids the vote', async () => {
  const { ask, sign } = await aThread();
  const hold = holdModel();
  const running = ask();
  await hold.reached;
  await expect(ask({ requirements: 'Other.' })).rejects.toThrow('reviewing another change');
  await sign('bump_revision');
  await expect(ask()).rejects.toThrow('reviewing another change');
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

test('a retry joins the running review or collects its result, unless the files changed', async () => {
  const { client, call } = await aThread();
  write(WRONG);
  const hold = holdModel(findsIt);
  const request = { name: 'review_change', arguments: { requirements: 'Subtract the discount.' } };
  const retry = () => call(request.name, request.arguments);
  const leaving = new AbortController();
  const first = client.callTool(request, { signal: leaving.signal }).catch(() => 'left');
  await hold.reached;
  leaving.abort();
  expect(await first).toBe('left');
  const joining = retry();
  // A later call that has been refused shows that the retry has had its turn.
  await expect(call('review_change', { requirements: 'Other.' })).rejects.toThrow('another change');
  hold.release();
  const { verdict, findings } = await joining;
  expect(findings).toMatchObject([{ title: FINDING.title }]);
  expect(await retry()).toMatchObject({ verdict, findings, complete: true, cost_usd: 0 });
  expect(desk.model.calls.filter(({ role }) => role === 'code')).toHaveLength(1);

  write(RIGHT);
  desk.model.respondWith(() => undefined);
  expect(await retry()).toMatchObject({ verdict: 'APPROVED' });
});

test('a change of which every file is excluded is not approved', async () => {
  desk.repository.commit({ '.github/quorum.yml': 'exclude: [src/**]\n' });
  const { ask } = await aThread();
  expect(await ask()).toMatchObject({
    verdict: 'BLOCKED',
    reasons: [{ message: expect.stringContaining('Nothing was reviewed') }],
    thread: { awaited: ['quorum'] },
  });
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
  await expect(outsider.say('review_change', { token: 'x' })).rejects.toThrow('not the current');
  await expect(ask({ thread_id: 9 })).rejects.toThrow('no thread 9');
  await expect(ask({ staged: true, head: 'HEAD' })).rejects.toThrow('not both');
  expect(desk.model.calls).toEqual([]);
});

test('among several worktrees it reads the one that is named, and never guesses', async () => {
  const { ask } = await aThread();
  const worktree = `${scratchFile()}-linked`;
  desk.repository.git('worktree', 'add', '--quiet', '-b', 'discounts', worktree);
  writeFileSync(join(worktree, 'src/total.js'), total(WRONG));
  desk.model.respondWith(reviewsDiscount);
  expect(await ask()).toMatchObject({
    verdict: 'BLOCKED',
    reasons: [{ message: expect.stringContaining('several worktrees') }],
  });
  const { read, thread } = await ask({ worktree });
  expect(read).toMatchObject({ branch: 'discounts', files: ['src/total.js'] });
  expect(panelOn(thread)).toMatchObject({
    verdict: 'object',
    note: expect.stringContaining('on discounts'),
  });
});

test.each([
  [GOOD_REASON, 'pass'],
  ['It is fine, believe me.', 'object'],
])('after the dispute "%s" the panel votes %s', async (reason, verdict) => {
  const { ask } = await aThread();
  write(WRONG);
  desk.model.respondWith(reviewsDiscount);
  await ask();
  expect(panelOn((await ask({ dispute: 'Q1', reason })).thread)).toMatchObject({ verdict });
  expect(await ask({ dispute: 'Q1', reason })).toMatchObject({ cost_usd: 0 });
  await expect(ask({ dispute: 'Q1', reason: 'Once more.' })).rejects.toThrow(/one dispute|no open/);
});

test("the person's waiver is in the history and in the panel's vote", async () => {
  const { ask, read, file } = await aThread();
  write(WRONG);
  desk.model.respondWith(reviewsDiscount);
  await ask();
  const order = { kind: 'waive', thread: 1, finding: 'Q1', reason: 'Next week' };
  await expect(giveOrder(file, { ...order, finding: 'Q7' })).rejects.toThrow('open ones are Q1');
  await giveOrder(file, order);
  expect(panelOn((await ask()).thread)).toMatchObject({
    verdict: 'pass',
    note: expect.stringContaining('Next week'),
  });
  expect((await read()).history).toContainEqual(expect.objectContaining({ kind: 'waiver' }));
  expect(await desk.quorum(['board', '--db', file, 'waive', '1', 'Q1', 'Mine'])).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('a person at a terminal'),
  });
});

test('quorum fix finds a review that the board made', async () => {
  const { ask } = await aThread();
  write(WRONG);
  desk.model.respondWith(reviewsDiscount);
  await ask();
  expect((await desk.quorum(['fix', '--test', 'true'])).stderr).toContain('Add --yes');
});

test('the protocol has a version, and a revision takes a note', async () => {
  const { call, sign, read } = await aThread();
  expect(await call('get_protocol')).toContain('Protocol version: 2');
  await sign('bump_revision', { note: 'Subtracts now.' });
  expect(JSON.stringify((await read()).history)).toContain('Subtracts now.');
});
