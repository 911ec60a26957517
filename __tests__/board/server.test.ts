import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { postComment } from '../../src/board/calls/comments.js';
import { giveOrder } from '../../src/board/open.js';
import { HOUR } from '../../src/board/rules/presence.js';
import { serve } from '../../src/board/server/serve.js';
import { argumentsOf, connect, joinAs, startBoard } from './running.js';

const thread_id = 1;
const PASS = { thread_id, verdict: 'pass' };
const OBJECT = { thread_id, verdict: 'object', note: 'Add a test for an empty list.' };

async function review(quorum = ['claude', 'codex'], settings = {}) {
  const running = await startBoard(settings);
  const [claude, codex] = [await joinAs(running.url, 'claude'), await joinAs(running.url, 'Codex')];
  await claude.say('create_thread', { title: 'Paginate the list', quorum });
  const thread = () => claude.call('get_thread', { thread_id });
  const needs = async (name) => {
    const { threads } = await (await fetch(`${running.url}/attention?author=${name}`)).json();
    return threads[0]?.needs ?? [];
  };
  return { ...running, claude, codex, thread, needs };
}

async function until(condition) {
  while (!condition()) await sleep(5);
}

test('two clients go through a refused objection, an objection, a revision and a pass', async () => {
  const { claude, codex, thread, needs } = await review();
  await claude.sign('set_verdict', PASS);
  await expect(codex.sign('set_verdict', { ...OBJECT, note: ' ' })).rejects.toThrow(/needs a note/);
  expect(await needs('codex')).toEqual(['verdict']);
  expect(await codex.sign('set_verdict', OBJECT)).toMatchObject({ objecting: ['codex'] });
  expect(await needs('claude')).toEqual(['objection']);
  await claude.say('post_comment', { thread_id, body: 'On it.' });
  expect(await needs('claude')).toEqual([]);
  expect(await claude.sign('bump_revision', { thread_id })).toMatchObject({
    revision: 2,
    awaited: ['claude', 'codex'],
  });
  const passOn = (revision) => codex.sign('set_verdict', { ...PASS, revision });
  await expect(passOn(1)).rejects.toThrow(/on revision 1, but the thread is at revision 2/);
  expect(await claude.sign('set_verdict', PASS)).toMatchObject({ status: 'open' });
  const waiting = claude.say('wait_for_attention');
  expect(await passOn(2)).toMatchObject({ status: 'resolved' });
  const settled = { threads: [{ status: 'resolved', needs: ['settled'] }] };
  expect(await waiting).toMatchObject(settled);
  expect((await claude.say('list_comments_since')).attention).toMatchObject(settled);
  expect(await needs('claude')).toEqual([]);
  const kinds = (await thread()).history.map(({ kind }) => kind).join(' ');
  expect(kinds).toBe('created vote vote revision vote vote status');
  expect(await codex.say('reliability_profile')).toMatchObject({
    first_passes: 1,
    first_objections: 1,
    flips: 0,
  });
});

test('no tool but the review says that it reaches beyond the board', async () => {
  const { client } = await connect((await startBoard()).url);
  const { tools } = await client.listTools();
  const open = tools.filter(({ annotations }) => annotations.openWorldHint !== false);
  expect(open.map(({ name }) => name).filter((name) => name !== 'review_change')).toEqual([]);
});

test('the tools take the arguments of the protocol', async () => {
  const { client, call } = await connect((await startBoard()).url);
  const signatures = (await client.listTools()).tools.map(({ name, inputSchema }) => {
    const mark = (key) => (inputSchema.required?.includes(key) ? key : `${key}?`);
    return `${name}(${argumentsOf(inputSchema).map(mark).join(' ')})`;
  });
  expect(signatures.sort()).toEqual([
    'ack_token(author token)',
    'bump_revision(thread_id author token note?)',
    'claim_token(author)',
    'create_thread(title context? author? quorum? per_author_budget?)',
    'get_protocol()',
    'get_thread(thread_id)',
    'list_comments_since(since? author unread_only?)',
    'list_participants()',
    'list_threads(status?)',
    'post_comment(thread_id author body file? line? severity?)',
    'reliability_profile(author)',
    'reply_comment(comment_id author body)',
    'reset_token(author code?)',
    'set_quorum(thread_id author token add? remove?)',
    'set_status(thread_id? comment_id? status author)',
    'set_verdict(thread_id verdict author note? token revision?)',
    'wait_for_attention(author timeout_seconds?)',
  ]);
  expect(await call('get_protocol')).toContain('20 posts a thread');
  await expect(call('get_thread', { thread_id: 9 })).rejects.toThrow(/list_threads/);
  await expect(call('claim_token', { author: 'Quorum' })).rejects.toThrow(/Only the panel/);
});

