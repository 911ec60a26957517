import { expect, test } from '@jest/globals';
import * as reply from '../../../dev/model/replies.js';
import { aLife } from './life.js';

const [PATH, LINE] = ['src/total.js', 'export const total = (a, b) => a - b;'];
const GUARD = { path: 'src/cart.js', quote: 'export const bound = (a, b) => Math.min(a, b);' };

/** A pull request with one gating finding. `script` says how the next reply is sorted and weighed. */
async function aThread(options = {}) {
  const life = await aLife({
    files: { [GUARD.path]: `${GUARD.quote}\n` },
    changes: { [PATH]: `${LINE}\n` },
    ...options,
  });
  const script = { kind: 'question', check: null, answer: null };
  life.model.respondWith((call) => {
    if (call.role === 'answer')
      return script.answer ?? reply.answer(script.kind, 'It goes below zero, @team.');
    if (call.role === 'verifier' && script.check)
      return reply.verification(
        reply.findingsToVerify(call).map(({ id }) => ({ id, severity: 'high', ...script.check })),
      );
    return reply.defaultReply(
      call,
      call.role === 'code' ? [{ path: PATH, quote: LINE, severity: 'high' }] : [],
    );
  });
  await (options.pull ? life.say('maintainer', `/quorum review ${life.head}`) : life.run());
  const thread = life.threads()[0].id;
  const write = (login, text) => life.github.reply(thread, login, text);
  const wake = () => life.run({ byComment: true });
  const answers = () =>
    life
      .threads()
      .filter((each) => each.in_reply_to_id && each.user.login === 'github-actions[bot]')
      .map(({ body }) => body);
  async function say(login, text, next = {}) {
    Object.assign(script, next);
    write(login, text);
    await wake();
    return answers().at(-1);
  }
  return { life, thread, write, wake, answers, say };
}

const WINS = {
  kind: 'argument',
  check: { outcome: 'refuted', reason: 'It is bounded.', ...GUARD },
};

test('explains a question once, as text, and counts its cost', async () => {
  const { life, write, wake, answers } = await aThread();
  expect(life.threads()[0].body).toContain('Disagree, or have a question? Reply here.');
  write('author', 'Why is this wrong?');
  const { result } = await wake();
  expect([life.roles(), result.usage.calls, life.state()]).toEqual([['answer'], 1, 'failure']);
  await life.run();
  expect(life.roles()).toEqual([]);
  expect(answers()).toEqual([expect.stringContaining('It goes below zero, `@team`.')]);
});

test('a dispute is kept by an unquoted agreement, lost, and won with new code', async () => {
  const { life, say } = await aThread();
  const unquoted = {
    kind: 'argument',
    check: { outcome: 'refuted', reason: 'The author is right.' },
  };
  expect(await say('author', 'It is bounded.', unquoted)).toContain('is not spent');
  expect(life.summary()).not.toContain('The author is right');
  const lost = await say('author', 'Surely it is.', { check: { reason: 'Nothing bounds it.' } });
  expect(lost).toMatch(/Q1 stands.*Nothing bounds it.*\/quorum waive Q1/s);
  expect(await say('author', `/quorum dispute see ${PATH}:1`, WINS)).toContain('not yet weighed');
  expect(life.state()).toBe('failure');
  expect(await say('author', `It is, at ${GUARD.path}:1.`)).toContain('Q1 is withdrawn');
  expect(life.state()).toBe('success');
});

test('hears no third dispute', async () => {
  const { life, say } = await aThread();
  await say('author', '/quorum dispute It is bounded.');
  await say('author', '/quorum dispute See src/cart.js:1');
  expect(await say('author', '/quorum dispute See src/other.js:1')).toContain(
    'both of its disputes',
  );
  expect(life.roles()).toEqual([]);
});

test('a waiver needs no id, shows in the status, and outlives its thread', async () => {
  const { life, thread, say } = await aThread();
  expect(await say('maintainer', '/quorum waive We accept it.')).toContain('`waive Q1`');
  life.github.deleteThread(thread);
  await life.run();
  expect(life.verdicts().at(-1)).toMatchObject({
    state: 'success',
    description: expect.stringContaining('with Q1 waived'),
  });
});

test('an edited reply, an edited finding and a deleted thread grant nothing', async () => {
  const { life, thread, write, wake, answers, say } = await aThread();
  life.github.editReviewComment(write('maintainer', 'Hm.'), 'author', '/quorum waive Fine.');
  await wake();
  expect(answers()).toEqual([expect.stringContaining('was edited')]);
  life.github.editReviewComment(thread, 'author', life.threads()[0].body);
  expect(await say('maintainer', '/quorum waive Fine.')).toContain('Name one finding');
  write('maintainer', '/quorum waive Q1 Fine.');
  life.github.deleteThread(thread);
  expect((await life.run()).result.findings).toMatchObject([{ status: 'open' }]);
  expect(life.state()).toBe('failure');
});

