import { expect, it } from '@jest/globals';
import { modelAccess, writeRestriction } from '../../src/gate/events/access.js';
import { accessOf, routeOf } from '../../src/gate/events/route.js';

const BOT = 'dependabot[bot]';

const access = (name, actor, author, headRepository) =>
  accessOf({
    name,
    actor,
    payload: {
      pull_request: {
        user: author && { login: author },
        head: { repo: headRepository && { full_name: headRepository } },
        base: { repo: { full_name: 'acme/shop' } },
      },
    },
  });

it.each([
  ['pull_request', 'author', null, 'acme/shop', /variables > Actions/, false],
  ['pull_request', BOT, BOT, 'acme/shop', /\/quorum review.*variables > Dependabot/, false],
  ['pull_request', 'maintainer', BOT, 'acme/shop', /variables > Actions/, false],
  ['pull_request', 'author', 'author', 'fork/shop', /on: pull_request_target/, true],
  ['pull_request', 'author', 'author', null, /on: pull_request_target/, true],
  ['pull_request_target', 'author', 'author', 'fork/shop', /variables > Actions/, false],
  ['pull_request_target', 'maintainer', BOT, 'acme/shop', /variables > Dependabot/, false],
  ['workflow_run', BOT, BOT, 'acme/shop', /variables > Actions/, false],
  ['issue_comment', 'maintainer', BOT, 'fork/shop', /variables > Actions/, false],
])(
  'explains a missing key on %s by %s, for %s from %s',
  (name, actor, author, from, advice, readOnly) => {
    const given = access(name, actor, author, from);
    expect(modelAccess({ apiKey: '', baseUrl: null }, given).unavailable).toMatch(advice);
    expect(writeRestriction(given) !== null).toBe(readOnly);
  },
);

it('allows a gateway with no key', () => {
  const gateway = { apiKey: '', baseUrl: 'http://127.0.0.1:1' };
  expect(modelAccess(gateway, access('pull_request', 'author', null, 'acme/shop'))).toEqual(
    gateway,
  );
});

it.each([
  ['pull_request', /names no pull request/],
  ['workflow_run', /names no commit/],
  ['merge_group', /names no commit/],
  ['workflow_dispatch', /Set the `pull-request` input/],
  ['push', /"push".*on: pull_request_target/],
])('says what an empty %s event lacks', (name, message) => {
  expect(() => routeOf({ name, actor: '', payload: {}, pullRequest: null })).toThrow(message);
});

it("takes a re-run of a comment's job for a request to review", () => {
  const payload = {
    action: 'created',
    issue: { number: 1, pull_request: {} },
    comment: { body: '/quorum review', user: { type: 'User' } },
  };
  const route = (rerun) => routeOf({ name: 'issue_comment', payload, rerun });
  expect([route(false).byComment, route(true).byComment]).toEqual([true, false]);
});