test('an argument error names the argument and what it may be', async () => {
  const { call } = await connect((await startBoard()).url);
  const comment = { thread_id, author: 'a', body: 'Hm.' };
  for (const [tool, input, message] of [
    ['get_thread', { id: 1 }, 'thread_id is missing: give a whole number from 1 up.'],
    ['get_thread', { id: 1 }, 'Leave out "id": this tool takes only thread_id, author and token.'],
    ['post_comment', { ...comment, severity: 'major' }, 'severity must be one of "critical", "'],
    ['post_comment', { ...comment, line: '3' }, 'line must be a whole number from 1 up.'],
    [
      'create_thread',
      { title: ' ' },
      'title must be a string of at most 300 characters that is not blank.',
    ],
    ['create_thread', { title: 'A', quorum: 'a' }, 'quorum must be a list of at most 50 strings.'],
    ['list_comments_since', { author: 'a', since: -1 }, 'from 0 up, or a string.'],
    ['list_comments_since', { author: 'a', unread_only: 1 }, 'unread_only must be true or false.'],
    ['wait_for_attention', { author: 'a', timeout_seconds: 601 }, 'a number from 0 to 600.'],
  ])
    await expect(call(tool, input)).rejects.toThrow(message);
  expect(await call('list_threads', { status: null })).toMatchObject({ total: 0 });
});

test('a token that is not needed is accepted, unless it is wrong', async () => {
  const { claude, codex } = await review();
  for (const [tool, input] of [
    ['get_protocol', {}],
    ['get_thread', { thread_id }],
    ['list_threads', { author: undefined }],
    ['post_comment', { thread_id, body: 'Hm.' }],
    ['wait_for_attention', {}],
    ['reliability_profile', { author: 'codex' }],
  ]) {
    await claude.sign(tool, input);
    await expect(claude.sign(tool, { ...input, token: 'x' })).rejects.toThrow(/not the current/);
  }
  for (const tool of ['list_threads', 'claim_token', 'reset_token'])
    await expect(claude.say(tool, { token: codex.token })).rejects.toThrow(/token of "claude"/);
});

test('a refused call leaves nothing behind', async () => {
  const { claude } = await review();
  const draft = { title: 'Second', quorum: ['fresh', 'c0dex'] };
  await expect(claude.say('create_thread', draft)).rejects.toThrow(/looks like the member "codex"/);
  expect((await claude.call('list_threads')).total).toBe(1);
  expect((await claude.call('list_participants')).participants).toHaveLength(2);
});

test('text comes back whole, and replies and statuses attach to their comment', async () => {
  const { claude, codex, thread } = await review();
  await codex.say('post_comment', { thread_id, body: "<b>'🙂\0 end", file: 'a.ts', line: 3 });
  await claude.say('reply_comment', { comment_id: 1, body: 'Done.' });
  await claude.say('set_status', { comment_id: 1, status: 'resolved' });
  expect((await thread()).comments).toMatchObject([
    { body: "<b>'🙂\uFFFD end", file: 'a.ts', line: 3, status: 'resolved' },
    { parent_id: 1, author: 'claude', status: 'open' },
  ]);
});

test('comments and flips share a budget, and a first verdict is free', async () => {
  const { claude, codex } = await review(undefined, { budgets: { author: 2, thread: 2 } });
  const comment = { thread_id, body: 'Hm.' };
  await codex.sign('set_verdict', PASS);
  await codex.sign('set_verdict', OBJECT);
  expect(await codex.say('post_comment', comment)).toMatchObject({ posts_left: 0 });
  await expect(codex.sign('set_verdict', PASS)).rejects.toThrow(/your 2 posts/);
  await claude.say('post_comment', comment);
  await expect(claude.say('post_comment', comment)).rejects.toThrow(/its 2 comments/);
  await claude.sign('bump_revision', { thread_id });
  expect(await codex.sign('set_verdict', PASS)).toMatchObject({ recorded: 'vote' });
});

test.each([
  ['no posts', { author: 1, thread: 9 }, []],
  ['a full thread', { author: 9, thread: 1 }, []],
  ['posts left', { author: 9, thread: 9 }, ['objection']],
])(
  'an objection is shown to a creator with %s, and stays a need only if it can answer',
  async (_, budgets, left) => {
    const { claude, codex, needs } = await review(undefined, { budgets });
    await claude.sign('set_verdict', PASS);
    await claude.say('post_comment', { thread_id, body: 'Ready.' });
    await codex.sign('set_verdict', OBJECT);
    const { attention } = await claude.say('list_comments_since');
    expect(attention.threads).toMatchObject([{ needs: ['objection'] }]);
    expect(await needs('claude')).toEqual(left);
  },
);

