import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { review } from '../../../dev/model/replies.js';
import { CRITERION, someTrackers } from '../../intake/trackers.js';
import { aLife } from './life.js';

const POLICY = 'tickets:\n  jira: [PAY]\n  linear: [ENG]\nforks: always\n';

/** The judge finds the criterion unmet whenever it is shown it. */
async function aTicketsLife({ pull = {}, policy = POLICY, isPrivate = true } = {}) {
  const trackers = await someTrackers();
  const life = await aLife({
    files: { '.github/quorum.yml': policy },
    pull: { title: 'PAY-412 Export the values', ...pull },
  });
  const { github } = life;
  github.addRepository(`${github.owner}/${github.repo}`, isPrivate ? 'private' : 'public');
  life.model.respondWith((call) =>
    call.roleBlock.includes('## Requirements mandate') && call.shared.includes(CRITERION)
      ? review({ requirements: [{ text: CRITERION, status: 'missing', evidence: 'No mail.' }] })
      : life.honestly(call),
  );
  const run = async (options = {}) =>
    (await life.run({ trackers: trackers.access(), ...options })).result;
  const file = (content, isPublic = false) => {
    const path = join(github.tempDir, 'story.md');
    if (content !== null) writeFileSync(path, content);
    return { requirementsFile: { path, isPublic } };
  };
  return { ...trackers, life, run, file };
}

it('holds a change to its tickets and its linked issue, until the ticket drops the criterion', async () => {
  const { life, jira, run } = await aTicketsLife({ policy: `${POLICY}requirements: linked-issue` });
  const issue = life.github.openIssue({ title: 'Exports', body: 'Export the values.' });
  life.edit({ body: `Closes #${issue}\nCloses ENG-7` });
  const result = await run();
  expect(result.brief.map(({ label }) => label)).toEqual([`#${issue}`, 'PAY-412', 'ENG-7']);
  expect(result.verdict).toBe('CHANGES_REQUESTED');
  expect(life.summary()).toContain(CRITERION);

  jira.tickets['PAY-412'].criteria = null;
  expect((await run()).verdict).toBe('APPROVED');
});

it('is incomplete for an outage, which the next run clears', async () => {
  const { life, linear, run } = await aTicketsLife({ pull: { title: 'ENG-7 Export the values' } });
  linear.fail({ status: 503 });
  expect(await run()).toMatchObject({ complete: false, reasons: [{ cause: 'outage' }] });
  expect(life.roles()).toEqual([]);
  linear.recover();
  expect((await run()).verdict).toBe('APPROVED');
});

it.each([
  ['it is hidden', ({ jira }) => (jira.tickets['PAY-412'].restricted = true)],
  ['the author loses access', ({ life }) => life.github.setRole('author', 'read')],
])('keeps a finding open, and names the ticket, when %s', async (_, lose) => {
  const story = await aTicketsLife();
  await story.run();
  lose(story);
  // The judge is talked into it by the description, which is now all that it sees.
  const quote = 'Each module must export its value';
  story.life.model.respondWith(() =>
    review({
      requirements: [{ text: quote, status: 'met', evidence: 'Done.' }],
      rechecks: [{ id: 'Q1', fixed: true, reason: 'Not asked for.', path: '', quote }],
    }),
  );
  const { verdict, notes } = await story.run();
  expect(verdict).toBe('CHANGES_REQUESTED');
  expect(notes).toContainEqual(expect.stringContaining('PAY-412 was not checked'));
});

it.each([
  ['a public repository', { isPrivate: false }],
  ["an outsider's fork", { pull: { author: 'stranger', fork: true } }],
  ["an outsider's pull request from a branch here", { pull: { author: 'stranger' } }],
  ["a bot's description", { pull: { author: 'bump[bot]', title: 'Bump', body: 'Fixes PAY-412' } }],
])('asks no tracker for %s, even when a maintainer starts the review', async (_, options) => {
  const { life, jira, run, access } = await aTicketsLife(options);
  const { notes } = await run();
  await life.say('maintainer', `/quorum review ${life.head}`, { trackers: access() });
  expect(notes).toContainEqual(expect.stringContaining('PAY-412 was not checked'));
  expect(jira.requests).toEqual([]);
});

it("reads the ticket in a bot's title", async () => {
  const { run } = await aTicketsLife({ pull: { author: 'agent[bot]' } });
  expect((await run()).verdict).toBe('CHANGES_REQUESTED');
});

it.each([
  ['the policy lists no project', { policy: 'forks: always' }],
  ['no ticket is named', { pull: { title: 'Export the values' } }],
])('makes no new request when %s', async (_, options) => {
  const { life, jira, linear, run } = await aTicketsLife(options);
  expect((await run()).verdict).toBe('APPROVED');
  expect([...jira.requests, ...linear.requests]).toEqual([]);
  expect(JSON.stringify(life.github.requests)).not.toContain('/permission');
});

describe('a requirements file', () => {
  const policy = 'forks: always';

  it('is judged beside the issue that the change closes', async () => {
    const { life, run, file } = await aTicketsLife({ policy });
    const issue = life.github.openIssue({ title: 'Exports', body: 'Export the values.' });
    life.edit({ body: `Closes #${issue}` });
    const { verdict, brief } = await run(file(CRITERION));
    expect(brief.map(({ label }) => label)).toEqual(['story.md', `#${issue}`]);
    expect(verdict).toBe('CHANGES_REQUESTED');
  });

  it.each([null, ' \n'])('that holds %j leaves the review incomplete', async (content) => {
    const { run, file } = await aTicketsLife({ policy });
    expect(await run(file(content))).toMatchObject({
      complete: false,
      reasons: [{ cause: 'setup' }],
    });
  });

  it.each([
    ['in public', { isPrivate: false }, 'requirements-file-public'],
    ['for an outsider', { pull: { author: 'stranger', fork: true } }, 'story.md was not checked'],
  ])('is used %s only when it is said to be public', async (_, options, told) => {
    const { life, run, file } = await aTicketsLife({ policy, ...options });
    const result = await run(file(CRITERION));
    expect(JSON.stringify(result)).toContain(told);
    expect(JSON.stringify([result, life.github.requests, life.model.calls])).not.toContain(
      CRITERION,
    );
    expect((await run(file(CRITERION, true))).verdict).toBe('CHANGES_REQUESTED');
  });
});
