import { describe, expect, it } from '@jest/globals';
import { httpError, toolCall } from '../../../dev/model/replies.js';
import { someLines } from '../../builders.js';
import { defect, linesShown, sound } from './honest-reviewer.js';
import { aLife } from './life.js';

const MODEL = 'claude-sonnet-5-6';
const FAULTY = { 'src/a.js': defect(1) };
const statuses = ({ result }) => result.findings.map(({ id, status }) => `${id} ${status}`);

/** Has `meanwhile` happen once, while `code` is reading. */
function duringReview(life, meanwhile) {
  life.model.respondWith(async (call) => {
    const answer = life.honestly(call);
    if (call.role !== 'code') return answer;
    life.model.respondWith(life.honestly);
    await meanwhile();
    return answer;
  });
}

describe('a later push', () => {
  it('has its defect found after an approval', async () => {
    const life = await aLife();
    await life.run();
    expect(life.state()).toBe('success');

    life.push({ 'src/b.js': defect(1) });
    expect([statuses(await life.run()), life.state()]).toEqual([['Q1 open'], 'failure']);
    expect(life.threads()).toMatchObject([{ path: 'src/b.js' }]);
  });

  it('that fixes twelve findings is not blocked by a nitpick on untouched code', async () => {
    const twelve = (write) =>
      Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`src/m${n}.js`, write(n)]));
    const life = await aLife({
      files: { '.github/quorum.yml': 'request-changes-at: medium\n' },
      changes: { ...twelve(defect), 'src/untouched.js': sound(99) },
    });
    expect(statuses(await life.run())).toHaveLength(12);

    const nitpick = { path: 'src/untouched.js', quote: 'sound(99)', severity: 'medium' };
    life.model.respondWith((call) => life.honestly(call, [nitpick]));
    life.push(twelve(sound));
    const { result } = await life.run();

    expect([life.state(), result.progress.fixed.length]).toEqual(['success', 12]);
    expect(result.findings.filter(({ status }) => status === 'open')).toMatchObject([
      { path: nitpick.path, gating: false },
    ]);
    expect(life.threads().map(({ path }) => path)).not.toContain(nitpick.path);
  });

  it('marks a thread fixed only once the re-review has finished', async () => {
    const life = await aLife({ changes: FAULTY });
    await life.run();
    const posted = structuredClone(life.threads());

    life.push({ 'src/a.js': sound(2) });
    life.model.respondWith(() => httpError(400));
    expect([statuses(await life.run()), life.state()]).toEqual([['Q1 open'], 'error']);
    expect(life.threads()).toEqual(posted);

    life.model.respondWith(life.honestly);
    expect([statuses(await life.run()), life.state()]).toEqual([['Q1 fixed'], 'success']);
    expect(life.threads()).toMatchObject([{ body: expect.stringMatching(/fixed/i) }]);
  });

  it('keeps its report when the slow run before it ends', async () => {
    const life = await aLife();
    const oldHead = life.head;
    let newer;
    duringReview(life, async () => {
      life.push(FAULTY);
      await life.run();
      newer = life.summary();
    });
    await life.run();

    expect([life.state(oldHead), life.state()]).toEqual(['error', 'failure']);
    expect(life.summaries()).toMatchObject([{ body: newer }]);
  });
});

it('stops as incomplete at the cost cap, and a re-run resumes', async () => {
  // At these prices every call costs about the same, cached or not.
  const prices = '{ input: 50, cache-write: 50, cache-read: 50, output: 1 }';
  const setting = {
    files: { '.github/quorum.yml': `model: ${MODEL}\nprices:\n  ${MODEL}: ${prices}\n` },
    changes: { 'src/a.js': someLines(200) },
  };
  const uncapped = await (await aLife(setting)).run();
  const life = await aLife(setting);
  const readAgain = toolCall('read_file', { path: 'src/a.js' });
  life.model.respondWith(({ role }) => (role === 'code' ? readAgain : undefined));
  const capped = await life.run({
    overrides: { maxCostUsd: uncapped.result.usage.costUsd * 2 },
  });
  const finished = capped.result.reviewers.filter(({ status }) => status === 'finished');
  expect([life.state(), finished.length > 0]).toEqual(['error', true]);
  expect(life.summary()).toContain('max-cost-usd');

  life.model.respondWith(life.honestly);
  await life.run();
  expect(life.state()).toBe('success');
  expect(life.roles().sort()).toEqual(capped.result.missingReviewers.toSorted());
});

it('judges the new description when it is edited during a review', async () => {
  const life = await aLife();
  const body = 'Every value must be rounded to whole cents before it is exported.';
  duringReview(life, () => life.edit({ body }));
  await life.run();

  expect(life.model.calls.at(-1).text).toContain(body);
  expect(
    life
      .verdicts()
      .map(({ state }) => state)
      .join(' '),
  ).toMatch(/^(pending )+success$/);
});

it('takes a reopened pull request up where it was left', async () => {
  const life = await aLife({ changes: FAULTY });
  await life.run();
  life.edit({ state: 'closed' });
  expect((await life.run()).ending).toBe('ignored');

  life.edit({ state: 'open' });
  expect([statuses(await life.run()), life.state()]).toEqual([['Q1 open'], 'failure']);
  expect([life.roles(), life.summaries().length, life.threads().length]).toEqual([[], 1, 1]);
});

it.each([
  ['deleted', ({ github }, { id }) => github.deleteComment(id)],
  ['edited', ({ github }, { id, body }) => github.editComment(id, 'author', `Looks good. ${body}`)],
])('reviews in full, and says so, when the summary was %s', async (_, tamper) => {
  const life = await aLife({ changes: { ...FAULTY, 'src/b.js': sound(2) } });
  await life.run();
  tamper(life, life.summaries()[0]);
  const { result } = await life.run();

  expect(linesShown(life.model.calls.find(({ role }) => role === 'code'))).toHaveLength(2);
  expect(result.history).toContainEqual(expect.objectContaining({ kind: 'reset' }));
  expect(life.summary()).toMatch(/full review|in full/i);
  expect([life.state(), life.summaries().length, life.threads().length]).toEqual(['failure', 1, 1]);
});

it.each([
  ['at GitHub Enterprise Server addresses', { enterprise: true }, 'github-actions[bot]'],
  ["with an App's token", { asApp: true }, 'review-app[bot]'],
])('finds, remembers and clears a defect %s', async (_, site, login) => {
  const life = await aLife({ changes: FAULTY, ...site });
  expect([(await life.run()).problems, life.state()]).toEqual([[], 'failure']);

  life.push({ 'src/a.js': sound(2) });
  const fixed = await life.run();
  expect([fixed.problems, statuses(fixed), life.state()]).toEqual([[], ['Q1 fixed'], 'success']);
  expect(life.summaries()).toMatchObject([{ user: { login } }]);
});