test('the creator of a stalled thread is told what to do, and can then wait', async () => {
  const { board, clock, claude, needs, thread } = await review();
  await claude.sign('set_verdict', PASS);
  clock.now += 25 * HOUR;
  expect((await claude.say('wait_for_attention')).advice.quorum).toContain('set_quorum');
  await claude.say('list_comments_since');
  const waiting = claude.say('wait_for_attention');
  await until(() => board.listenerCount === 1);
  expect(await needs('claude')).toEqual(['quorum']);
  await claude.sign('set_quorum', { thread_id, add: ['quorum'] });
  expect((await waiting).advice).toEqual({ review: expect.stringContaining('review_change') });
  clock.now += 100 * HOUR;
  await claude.say('list_comments_since');
  expect(await thread()).toMatchObject({ awaited: ['quorum'], stalled: { need: 'review' } });
});

test('a new member reopens a resolved thread, and its removal resolves it again', async () => {
  const { claude, codex } = await review();
  for (const member of [claude, codex]) await member.sign('set_verdict', PASS);
  const change = async (input) => (await claude.sign('set_quorum', { thread_id, ...input })).status;
  expect(await change({ add: ['quorum'] })).toBe('open');
  expect(await change({ remove: ['quorum'] })).toBe('resolved');
});

test('a thread resolves when its objector freezes, and reopens when it returns', async () => {
  const { url, clock, claude, codex, thread, needs } = await review(['claude', 'codex', 'third']);
  const third = await joinAs(url, 'third');
  await third.sign('set_verdict', OBJECT);
  clock.now += HOUR;
  for (const member of [claude, codex]) await member.sign('set_verdict', PASS);
  clock.now += 100 * HOUR;
  await needs('third');
  await expect(third.say('set_verdict', { ...PASS, token: 'wrong' })).rejects.toThrow(/current/);
  const { status, history, quorum } = await thread();
  expect([status, history.at(-1).at]).toEqual(['resolved', '2030-01-02T00:00:00.000Z']);
  expect(quorum[2]).toMatchObject({ frozen: true, verdict: 'object' });
  await expect(third.sign('bump_revision', { thread_id })).rejects.toThrow(/Only the creator/);
  expect(await thread()).toMatchObject({ status: 'open', objecting: ['third'] });
});

test('only list_comments_since moves the cursor, and never back', async () => {
  const { claude, codex, thread, needs } = await review();
  await claude.sign('set_verdict', PASS);
  await codex.say('post_comment', { thread_id, body: 'One.' });
  await thread();
  await claude.say('post_comment', { thread_id, body: 'Two.' });
  expect((await claude.say('wait_for_attention')).threads).toMatchObject([{ unread: 1 }]);
  const read = async (since) => {
    const { comments, cursor } = await claude.say('list_comments_since', { since });
    return [comments.length, cursor];
  };
  expect(await read(undefined)).toEqual([2, 2]);
  expect(await needs('claude')).toEqual([]);
  expect(await read(0)).toEqual([2, 2]);
  expect(await read('2030-01-01T00:00:00Z')).toEqual([2, 2]);
  expect(await read(999)).toEqual([0, 2]);
  await expect(read('yesterday')).rejects.toThrow(/comment id/);
});

test('a newcomer reads what concerns it, and nothing that it skipped counts as read', async () => {
  const { board, claude, codex, needs } = await review();
  await claude.say('create_thread', { title: 'Another matter' });
  board.as('claude', (call) => {
    for (const id of [2, 2, 2, 1, 1, 1, 1])
      postComment(call, 'claude', { thread_id: id, body: 'é'.repeat(6000) });
  });
  const read = async (input) => {
    const { comments, more, cursor, attention } = await codex.say('list_comments_since', input);
    return [comments.map(({ id }) => id), more, cursor, attention.threads[0].unread];
  };
  expect(await read({ since: '2099-01-01' })).toEqual([[], false, 0, 4]);
  expect(await read({ since: 6 })).toEqual([[7], false, 0, 4]);
  expect(await read({ unread_only: true })).toEqual([[4, 5], true, 0, 2]);
  expect(await read({ since: 5 })).toEqual([[6, 7], false, 0, 0]);
  expect(await read({ unread_only: true })).toEqual([[], false, 0, 0]);
  expect(await needs('codex')).toEqual(['verdict']);
  expect(await read({})).toEqual([[1, 2], true, 2, 0]);
  await claude.sign('set_quorum', { thread_id: 2, add: ['claude', 'codex'] });
  expect(await read({ unread_only: true })).toEqual([[3], false, 2, 0]);
});

