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

const tax = (rest) => ({ 'src/tax.js': `export function taxOn(order${rest}) {\n  return 1;\n}\n` });
const CALLER = source('b', 'taxOn(order, rate);');

/** Undoes a new parameter, after `since` was merged. The finding names no file. */
async function undoingParameter({ since, side, reason = 'It is so.' }) {
  const team = await aTeam({ files: { ...tax(''), 'src/old.js': source('old', 'taxOn(order);') } });
  const sha = team.open({ changes: tax(', rate') }).merge();
  team.github.push('main', since);
  const quote = `export function taxOn(order${side === 'base' ? ', rate' : ''}) {`;
  const finding = { path: 'src/tax.js', line: 1, side, quote, severity: 'high' };
  team.model.respondWith((call) =>
    call.role === 'verifier'
      ? reply.verification(
          reply
            .findingsToVerify(call)
            .map(({ id }) => ({ id, path: finding.path, quote, severity: 'high', reason })),
        )
      : reply.defaultReply(call, call.role === 'code' ? [finding] : []),
  );
  const undoing = await team.revert(sha, tax('')).run();
  expect([undoing.result.revertOf, undoing.findings()]).toEqual([sha, ['open']]);
  return { ...team, undoing };
}

it.each(
  ['base', 'head'].flatMap((side) => [
    [side, 'a newer caller', { 'src/b.js': CALLER }, 'failure'],
    [
      side,
      'a newer line beside an old caller',
      { 'src/old.js': source('old', 'taxOn(order);', 'log();') },
      'success',
    ],
    [side, 'a newer mention', { 'NEWS.md': 'taxOn takes a rate.\n' }, 'success'],
  ]),
)('a finding on the %s side of what has %s', async (side, _, since, state) => {
  expect((await undoingParameter({ since, side })).undoing.state()).toBe(state);
});

it('asks the verifier about newer code, of a revert only, and heeds its answer', async () => {
  const { undoing, model } = await undoingParameter({
    since: { 'src/b.js': source('b', 'old(order, rate);') },
    side: 'head',
    reason: 'src/b.js relies on the rate.',
  });
  const asked = () => model.calls.find(({ role }) => role === 'verifier').roleBlock;
  expect(undoing.state()).toBe('failure');
  expect(asked()).toMatch(/## This change is a revert[^]*src\/b\.js/);
  expect(asked()).not.toContain('src/old.js');

  const ordinary = await aTeam();
  await ordinary.open({ changes: OLD }).run();
  expect(JSON.stringify(ordinary.model.calls)).not.toContain('is a revert');
});

it('stops a release that carries the restored fault', async () => {
  const { pull, revert, release, github } = await aChangeToUndo();
  const sha = pull.merge();
  github.repository.git('branch', '--force', 'production', 'main');
  (await revert(sha, OLD).run()).merge();
  const shipping = await release().run();
  expect([shipping.state(), shipping.findings()]).toEqual(['failure', ['open']]);
});

it('gates a return to a draft that a merge by rebase left in the history', async () => {
  const { open, revert } = await aTeam();
  const pull = open({ changes: OLD });
  pull.push(a('mended();'));
  const undoing = await revert(pull.merge('rebase'), OLD).run();
  expect([undoing.state(), undoing.result.revertOf]).toEqual(['failure', undefined]);
});

it('passes a return to where a merge by rebase ended', async () => {
  const { open, revert } = await aTeam();
  const pull = open({ changes: a('draft();') });
  pull.push(OLD);
  pull.merge('rebase');
  const sha = open({ changes: a('newer();') }).merge('rebase');
  expect((await revert(sha, OLD).run()).state()).toBe('success');
});

it('stops a release whose restored fault was missed when it was first read', async () => {
  const { open, revert, release, model, honestly } = await aTeam();
  model.respondWith(reply.defaultReply);
  (await open({ changes: OLD }).run()).merge();
  model.respondWith(honestly);
  const sha = (await open({ changes: a('mended();') }).run()).merge();
  (await revert(sha, OLD).run()).merge();
  const shipping = await release().run();
  expect([shipping.state(), shipping.findings()]).toEqual(['failure', ['open']]);
});
