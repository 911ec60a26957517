import { expect, it } from '@jest/globals';
import { decodeLedger } from '../../../src/gate/ledger/codec.js';
import { blockIn } from '../../../src/gate/ledger/summary-comment.js';
import { leadsToOrigins, leadsToReverted } from '../../../src/gate/load/leads.js';
import { decisionsIn } from '../../../src/history/stats/decisions.js';
import { aTeam, GOOD_ARGUMENT, GUARD, source } from './team.js';

const FAULTY = { 'src/a.js': source('a', 'defect(1);', 'log(order);') };

async function aMergedDecision({
  base = 'main',
  command = 'waive Q1 It is rare.',
  policy = '',
} = {}) {
  const team = await aTeam({ files: policy ? { '.github/quorum.yml': policy } : {} });
  const first = await team.open({ changes: FAULTY, base }).run();
  await first.say('maintainer', `/quorum ${command}`);
  expect(first.state()).toBe('success');
  return { ...team, first, sha: first.merge() };
}

it('reads a backport, keeps the waiver with a link to it, and passes it on', async () => {
  const { backport, first, sha, read, github } = await aMergedDecision();
  github.push('stable', { 'src/a.js': `// An older line.\n${source('a')}` });
  const port = await backport(sha, {
    'src/a.js': `// An older line.\n${FAULTY['src/a.js']}`,
  }).run();

  expect([port.state(), port.findings(), read()]).toEqual(['success', ['waived'], ['src/a.js']]);
  expect(port.summary().body).toContain('Waived by maintainer: It is rare.');
  expect(port.summary().body).toContain(`/pull/1#issuecomment-${first.summary().id})`);

  github.protect('stable');
  const next = await backport(port.merge(), FAULTY, { base: 'production' }).run();
  expect(next.findings()).toEqual(['waived']);
});

it('carries nothing to other lines, another place, or another fault', async () => {
  const { backport, sha } = await aMergedDecision();
  for (const changes of [
    { 'src/a.js': source('a', 'defect(1);') },
    { 'src/a.js': source('a') + source('other', 'defect(1);', 'log(order);') },
    { 'src/b.js': FAULTY['src/a.js'] },
  ])
    expect((await backport(sha, changes).run()).findings()).toEqual(['open']);

  const more = await backport(sha, { ...FAULTY, 'src/b.js': source('b', 'defect(1);') }).run();
  expect([more.state(), more.findings()]).toEqual(['failure', ['open', 'waived']]);
});

it('carries nothing unless its giver could waive here, and its ledger is sealed', async () => {
  const { backport, first, sha, github } = await aMergedDecision();
  const state = async (rest) => (await backport(sha, FAULTY, rest).run()).state();
  expect(await state({ author: 'maintainer' })).toBe('failure');
  github.setRole('maintainer', 'read');
  expect(await state()).toBe('failure');
  github.setRole('maintainer', 'write');
  expect(await state()).toBe('success');

  const { id, body } = first.summary();
  github.editComment(id, 'author', body);
  expect(await state()).toBe('failure');
});

it('carries nothing from a branch that anyone can merge into, or from a forged trailer', async () => {
  const { backport, sha } = await aMergedDecision({ base: 'production' });
  for (const named of [sha, 'f'.repeat(40)])
    expect((await backport(named, FAULTY).run()).findings()).toEqual(['open']);
});

it('carries nothing back to a branch that has had the fault, and has mended it', async () => {
  const { backport, sha, github, git } = await aMergedDecision();
  github.push('main', { 'src/a.js': source('a') });
  git('branch', 'next', 'main');
  for (const base of ['main', 'next'])
    expect((await backport(sha, FAULTY, { base }).run()).findings()).toEqual(['open']);
});

it('carries a refutation only with its counter-quote', async () => {
  const { backport, sha, github } = await aMergedDecision({
    command: `dispute Q1 ${GOOD_ARGUMENT}`,
  });
  expect((await backport(sha, FAULTY).run()).findings()).toEqual(['dismissed']);

  const unguarded = (text) => ({ 'src/a.js': text.replace(GUARD, 'skip();') });
  github.push('stable', unguarded(source('a')));
  expect((await backport(sha, unguarded(FAULTY['src/a.js'])).run()).findings()).toEqual(['open']);
});

