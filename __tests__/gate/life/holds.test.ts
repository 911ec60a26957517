import { expect, it } from '@jest/globals';
import { modelAccess } from '../../../src/gate/access.js';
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
