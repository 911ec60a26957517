import { expect, it } from '@jest/globals';
import { sound } from './honest-reviewer.js';
import { aLife } from './life.js';

function retarget(life) {
  life.git('branch', 'release', 'main');
  life.edit({ base: 'release' });
}

const retargetAndRun = (life) => (retarget(life), life.run());

it.each([
  ['cancelled', 'error', (_, cancellation) => cancellation.abort(new Error('Cancelled.'))],
  ['closed', 'pending', (life) => life.edit({ state: 'closed' })],
  ['retargeted', 'pending', retarget],
  ['pushed to', 'error', (life) => life.push({ 'src/b.js': sound(1) })],
  ['overtaken', 'success', (life) => life.run()],
  ['retargeted and overtaken', 'success', retargetAndRun],
])('counts the spend of a run that is %s, and leaves %s', async (_, state, meanwhile) => {
  const life = await aLife();
  const cancellation = new AbortController();
  let [paid, other] = [0, null];
  life.model.respondWith(async (call) => {
    if (call.role !== 'code') return undefined;
    life.model.respondWith(life.honestly);
    other = await meanwhile(life, cancellation);
    return life.honestly(call);
  });
  const head = life.head;
  const record = ({ costUsd = 0 }) => (paid += costUsd);
  await life.run({ signal: cancellation.signal, record });
  expect([life.state(head), paid > 0]).toEqual([state, true]);

  life.edit({ state: 'open' });
  const { result } = await life.run({ model: { unavailable: 'There is no key.' } });
  expect(result.totalCostUsd).toBeCloseTo(paid + (other?.result?.usage.costUsd ?? 0), 4);
});
