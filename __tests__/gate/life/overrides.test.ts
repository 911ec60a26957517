import { expect, it } from '@jest/globals';
import { failing } from '../../github/connect.js';
import { defect } from './honest-reviewer.js';
import { aLife } from './life.js';

const REASON = 'It must ship today.';
const override = (life, by) => life.say(by, `/quorum override ${life.head} ${REASON}`);

async function aFailingLife() {
  const life = await aLife({ changes: { 'src/a.js': defect(1) } });
  await life.run();
  expect(life.state()).toBe('failure');
  return life;
}

it.each([
  [
    'an invalid policy',
    ({ github }) => github.push('main', { '.github/quorum.yml': 'block-at: [' }),
  ],
  ['no ledger', (life) => life.github.deleteComment(life.summaries()[0].id)],
  ['git down', ({ github }) => failing(github, /\.git\//, { status: 404 })],
])('passes with %s, on the record and at no cost', async (_, breakIt) => {
  const life = await aFailingLife();
  breakIt(life);
  await override(life, 'maintainer');

  expect([life.state(), life.roles()]).toEqual(['success', []]);
  expect(life.summary()).toContain(REASON);
});

it("passes with a newer release's ledger, and leaves that as it is", async () => {
  const life = await aFailingLife();
  const [{ id, user, body }] = life.summaries();
  const newer = body.replace(/quorum:ledger v\d+/, 'quorum:ledger v99');
  life.github.editComment(id, user.login, newer);
  await override(life, 'maintainer');

  expect([life.state(), life.roles()]).toEqual(['success', []]);
  expect(life.summaries()).toMatchObject([{ body: newer }]);
});

it.each([
  ['', () => undefined],
  [', even without the ledger', (life) => life.github.deleteComment(life.summaries()[0].id)],
])('lapses when the base changes%s', async (_, meanwhile) => {
  const life = await aFailingLife();
  await override(life, 'maintainer');
  expect(life.state()).toBe('success');

  meanwhile(life);
  life.github.push('release', { 'NEWS.md': 'A release.\n' });
  life.edit({ base: 'release' });
  await life.run();
  expect(life.state()).toBe('failure');
});

it('refuses an outsider, and touches no status', async () => {
  const life = await aFailingLife();
  const before = life.github.statuses(life.head);
  await override(life, 'stranger');

  expect([life.github.statuses(life.head), life.roles()]).toEqual([before, []]);
  expect(life.lastComment()).toContain('needs maintain access');
});
