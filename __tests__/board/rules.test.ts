import { describe, expect, test } from '@jest/globals';
import { pageOf } from '../../src/board/calls/reading.js';
import { needsOf, stallOf } from '../../src/board/rules/attention.js';
import { checkComment, DEFAULT_BUDGETS } from '../../src/board/rules/budget.js';
import { afterShowing, checkClaim, checkReset } from '../../src/board/rules/identity.js';
import { authorName, likenessOf, memberName } from '../../src/board/rules/names.js';
import { freezesBy, HOUR, MINUTE } from '../../src/board/rules/presence.js';
import { firstQuorum, quorumChange } from '../../src/board/rules/quorum.js';
import {
  checkBump,
  checkCommentStatus,
  checkThreadStatus,
  settledStatus,
} from '../../src/board/rules/thread.js';
import { judgeVote } from '../../src/board/rules/verdict.js';
import { foreignness, isLoopback } from '../../src/board/server/serve.js';

/** Seats a, b, c… from words such as "pass", "none", "frozen-object" and "old-pass". */
function thread(seats, status = 'open', creator = 'maker') {
  const seatOf = (word, index) => {
    const verdict = word.split('-').at(-1);
    const vote = { verdict, note: 'Why.', revision: word.includes('old') ? 1 : 2 };
    const lastVote = verdict === 'none' ? undefined : vote;
    return {
      name: word.includes('panel') ? 'quorum' : 'abcd'[index],
      frozen: word.includes('frozen'),
      lastVote,
    };
  };
  return { id: 1, creator, status, revision: 2, seats: (seats.match(/\S+/g) ?? []).map(seatOf) };
}

/** A pattern stands for a refusal. */
function expectOutcome(rule, expected) {
  if (expected instanceof RegExp) expect(rule).toThrow(expected);
  else expect(rule()).toEqual(expected);
}
const ALLOWED = undefined;

test.each([
  ['open', 'pass pass', 'resolved'],
  ['open', 'pass none', 'open'],
  ['open', 'pass pass object', 'open'],
  ['open', 'pass old-pass', 'open'],
  ['open', 'pass pass frozen-none', 'resolved'],
  ['open', 'pass pass frozen-object', 'resolved'],
  ['open', 'pass frozen-none', 'open'],
  ['open', 'pass frozen-pass', 'open'],
  ['open', 'frozen-pass frozen-pass', 'open'],
  ['open', '', 'open'],
  ['resolved', 'pass pass object', 'open'],
  ['resolved', 'pass pass none', 'resolved'],
  ['resolved', 'frozen-pass frozen-pass', 'resolved'],
  ['wontfix', 'pass pass', 'wontfix'],
  ['wontfix', 'pass object', 'wontfix'],
])('a thread that is %s with "%s" becomes %s', (status, seats, expected) => {
  expect(settledStatus(thread(seats, status))).toBe(expected);
});

test.each([
  ['open', 'pass panel-none', 'review'],
  ['open', 'pass panel-object', 'review'],
  ['open', 'none panel-none', null],
  ['open', 'object panel-none', null],
  ['open', 'pass frozen-none', 'quorum'],
  ['open', 'frozen-pass frozen-none', 'quorum'],
  ['open', 'frozen-pass panel-none', 'quorum'],
  ['open', 'none frozen-none', null],
  ['open', '', null],
  ['resolved', 'frozen-pass frozen-pass', null],
])('a thread that is %s with "%s" is stalled for: %s', (status, seats, expected) => {
  expect(stallOf(thread(seats, status))).toBe(expected);
});

test.each([
  [101, 1, 100],
  [9, 10_000, 3],
  [2, 40_000, 1],
])('of %i comments of %i bytes, a page holds %i', (length, bytes, held) => {
  expect(pageOf(Array(length).fill({ body: 'x'.repeat(bytes) }))).toHaveLength(held);
});