it.each([
  [`dispute Q1 ${GOOD_ARGUMENT}`, 'open'],
  ['waive Q1 It is rare.', 'waived'],
])('under other rules, a finding that was met with %j is %s', async (command, status) => {
  const policy = 'rules: [{ base: [stable, production], effort: max }]';
  const { backport, release, sha } = await aMergedDecision({ command, policy });
  expect((await backport(sha, FAULTY).run()).findings()).toEqual([status]);
  expect((await release().run()).findings()).toEqual([status]);
});

it('carries the waiver of a member of a team of overriders, while they are one', async () => {
  const { backport, sha, github } = await aMergedDecision({ policy: 'overriders: [acme/leads]' });
  let state = 'active';
  github.intercept(({ path }) =>
    path.startsWith('/orgs/acme/teams/leads') ? { status: 200, body: { state } } : undefined,
  );
  const own = async () => (await backport(sha, FAULTY, { author: 'maintainer' }).run()).findings();
  expect(await own()).toEqual(['waived']);
  state = 'pending';
  expect(await own()).toEqual(['open']);
});

it('gates when the look-up fails, says so, and loses nothing', async () => {
  const { backport, sha, github } = await aMergedDecision();
  const mend = github.intercept(({ path }) =>
    path.endsWith('/permission') ? { status: 502 } : undefined,
  );
  const port = await backport(sha, FAULTY).run();
  expect(port.state()).toBe('failure');
  expect(port.summary().body).toContain('could not look up');

  mend();
  await port.run();
  expect([port.state(), port.findings()]).toEqual(['success', ['waived']]);
});

it("carries the waiver of a scanner's finding to that finding alone", async () => {
  const { open, backport } = await aTeam();
  const hidden = (name) => ({ [`src/${name}.js`]: source(name, 'log("a\u202Eb");') });
  const first = await open({ changes: hidden('a') }).run();
  await first.say('admin', '/quorum waive Q1 It is a test string.');
  const port = await backport(first.merge(), { ...hidden('a'), ...hidden('b') }).run();

  expect(port.result.findings).toMatchObject([
    { origin: 'scanner', path: 'src/b.js', status: 'open' },
    { origin: 'scanner', path: 'src/a.js', status: 'waived' },
  ]);
});

it('counts a carried waiver once, where it was given', async () => {
  const { backport, first, sha } = await aMergedDecision();
  const port = await backport(sha, FAULTY).run();
  const counted = [first, port].map((pull) => {
    const { ledger } = decodeLedger(blockIn(pull.summary()));
    return decisionsIn(ledger).length;
  });
  expect(counted).toEqual([1, 0]);
});

const ordinary = {
  ...{ title: 'Count orders (#7)', description: 'Closes #8. Needs a backport, like #9.' },
  ...{ headBranch: 'topic', baseBranch: 'main', defaultBranch: 'main', fromFork: false },
};
const commits = [{ sha: 'a'.repeat(40), message: 'Count orders (#6)' }];

it.each([
  [{}, [], []],
  [{ headBranch: 'develop', fromFork: true }, [], []],
  [{ headBranch: 'develop' }, ['a'.repeat(40)], []],
  [{ baseBranch: 'stable', headBranch: 'backport-5-to-stable' }, [], [8, 9, 7, 6, 5]],
])('follows, for %j, the commits %j and the numbers %j', (pull, shas, numbers) => {
  expect(leadsToOrigins({ ...ordinary, ...pull }, commits)).toEqual({ commits: shas, numbers });
  expect(leadsToReverted({ ...ordinary, ...pull }, commits)).toEqual({ commits: [], numbers: [] });
});

it.each([
  ['waive Q1 It is rare.', 'production', 'waived'],
  ['waive Q1 It is rare.', 'main', 'open'],
  [`dispute Q1 ${GOOD_ARGUMENT}`, 'production', 'dismissed'],
  [`dispute Q1 ${GOOD_ARGUMENT}`, 'main', 'open'],
])('weighs "%s" again when its backport is retargeted to %s', async (command, base, status) => {
  const { backport, sha, github } = await aMergedDecision({ command });
  github.push('main', { 'src/a.js': source('a') });
  const port = await backport(sha, FAULTY).run();
  github.editPullRequest(port.number, { base });
  await port.run();
  expect([port.findings(), port.state()]).toEqual([
    [status],
    status === 'open' ? 'failure' : 'success',
  ]);
});
