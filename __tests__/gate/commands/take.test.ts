import { expect, test } from '@jest/globals';
import { EMPTY_LEDGER } from '../../../src/core/ledger.js';
import { sendAnswers } from '../../../src/gate/commands/answers.js';
import { hasPendingCommands } from '../../../src/gate/commands/pending.js';
import { takeCommands } from '../../../src/gate/commands/take.js';
import { readConversation } from '../../../src/github/pulls/conversation.js';
import { readPullRequest } from '../../../src/github/pulls/pull-requests.js';
import { aPolicy, aRememberedFinding } from '../../builders.js';
import { aSite, clientOf, failing } from '../../github/connect.js';

const LEDGER = {
  ...EMPTY_LEDGER,
  revision: 2,
  reading: { roles: [{ name: 'code', read: 'AQ==', passed: 'AQ==' }] },
  findings: ['Q1', 'Q2'].map((id) => aRememberedFinding({ id })),
};
const answering = (status) => ({ status, body: { message: 'No' } });

async function aPullRequest() {
  const site = await aSite();
  const head = site.push('topic', { 'a.js': 'a\n' });
  const number = site.openPullRequest({ title: 'Add a', head: 'topic' });
  const github = clientOf(site);
  const pull = await readPullRequest(github, number);
  const comments = () => readConversation(github, number);
  const send = (answers) => sendAnswers(github, pull, answers);
  async function run(overrides = {}) {
    const taken = await takeCommands({
      ...{ github, pull, ledger: LEDGER, policy: aPolicy(), mergeBase: 'base', outsider: false },
      comments: await comments(),
      mask: (text) => text.replaceAll('hunter2', '***'),
      now: 'noon',
      ...overrides,
    });
    return { ...taken, problems: await send(taken.answers) };
  }
  const say = (login, body) => site.comment(number, login, body);
  const replies = () =>
    site
      .comments(number)
      .filter(({ user }) => user?.type === 'Bot')
      .map(({ body }) => body);
  const reactions = () => site.comments(number).map((comment) => comment.reactions.length);
  return { site, head, pull, comments, send, run, say, replies, reactions };
}

test('applies commands in order, records who and why, and answers each', async () => {
  const { site, head, comments, run, say, replies, reactions } = await aPullRequest();
  say('author', '/quorum dispute Q1 it is bounded');
  say('maintainer', '/quorum waive Q2 hunter2 is a dummy');
  const last = say('author', '/quorum review full');
  const { ledger, accepted, problems } = await run();

  expect([accepted, problems, reactions()]).toEqual([true, [], [0, 1, 1, 0, 0, 0]]);
  expect(replies()).toEqual(
    ['not yet heard', '`waive Q2`', '`review`'].map((text) => expect.stringContaining(text)),
  );
  expect(ledger).toMatchObject({
    reading: { roles: [{ read: '', passed: 'AQ==' }] },
    gate: { admitted: head, lastCommand: last },
  });
  expect(ledger.findings).toMatchObject([
    { state: 'open', dispute: { by: 'author', argument: 'it is bounded', heard: false } },
    {
      state: 'waived',
      gating: false,
      reason: 'Waived by maintainer: *** is a dummy',
      changedIn: 2,
    },
  ]);
  expect(ledger.history.map(Object.values)).toEqual([
    ['noon', 'dispute', 'author', 'Q1', 'it is bounded'],
    ['noon', 'waive', 'maintainer', 'Q2', '*** is a dummy'],
    ['noon', 'review', 'author', head, 'A full review.'],
  ]);
  expect(site.requests.filter(({ path }) => path.endsWith('/permission'))).toHaveLength(2);
  expect(hasPendingCommands(await comments(), ledger, { author: 'author' })).toBe(false);
});

test('ignores bots and conversation', async () => {
  const { comments, say } = await aPullRequest();
  say('other[bot]', '/quorum review');
  say('admin', 'Looks good.');
  expect(hasPendingCommands(await comments(), LEDGER, { author: 'author' })).toBe(false);
});

test('answers help, mistakes, edits and deleted accounts once, with no stored ledger', async () => {
  const { site, run, send, say, replies } = await aPullRequest();
  say('visitor', '/quorum help');
  say('visitor', '/quorum waive');
  say(null, '/quorum review');
  site.editComment(say('admin', 'Hello'), 'author', '/quorum waive Q1 fine');
  const { accepted, answers } = await run();
  await send(answers);

  expect(accepted).toBe(false);
  expect((await run()).answers).toEqual([]);
  expect(replies()).toEqual(
    ['was edited', 'Who may', 'Not understood', 'needs write access'].map((text) =>
      expect.stringContaining(text),
    ),
  );
  expect(replies().flatMap((body) => body.match(/^\s*\/quorum|@/gm) ?? [])).toEqual([]);
});

