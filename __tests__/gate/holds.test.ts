import { expect, it } from '@jest/globals';
import { defaultPolicy } from '../../src/core/policy.js';
import { reasonToWait, isOutsider } from '../../src/gate/load/holds.js';
import { aSite, clientOf, failing } from '../github/connect.js';

const HEAD = 'abc1234'.padEnd(40, '0');

const hold = ({ draft = false, byBot = false, outsider = false, admitted = null, ...policy }) =>
  reasonToWait({
    pull: { draft, byBot, headSha: HEAD },
    outsider,
    admitted,
    policy: { ...defaultPolicy(), ...policy },
  });

it.each([
  [{ draft: true }, 'Drafts'],
  [{ outsider: true }, 'fork'],
  [{ outsider: true, draft: true }, 'fork'],
  [{ outsider: true, admitted: 'abc1234'.padEnd(40, '1') }, 'fork'],
  [{ outsider: true, byBot: true, bots: 'always' }, 'fork'],
  [{ byBot: true, bots: 'on-request' }, 'bot'],
])('holds %j, and names the command within a status', (facts, why) => {
  expect(hold(facts)).toMatch(new RegExp(`${why}.*/quorum review abc1234$`));
  expect(hold(facts).length).toBeLessThanOrEqual(140);
});

it.each([
  {},
  { byBot: true },
  { outsider: true, forks: 'always' },
  { outsider: true, draft: true, byBot: true, bots: 'on-request', admitted: HEAD },
])('does not hold %j', (facts) => {
  expect(hold(facts)).toBeNull();
});

it("looks up the access of a fork's author, and of nobody else", async () => {
  const site = await aSite();
  const ask = (author, fromFork = true) => isOutsider(clientOf(site), { author, fromFork });
  expect([await ask('stranger', false), await ask(null)]).toEqual([false, true]);
  expect(site.requests).toEqual([]);

  expect([await ask('author'), await ask('stranger')]).toEqual([false, true]);
  site.setRole('author', 'triage');
  expect(await ask('author')).toBe(true);

  failing(site, /permission/, { status: 500 });
  await expect(ask('admin')).rejects.toThrow(/access of admin/);
});
