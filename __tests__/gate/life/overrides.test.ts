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

const lines = (...middle) =>
  ['// first', 'a();', 'b();', 'c();', ...middle, 'd();', 'e();', 'f();', '// last', ''].join('\n');

async function anOverriddenLife() {
  const changes = { 'src/a.js': lines(defect(1).trim()) };
  const files = { 'src/a.js': lines(), '.github/quorum.yml': 'exclude: ["made/**"]\n' };
  const life = await aLife({ files, changes });
  await life.run();
  await override(life, 'maintainer');
  life.github.push('main', { 'NEWS.md': 'News.\n' });
  return { life, rebase: (more) => life.push({ ...changes, ...more }, { force: true }) };
}

it('outlives a clean rebase, at no cost and on the record', async () => {
  const { life, rebase } = await anOverriddenLife();
  rebase();
  await life.run();

  expect([life.state(), life.roles()]).toEqual(['success', []]);
  expect(life.summary()).toContain('still holds');
});

it.each([
  ['one more line', { 'src/b.js': 'more();\n' }],
  ['one more line that nobody would read', { 'made/b.js': 'more();\n' }],
])('ends at a rebase with %s', async (_, more) => {
  const { life, rebase } = await anOverriddenLife();
  rebase(more);
  await life.run();
  expect(life.state()).toBe('failure');
});

it('ends at a clean rebase once another finding gates, and stays ended', async () => {
  const life = await aLife({ changes: { 'src/a.js': defect(1) } });
  await life.run({ model: { unavailable: 'No key.' } });
  await override(life, 'maintainer');
  life.push({ 'src/b.js': 'more();\n' });
  await life.run();
  life.push({ 'src/a.js': defect(1) }, { force: true, message: 'The first change again' });

  for (const _ of [1, 2]) {
    await life.run();
    expect(life.state()).toBe('failure');
  }
});