test('applies again only the granted part of a comment when the ledger was lost', async () => {
  const { site, head, run, say, replies } = await aPullRequest();
  site.setRole('writer', 'write');
  say('writer', `/quorum override ${head} urgent\n/quorum waive Q1 known`);
  await run();
  site.setRole('writer', 'admin');
  const { ledger } = await run();
  expect(ledger.history.map(({ kind }) => kind)).toEqual(['waive']);
  expect(replies()).toEqual([expect.stringContaining('needs maintain access')]);
});

test('an override outlives the ledger, but never moves to another base', async () => {
  const { head, pull, run, say, replies } = await aPullRequest();
  say('maintainer', `/quorum override ${head.slice(0, 7)} ask @team\n<b>now</b>`);
  const first = await run();
  expect(first.ledger.gate.override).toEqual({
    objections: ['Q1 high 1', 'Q2 high 1'],
    headSha: head,
    baseBranch: 'main',
    mergeBase: 'base',
    by: 'maintainer',
    reason: 'ask @team\n<b>now</b>',
  });
  expect((await run()).ledger).toEqual(first.ledger);
  expect((await run({ pull: { ...pull, baseBranch: 'next' } })).ledger.gate.override).toBeNull();
  expect((await run({ mergeBase: 'other' })).ledger.gate.override).toBeNull();
  expect(replies()).toEqual([expect.stringContaining('ask `@team` &lt;b')]);
});

test("another person's copy of our marker silences nothing", async () => {
  const { run, say } = await aPullRequest();
  const id = say('admin', '/quorum review');
  say('visitor', `Done.\n\n<!-- quorum:answer ${id} granted= base=00 -->`);
  expect((await run()).accepted).toBe(true);
});

test('an unknown account has no access, and a failed look-up loses nothing', async () => {
  const { site, run, say } = await aPullRequest();
  say('admin', '/quorum review');
  failing(site, /permission$/, answering(500), 3);
  await expect(run()).rejects.toThrow('look up the access of admin');
  say('gone', '/quorum review');
  failing(site, /gone\/permission$/, answering(404));
  expect((await run()).ledger.history.map(({ by }) => by)).toEqual(['admin']);
});

test('replies in place of a refused reaction, once even if the answer is lost', async () => {
  const { site, run, say, replies } = await aPullRequest();
  say('admin', '/quorum review');
  failing(site, /^POST .*reactions$/, answering(403));
  failing(site, /^POST .*comments$/, { afterApplying: 'drop' }, 1);
  expect((await run()).problems).toEqual([]);
  expect(replies()).toEqual([expect.stringContaining('**Accepted:** `review`')]);
});

test('reports a reply that cannot be posted', async () => {
  const { site, run, say } = await aPullRequest();
  say('visitor', '/quorum help');
  failing(site, /^POST .*comments$/, answering(403));
  expect((await run()).problems).toEqual([expect.stringContaining('could not answer a command')]);
});

test('caps its replies, and answers writers first', async () => {
  const { run, say, replies } = await aPullRequest();
  for (let at = 0; at < 8; at++) say('visitor', '/quorum review');
  say('author', '/quorum waive Q1 mine');
  await run();
  expect(replies()).toHaveLength(5);
  expect(replies()[0]).toContain('your own pull request');
});

const replyOf = (id, finding, body) => ({
  ...{ id, body, url: '', author: 'maintainer', byBot: false, ours: false, edited: 'never' },
  thread: { id: 1, finding, earlier: [] },
});

test('takes a reply that was drafted in a review, and shows only after a newer one', async () => {
  const { run, pull } = await aPullRequest();
  const comments = [replyOf(20, 'Q2', '/quorum waive Yes.'), replyOf(10, 'Q1', '/quorum waive Ok')];
  const first = await run({ comments: comments.slice(0, 1) });
  const { ledger } = await run({ comments, ledger: first.ledger });

  expect(ledger.history.map(({ subject }) => subject)).toEqual(['Q2', 'Q1']);
  expect(hasPendingCommands(comments, ledger, pull)).toBe(false);
});

test('remembers a bounded number of replies, and takes none of them twice', async () => {
  const { run, pull } = await aPullRequest();
  const comments = Array.from({ length: 80 }, (_, at) => replyOf(at + 2, 'Q1', '/quorum help'));
  const { ledger } = await run({ comments });

  expect(ledger.gate.talk.laterReplies).toHaveLength(50);
  expect(hasPendingCommands(comments, ledger, pull)).toBe(false);
});
