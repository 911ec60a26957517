import { expect, it } from '@jest/globals';
import { modelAccess } from '../../../src/gate/events/access.js';
import { defect, sound } from './honest-reviewer.js';
import { aLife } from './life.js';

it('leaves a draft pending at no cost, and reviews it when it is ready', async () => {
  const life = await aLife({ changes: { 'src/a.js': defect(1) }, pull: { draft: true } });
  await life.run();
  expect([life.state(), life.roles(), life.summaries()]).toEqual(['pending', [], []]);

  life.edit({ draft: false });
  await life.run();
  expect(life.state()).toBe('failure');
  expect(life.verdicts().map(({ state }) => state)).not.toContain('success');
});

it("holds an outsider's fork until a writer names its head, and again after a push", async () => {
  const life = await aLife({ pull: { fork: true, author: 'stranger' } });
  const admitted = life.head;
  const waits = () => expect([life.state(), life.roles()]).toEqual(['pending', []]);
  await life.run();
  waits();
  await life.say('stranger', `/quorum review ${admitted}`);
  waits();
  await life.say('maintainer', '/quorum review');
  waits();

  await life.say('maintainer', `/quorum review ${admitted.slice(0, 7)}`);
  expect([life.state(), life.roles()]).toEqual(['success', expect.arrayContaining(['code'])]);

  life.push({ 'src/b.js': sound(1) });
  await life.run();
  waits();
  await life.say('maintainer', `/quorum review ${admitted}`);
  waits();
});

it("explains Dependabot's missing key, and reviews when a writer asks", async () => {
  const life = await aLife({ pull: { author: 'dependabot[bot]' } });
  const access = { withoutSecrets: 'dependabot', readOnly: false };
  await life.run({ model: modelAccess({ apiKey: '', baseUrl: null }, access) });
  expect([life.state(), life.roles()]).toEqual(['error', []]);
  expect(life.summary()).toContain('Dependabot');

  await life.say('maintainer', '/quorum review');
  expect(life.state()).toBe('success');
});

it.each([
  ['a fork', { fork: true, author: 'stranger' }, 'success'],
  ['a draft', { draft: true }, 'pending'],
])('in advisory mode, %s that is not reviewed gets its status', async (_, pull, state) => {
  const life = await aLife({ pull });
  await life.run({ report: { repositoryUrl: life.github.url, runUrl: null, mode: 'advisory' } });
  expect([life.state(), life.roles()]).toEqual([state, []]);
});

it('lets an admin through on a held pull request whose base has changed', async () => {
  const life = await aLife();
  await life.run();
  life.github.push('next', {});
  life.edit({ draft: true, base: 'next' });
  await life.run();
  await life.say('admin', `/quorum override ${life.head} Urgent.`);
  expect(life.state()).toBe('success');
});

it("leaves a verdict alone when a stranger's comment cannot be weighed", async () => {
  const life = await aLife();
  await life.run();
  life.github.intercept(({ path }) => (path.includes('/permission') ? { status: 500 } : undefined));
  expect([(await life.say('stranger', '/quorum review')).ending, life.state()]).toEqual([
    'failed',
    'success',
  ]);
});

it("counts a superseded run's spend", async () => {
  const life = await aLife();
  const first = life.head;
  life.model.respondWith((call) => {
    if (life.head === first) life.push({ 'src/b.js': sound(1) });
    return life.honestly(call);
  });
  const costs = [(await life.run()).result.usage.costUsd];
  const { usage, totalCostUsd } = (await life.run()).result;
  expect([costs[0] > 0, totalCostUsd]).toEqual([true, expect.closeTo(costs[0] + usage.costUsd, 5)]);
});