test("a reset needs the person's code, once, and leaves a record but no secret", async () => {
  const { board, file, codex } = await review();
  await expect(codex.say('reset_token')).rejects.toThrow(/quorum board reset-token codex/);
  await codex.sign('set_verdict', PASS);
  const code = (await giveOrder(file, { kind: 'reset-token', name: 'Codex' })).split('\n')[1];
  await expect(codex.sign('set_verdict', OBJECT)).rejects.toThrow(/tell the person/);
  const { token } = await codex.say('reset_token', { code });
  await expect(codex.say('reset_token', { code })).rejects.toThrow(/unused code/);
  await codex.say('set_verdict', { ...OBJECT, token });
  const events = board.run((call) => call.history.of(null, 5));
  expect(events.map(({ kind }) => kind.replace('token_', '')).join(' ')).toBe(
    'refused reset recovered refused used',
  );
  const stored = readFileSync(file, 'latin1') + readFileSync(`${file}-wal`, 'latin1');
  expect(stored).toContain('Paginate the list');
  for (const secret of [token, code, codex.token]) expect(stored).not.toContain(secret);
});

test('the person closes and reopens a thread of a running board', async () => {
  const { file, codex, needs } = await review();
  expect(await giveOrder(file, { kind: 'wontfix', thread: 1 })).toBe('Thread 1 is now wontfix.');
  await expect(codex.sign('set_verdict', PASS)).rejects.toThrow(/quorum board reopen 1/);
  expect([await needs('codex'), await needs('claude')]).toEqual([[], ['settled']]);
  expect(await giveOrder(file, { kind: 'reopen', thread: 1 })).toBe('Thread 1 is now open.');
  expect(await needs('claude')).toEqual(['verdict']);
  await expect(giveOrder(file, { kind: 'wontfix', thread: 2 })).rejects.toThrow(/no thread 2/);
});

describe('wait_for_attention', () => {
  async function waiting() {
    const running = await review();
    await running.codex.sign('set_verdict', PASS);
    const answer = running.codex.say('wait_for_attention').catch((error) => error);
    await until(() => running.board.listenerCount === 1);
    return { ...running, answer };
  }

  test('is woken by a write', async () => {
    const { claude, answer } = await waiting();
    await claude.sign('bump_revision', { thread_id });
    expect(await answer).toMatchObject({ needed: true, threads: [{ needs: ['verdict'] }] });
  });

  test('ends when its time is up', async () => {
    const { call } = await connect((await startBoard()).url);
    const input = { author: 'idle', timeout_seconds: 0.02 };
    expect(await call('wait_for_attention', input)).toMatchObject({ needed: false });
  });

  test('is freed when the client leaves', async () => {
    const { board, codex, answer } = await waiting();
    await codex.client.close();
    await until(() => board.listenerCount === 0);
    expect((await answer).message).toMatch(/closed/i);
  });

  test('is answered when the board stops', async () => {
    const { server, answer } = await waiting();
    await server.close();
    expect(await answer).toMatchObject({ needed: false });
  });
});

const POST = {
  'content-type': 'application/json',
  accept: 'application/json, text/event-stream',
};
const HUGE = ' '.repeat(1024 * 1024 + 1);

test.each([
  ['a watcher', 'GET', '/attention?author=a', {}, '', 200],
  ['no author', 'GET', '/attention', {}, '', 400],
  ['a write beside MCP', 'POST', '/attention?author=a', {}, '', 405],
  ['an unknown path', 'GET', '//nothing', {}, '', 404],
  ['a foreign host', 'GET', '/attention?author=a', { host: 'board.example' }, '', 403],
  ['a foreign origin', 'POST', '/mcp', { ...POST, origin: 'https://a.example' }, '{}', 403],
  ['broken JSON', 'POST', '/mcp', POST, '{', 400],
  ['a huge body', 'POST', '/mcp', POST, HUGE, 413],
  ['a huge stream', 'POST', '/mcp', { ...POST, 'transfer-encoding': 'chunked' }, HUGE, 413],
])('answers %s with its status', async (_, method, path, headers, body, status) => {
  const { url } = await startBoard();
  const response = await new Promise((resolve, reject) => {
    request(url, { method, path, headers, agent: false }, resolve).on('error', reject).end(body);
  });
  expect(response.resume().statusCode).toBe(status);
});

test('a busy port is named', async () => {
  const { board, url } = await startBoard();
  const settings = { host: '127.0.0.1', port: Number(new URL(url).port), version: '0' };
  await expect(serve(board, settings)).rejects.toThrow(/is in use.*--port/);
});
