import { expect, it } from '@jest/globals';
import { aTeam, source } from './team.js';

const a = (...lines) => ({ 'src/a.js': source('a', ...lines) });
const b = (...lines) => ({ 'src/b.js': source('b', ...lines) });
const POLICY = '.github/quorum.yml';

async function merge(team, changes, { command = '', method = 'squash' } = {}) {
  const pull = await team.open({ changes }).run();
  const head = team.github.pullRequest(pull.number).heads.at(-1);
  if (command) await pull.say('maintainer', `/quorum ${command.replace('HEAD', head)}`);
  pull.merge(method);
}

/** A release with nothing to judge but its code. */
const OPTIONAL = { files: { [POLICY]: 'requirements: optional\n' } };
const UNTITLED = { title: 'wip', body: '' };

it('calls no model when every step was read, however it was merged, until asked to', async () => {
  const team = await aTeam();
  await merge(team, a('one();'), { method: 'merge' });
  await merge(team, a('one();', 'defect(1);'), { command: 'waive Q1 It is rare.' });
  await merge(team, b('two();'), { method: 'rebase' });
  const release = await team.release().run();

  expect([release.state(), release.findings(), team.model.calls]).toEqual([
    'success',
    ['waived'],
    [],
  ]);
  expect(release.result.history[1].detail).toContain('#1, #2 and #3 was not read again');

  await release.say('maintainer', '/quorum review full');
  expect(team.read()).toEqual(['src/a.js', 'src/b.js']);
});

it.each([
  ['a direct push after it', (team) => team.github.push('main', b('two();', 'more();'))],
  ['an override', (team) => merge(team, b('two();', 'more();'), { command: 'override HEAD Now.' })],
  ['a merge that had not passed', (team) => merge(team, b('two();', 'defect(2);'))],
])('reads a file again that had %s, and only that', async (_, spoil) => {
  const team = await aTeam(OPTIONAL);
  await merge(team, a('one();'));
  await merge(team, b('two();'));
  await spoil(team);
  await team.release(UNTITLED).run();
  expect(team.read()).toEqual(['src/b.js']);
});

it('reads all of a change of which a direct push took a part back', async () => {
  const team = await aTeam(OPTIONAL);
  await merge(team, { ...a('one();'), ...b('check();') });
  team.github.push('main', b());
  await team.release(UNTITLED).run();
  expect(team.read()).toEqual(['src/a.js']);
});

it.each([['instructions: [{ paths: ["src/**"], text: Mind the totals. }]'], ['profile: release']])(
  'reads everything under a policy that now says "%s"',
  async (line) => {
    const team = await aTeam(line.startsWith('profile') ? { files: { [POLICY]: line } } : {});
    await merge(team, a('one();'));
    team.git('branch', 'next', 'main');
    team.github.push('main', { [POLICY]: line });
    await team.release({ head: 'next' }).run();
    expect(team.model.calls.some(({ shared }) => shared.includes('one();'))).toBe(true);
  },
);

it('judges what was left open by its own thresholds', async () => {
  const team = await aTeam();
  await merge(team, a("defect(1, 'medium');"));
  const release = await team.release().run();
  expect([release.state(), release.findings()]).toEqual(['success', ['open']]);

  const overrides = { [POLICY]: 'request-changes-at: medium\n' };
  team.git('branch', 'next', 'main');
  team.github.push('main', overrides);
  const strict = await team.release({ head: 'next' }).run();
  expect([strict.state(), team.model.calls]).toEqual(['failure', []]);
});

it('gates on a fault whose waiver cannot travel, though nobody reads it again', async () => {
  const team = await aTeam();
  await merge(team, a('defect(1);'), { command: 'waive Q1 It is rare.' });
  const release = await team.release({ author: 'maintainer' }).run();
  expect([release.state(), release.findings()]).toEqual(['failure', ['open']]);
});

it.each(['', 'rules: [{ base: production, max-rounds: 3 }]'])(
  'needs a new waiver for a fault that was fixed and came back, under the policy %j',
  async (policy) => {
    const team = await aTeam({ files: { [POLICY]: policy } });
    await merge(team, a('defect(1);'), { command: 'waive Q1 It is rare.' });
    await merge(team, a('mended();'));
    team.github.push('main', a('defect(1);'));
    const release = await team.release().run();
    expect([release.state(), release.findings()]).toEqual(['failure', ['open']]);
  },
);

it('keeps the waiver that a fault got when it came back', async () => {
  const team = await aTeam();
  await merge(team, a('defect(1);'), { command: 'waive Q1 It is rare.' });
  await merge(team, a('mended();'));
  await merge(team, a('defect(1);'), { command: 'waive Q1 The fix was worse.' });
  const release = await team.release().run();
  expect(release.result.findings).toMatchObject([{ status: 'waived', carriedFrom: { number: 3 } }]);
});