test.each([
  ['none', 'pass', null, 20, 'vote'],
  ['old-object', 'pass', null, 20, 'vote'],
  ['none', 'object', '加测试', 20, 'vote'],
  ['none', 'object', null, 0, /needs a note/],
  ['none', 'object', '… \u200B\u3164', 0, /needs a note/],
  ['object', 'pass', null, 19, 'flip'],
  ['object', 'pass', null, 20, /your 20 posts/],
  ['pass', 'object', 'Other.', 20, /your 20 posts/],
  ['pass', 'pass', null, 20, 'repeat'],
  ['object', 'object', 'Why.', 20, 'repeat'],
  ['object', 'object', 'Other.', 19, 'reworded'],
  ['object', 'object', 'Other.', 20, /your 20 posts/],
  ['', 'pass', null, 0, /not in this thread's quorum/],
])('after "%s", %s with the note %j and %i posts: %s', (seat, verdict, note, posts, expected) => {
  const spent = { posts, budget: 20 };
  expectOutcome(() => judgeVote(thread(seat), 'a', { verdict, note }, spent), expected);
});

test.each([
  ['maker', 'resolved', 'maker', ALLOWED],
  ['a', 'open', 'maker', /Only the creator/],
  ['a', 'open', null, /no creator/],
  ['maker', 'wontfix', 'maker', /quorum board reopen 1/],
])('a bump by %s of a thread that is %s, made by %s: %s', (author, status, creator, expected) => {
  expectOutcome(() => checkBump(thread('pass pass', status, creator), author), expected);
});

test.each([
  ['', 'open', 'resolved', ALLOWED],
  ['', 'resolved', 'open', ALLOWED],
  ['', 'open', 'wontfix', /quorum board wontfix/],
  ['', 'wontfix', 'open', /quorum board reopen/],
  ['pass none', 'open', 'resolved', /set_verdict/],
  ['pass pass', 'resolved', 'open', /set_verdict/],
])('set_status with "%s" from %s to %s: %s', (seats, from, to, expected) => {
  expectOutcome(() => checkThreadStatus(thread(seats, from), to), expected);
});

test.each([
  ['a', 'resolved', ALLOWED],
  ['maker', 'resolved', ALLOWED],
  ['b', 'resolved', /Reply to it/],
  ['a', 'wontfix', /Only the person/],
])('%s setting a comment by a to %s: %s', (author, status, expected) => {
  expectOutcome(() => checkCommentStatus(thread('none none'), 'a', author, status), expected);
});

test.each([
  ['maker', [], []],
  ['maker', ['a', 'b', 'a'], ['a', 'b']],
  ['maker', ['a', 'a'], /at least two/],
  [null, ['a', 'b'], /Give an author/],
])('a first quorum by %s of %j: %s', (creator, names, expected) => {
  expectOutcome(() => firstQuorum(creator, names), expected);
});

test.each([
  ['maker', 'none none', ['b', 'x', 'x'], [], { add: ['x'], remove: [] }],
  ['b', 'none none', ['x'], ['a'], { add: ['x'], remove: ['a'] }],
  ['a', 'object pass pass', [], ['a'], { add: [], remove: ['a'] }],
  ['maker', 'none none', [], ['a'], /at least two/],
  ['maker', 'none none', ['b'], ['a'], /at least two/],
  ['maker', '', ['x'], [], /at least two/],
  ['maker', 'object pass pass', [], ['a'], /is an objection/],
  ['maker', 'old-object pass pass', [], ['a'], /is an objection/],
  ['maker', 'frozen-object pass pass', [], ['a'], /is an objection/],
  ['maker', 'none none none', [], ['x'], /not in this quorum/],
  ['maker', 'none none', ['x'], ['x'], /both/],
  ['maker', 'none none', [], [], /add or remove/],
  ['x', 'none none', ['x'], [], /Only the creator or a member/],
])('%s, with "%s", adding %j and removing %j: %s', (author, seats, add, remove, expected) => {
  expectOutcome(() => quorumChange(thread(seats), author, { add, remove }), expected);
});

test.each([
  [19, 99, ALLOWED],
  [20, 20, /your 20 posts/],
  [0, 100, /its 100 comments/],
])('a comment after %i posts and %i comments: %s', (author, comments, expected) => {
  expectOutcome(() => checkComment({ author, thread: comments }, DEFAULT_BUDGETS), expected);
});

describe('identity', () => {
  const held = (stage, since = 0) => stage && { hash: 'right', stage, since };

  test.each([
    ['issued', 10 * MINUTE],
    ['used', HOUR],
    ['acknowledged', 24 * HOUR],
    ['reset', HOUR],
  ])('a credential that is %s locks the name for %i ms', (stage, lock) => {
    expect(() => checkClaim('a', held(stage), lock - 1)).toThrow(/locked until.*reset-token a/);
    expect(() => checkClaim('a', held(stage), lock)).not.toThrow();
  });

  const later = 99 * HOUR;
  test.each([
    ['issued', 'right', 'used', held('used', later)],
    ['used', 'right', 'used', held('used')],
    ['acknowledged', 'right', 'used', held('acknowledged')],
    ['used', 'right', 'acknowledged', held('acknowledged', later)],
    ['acknowledged', 'right', 'acknowledged', held('acknowledged', later)],
    ['issued', 'wrong', 'used', /not the current token/],
    ['reset', 'right', 'used', /not the current token/],
    [undefined, 'right', 'used', /claim_token/],
  ])('when %s, showing the %s token to have it %s', (stage, hash, as, expected) => {
    expectOutcome(() => afterShowing('a', held(stage), { hash, as }, later), expected);
  });

  test.each([
    ['reset', 'right', HOUR - 1, ALLOWED],
    ['reset', 'right', HOUR, /under an hour/],
    ['reset', 'wrong', 0, /ask the person/],
    ['acknowledged', 'right', 0, /ask the person/],
    [undefined, undefined, 0, /ask the person/],
  ])('when %s, a reset with the %s code at %i ms: %s', (stage, code, now, expected) => {
    expectOutcome(() => checkReset('a', held(stage), code, now), expected);
  });

  test.each([
    [' Claude-Code ', 'claude-code'],
    ['c\u043Edex', /ASCII/],
    ['\u212Aimi', /ASCII/],
    ['', /1 to 40/],
    ['a'.repeat(41), /1 to 40/],
    ['QUORUM', /Only the panel/],
    ['qu0rurn', /reserved/],
    ['person', /reserved/],
    ['board', /reserved/],
  ])('the author %j: %s', (text, expected) => {
    expectOutcome(() => authorName(text), expected);
  });

  test('the panel may be named to a quorum', () => {
    expect(memberName('Quorum')).toBe('quorum');
  });

  test.each([
    ['claude', 'c1aude', true],
    ['open-code', 'open_code', true],
    ['agent-1', 'agent-2', false],
  ])('%s and %s look alike: %s', (one, other, alike) => {
    expect(likenessOf(one) === likenessOf(other)).toBe(alike);
  });
});

test.each([
  [24 * HOUR - 1, []],
  [24 * HOUR, [['b', 'c']]],
  [99 * HOUR, [['b', 'c'], ['a']]],
])('by %i ms, members have frozen in the order %j', (now, order) => {
  const members = [HOUR, 0, 0].map((silentSince, index) => ({ name: 'abc'[index], silentSince }));
  members.push({ name: 'quorum', silentSince: 0 });
  expect(freezesBy(now, members).map(({ names }) => names)).toEqual(order);
});

test.each([
  ['open', ['verdict', 'objection', 'review', 'unread']],
  ['resolved', ['settled', 'unread']],
  ['wontfix', ['settled']],
])('a thread that is %s can need %j', (status, needs) => {
  const flags = { owesVerdict: true, facesObjection: true, hasNews: true };
  expect(needsOf({ status, ...flags, stall: 'review', unread: 1 })).toEqual(needs);
});

test.each([
  ['127.0.0.1', 'localhost:8765', undefined, true],
  ['127.0.0.1', '[::1]:8765', 'http://[::1]:8765', true],
  ['127.0.0.1', 'localhost:8765', 'http://localhost:3000', false],
  ['127.0.0.1', 'localhost:8765', 'null', false],
  ['127.0.0.1', '127.0.0.1.example:8765', undefined, false],
  ['127.0.0.1', '192.0.2.1:8765', undefined, false],
  ['127.0.0.1', undefined, undefined, false],
  ['0.0.0.0', '192.0.2.1:8765', undefined, true],
  ['0.0.0.0', 'board.example:8765', undefined, false],
  ['board.example', 'Board.example:8765', undefined, true],
])('a board on %s, asked for %s from %s, answers: %s', (listening, host, origin, answers) => {
  expect(foreignness({ host, origin }, listening) === undefined).toBe(answers);
});

test('only loopback addresses go without a warning', () => {
  const hosts = ['127.0.0.1', 'localhost', '::1', '0.0.0.0', '::', '192.0.2.1', '127.example'];
  expect(hosts.filter(isLoopback)).toEqual(hosts.slice(0, 3));
});
