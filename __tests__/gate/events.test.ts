import { expect, it } from '@jest/globals';
import { modelAccess, writeRestriction } from '../../src/gate/access.js';
import { triggerOf } from '../../src/gate/events.js';

const trigger = (name, actor, headRepository) =>
  triggerOf({
    name,
    actor,
    payload: {
      pull_request: {
        number: 1,
        user: null,
        head: { sha: 'a', repo: headRepository && { full_name: headRepository } },
        base: { repo: { full_name: 'acme/shop' } },
      },
    },
  });

it.each([
  ['pull_request', 'author', 'acme/shop', 'variables > Actions', false],
  ['pull_request', 'dependabot[bot]', 'acme/shop', 'variables > Dependabot', false],
  ['pull_request', 'author', 'fork/shop', 'on: pull_request_target', true],
  ['pull_request', 'author', null, 'on: pull_request_target', true],
  ['pull_request_target', 'author', 'fork/shop', 'variables > Actions', false],
])('explains a missing key on %s by %s from %s', (name, actor, repository, advice, readOnly) => {
  const event = trigger(name, actor, repository);
  expect(modelAccess({ apiKey: '', baseUrl: null }, event).unavailable).toContain(advice);
  expect(writeRestriction(event) !== null).toBe(readOnly);
});

it('allows a gateway with no key', () => {
  const gateway = { apiKey: '', baseUrl: 'http://127.0.0.1:1' };
  expect(modelAccess(gateway, trigger('pull_request', 'author', 'acme/shop'))).toEqual(gateway);
});

it('refuses an event that names no pull request', () => {
  expect(() => triggerOf({ name: 'pull_request', actor: '', payload: {} })).toThrow(
    /names no pull/,
  );
});