test('stays out of talk between people, and ignores bots, strangers and thanks', async () => {
  const { life, write, wake, answers, say } = await aThread();
  await say('author', 'Thanks!', { kind: 'other' });
  write('author', '@maintainer what do you think?');
  write('maintainer', 'I think that it is right.');
  write('other[bot]', '/quorum ask Why?');
  write('stranger', 'Why?');
  await wake();
  expect([life.roles(), answers()]).toEqual([[], []]);
});

test('an outsider gets explanations only, and none for a head that was not admitted', async () => {
  const { life, say } = await aThread({ pull: { author: 'visitor', fork: true } });
  expect(await say('visitor', 'It is bounded.', WINS)).toContain('This changes nothing');
  expect([life.roles(), life.state()]).toEqual([['answer'], 'failure']);
  life.push({ 'src/more.js': 'export const more = 1;\n' });
  expect(await say('visitor', '/quorum ask Why?')).toContain('Answers wait');
  expect(life.roles()).toEqual([]);
});

test('says why it could not answer, and bounds the answers in a thread', async () => {
  const { life, write, wake, answers, say } = await aThread();
  expect(await say('author', 'Why?', { answer: reply.httpError(400) })).toContain('Not answered');
  for (let more = 0; more < 7; more++) write('author', 'Why?');
  await wake();
  expect(answers()).toHaveLength(6);
  expect(await say('author', '/quorum ask Why?')).toContain('A thread gets 6 answers');
  expect(life.state()).toBe('failure');
});

test.each(['`/quorum waive Q1 fine`', 'LGTM /quorum waive Q1 fine'])(
  'tells %j that it was nearly a command',
  async (text) => {
    const { life } = await aThread();
    await life.say('maintainer', text);
    expect(life.lastComment()).toMatch(/Nothing was done.*\n\/quorum waive Q1 fine\n/s);
    expect(life.state()).toBe('failure');
  },
);

test('hears a further dispute only of a line that exists, however it is given', async () => {
  const { life, say } = await aThread();
  await say('author', '/quorum dispute It is bounded.');
  for (const text of ['/quorum dispute See src/made-up.js:1', `It is, at ${GUARD.path}:2.`])
    expect(await say('author', text, WINS)).toContain('that exists in the head commit');
  expect(life.state()).toBe('failure');
  expect(await say('author', `/quorum dispute See ${GUARD.path}:1`)).toContain('is withdrawn');
});

test('gives no command in a thread again after the ledger is lost', async () => {
  const { life, write, wake, answers, say } = await aThread();
  await say('maintainer', '/quorum budget 50');
  await say('maintainer', '/quorum waive It is rare.');
  write('maintainer', '/quorum waive Q1 Really.');
  life.github.deleteComment(life.summaries()[0].id);
  await life.run();
  const { result } = await life.run();

  expect([life.state(), result.findings]).toMatchObject(['failure', [{ status: 'open' }]]);
  expect(result.history.map(({ kind }) => kind)).not.toContain('budget');
  expect(answers()).toHaveLength(3);
  expect(answers().at(-1)).toContain('record was lost');
  write('maintainer', '/quorum waive It is still rare.');
  await wake();
  expect(life.state()).toBe('success');
});

test.each(['**Q2**', '#Q2', '(Q2)', 'finding Q2'])(
  'does not waive its own finding for a reply that names %s',
  async (named) => {
    const { life, say } = await aThread();
    expect(await say('maintainer', `/quorum waive ${named} is fine.`)).toContain('Name one');
    expect(life.state()).toBe('failure');
  },
);

test('waives nothing by an old thread when a ledger goes without a trace', async () => {
  const { life, say } = await aThread();
  await say('maintainer', '/quorum waive It is rare.');
  life.github.deleteComment(life.summaries()[0].id);
  const other = { path: 'src/other.js', quote: 'export const other = 1 / 0;', severity: 'high' };
  life.model.respondWith((call) => reply.defaultReply(call, call.role === 'code' ? [other] : []));
  life.git('checkout', '--quiet', '-B', 'topic', 'main');
  life.push({ [other.path]: `${other.quote}\n` });
  // GitHub no longer has the replaced head, or the seals on it.
  life.github.pullRequest(life.number).heads.shift();
  await life.run();
  expect((await life.run()).result.findings).toMatchObject([{ id: 'Q1', status: 'open' }]);

  expect(await say('maintainer', '/quorum waive As I said.')).toContain('Name one finding');
  expect(life.state()).toBe('failure');
});
