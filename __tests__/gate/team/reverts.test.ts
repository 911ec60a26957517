import { expect, it, jest } from '@jest/globals';
import * as reply from '../../../dev/model/replies.js';
import { aTeam, source } from './team.js';

const a = (...lines) => ({ 'src/a.js': source('a', ...lines) });
const OLD = a('defect(1);');

async function aChangeToUndo(old = OLD) {
  const team = await aTeam({ files: old });
  const pull = team.open({ changes: a('newer();') });
  return { ...team, pull };
}

it('reports what an exact revert restores and passes it, until it has one more line', async () => {
  const { pull, open, github, model } = await aChangeToUndo();
  const sha = pull.merge('merge');
  github.push('main', { 'src/b.js': source('b', 'later();') });
  const revert = await open({ changes: OLD, body: 'Reverts example/project#1' }).run();

  expect(revert.status()).toMatchObject({
    state: 'success',
    description: expect.stringContaining(`a revert of ${sha.slice(0, 7)}`),
  });
  expect(revert.result.findings).toMatchObject([{ status: 'open', gating: false }]);
  expect(model.calls.map(({ role }) => role)).toContain('security');

  revert.push({ 'src/b.js': source('b', 'later();', 'more();') });
  await revert.run();
  expect([revert.state(), revert.result.revertOf]).toEqual(['failure', undefined]);
});

it.each([["'critical'"], ["'high', 'security'"]])('still gates on a %s finding', async (kind) => {
  const old = a(`defect(1, ${kind});`);
  const { pull, revert } = await aChangeToUndo(old);
  const sha = pull.merge();
  const undoing = await revert(sha, old).run();
  expect([undoing.state(), undoing.result.revertOf]).toEqual(['failure', sha]);
});

it('undoes a run of commits as one', async () => {
  const { pull, open, git } = await aChangeToUndo();
  pull.push(a('newest();'));
  pull.merge('rebase');
  const message = ['main', 'main^'].map((at) => `This reverts commit ${git('rev-parse', at)}.`);
  expect((await open({ changes: OLD, message: message.join('\n') }).run()).state()).toBe('success');
});

it('takes no trailer for proof: of other content, off the first parents, or too old', async () => {
  const { pull, revert, git } = await aChangeToUndo();
  const sha = pull.merge('merge');
  const state = async (...args) => (await revert(...args).run()).state();
  expect(await state(sha, a('defect(2);'))).toBe('failure');
  expect(await state(git('rev-parse', 'main^2'), OLD)).toBe('failure');
  expect(await state('f'.repeat(40), OLD)).toBe('failure');

  const now = Date.now.bind(Date);
  const clock = jest.spyOn(Date, 'now').mockImplementation(() => now() + 15 * 86_400_000);
  expect(await state(sha, OLD).finally(() => clock.mockRestore())).toBe('failure');
});

it('needs a protected base', async () => {
  const { github, revert } = await aTeam({ files: OLD });
  const sha = github.push('stable', a('newer();'));
  const undoing = await revert(sha, OLD, { base: 'stable' }).run();
  expect(undoing.state()).toBe('failure');

  github.protect('stable');
  expect((await undoing.run()).state()).toBe('success');
});

it.each([
  ['The order is no longer checked in src/a.js, unlike in c.js.', 'success'],
  ['src/b.js still calls it.', 'failure'],
  ['It is called at `b.js:5`.', 'failure'],
])('a finding on a line that it removes, which says %j, ends in %s', async (explanation, state) => {
  const { pull, revert, github, model } = await aChangeToUndo({ ...a(), 'src/c.js': source('c') });
  const sha = pull.merge();
  github.push('main', { 'src/b.js': source('b', 'newer();') });
  const finding = { path: 'src/a.js', side: 'base', quote: 'newer();', severity: 'high' };
  model.respondWith((call) =>
    reply.defaultReply(call, call.role === 'code' ? [{ ...finding, line: 5, explanation }] : []),
  );
  const undoing = await revert(sha, a()).run();
  expect([undoing.state(), undoing.findings()]).toEqual([state, ['open']]);
});

it('stops a release that carries the restored fault', async () => {
  const { pull, revert, release, github } = await aChangeToUndo();
  const sha = pull.merge();
  github.repository.git('branch', '--force', 'production', 'main');
  (await revert(sha, OLD).run()).merge();
  const shipping = await release().run();
  expect([shipping.state(), shipping.findings()]).toEqual(['failure', ['open']]);
});
