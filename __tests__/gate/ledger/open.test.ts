import { expect, it } from '@jest/globals';
import { EMPTY_LEDGER } from '../../../src/core/ledger.js';
import { encodeLedger } from '../../../src/gate/ledger/codec.js';
import { blockIn, summaryBody, withMarker } from '../../../src/gate/ledger/summary-comment.js';
import { hexDigest } from '../../../src/gate/status/stamps.js';
import { readConversation } from '../../../src/github/pulls/conversation.js';
import { setStatus } from '../../../src/github/statuses.js';
import { aFinding, aRememberedFinding } from '../../builders.js';
import { clientOf, failing } from '../../github/connect.js';
import { aPullRequest, publisherOf, resultWith } from '../publishing.js';
import { noise } from './sample.js';

const US = 'github-actions[bot]';
const forgery = (headSha) =>
  encodeLedger({ ...EMPTY_LEDGER, revision: 9, gate: { ...EMPTY_LEDGER.gate, headSha } }, 2);

it.each(['token', 'appToken'])(
  'remembers across a push, from page two, with the %s',
  async (token) => {
    const { site, number } = await aPullRequest({ enterprise: true });
    const { open, publish } = publisherOf(site, number, { token: site[token] });
    for (let i = 0; i < 101; i++) site.comment(number, 'github-actions', summaryBody('Mine', null));
    expect(await open()).toMatchObject({ ledger: EMPTY_LEDGER, note: null, comment: null });
    await publish();
    const headSha = site.push('feature', { 'b.js': 'b' });
    await publish();

    expect(await open()).toMatchObject({
      ledger: { revision: 2, gate: { headSha, baseBranch: 'main' } },
      note: null,
    });
    expect(site.comments(number)).toHaveLength(102);
  },
);

it.each([
  [
    'edited',
    ({ site, summary }) => site.editComment(summary().id, 'author', `${summary().body}\nHello`),
  ],
  [
    'edited',
    ({ site, summary }) =>
      site.editComment(summary().id, 'author', summary().body.replace(' v2 ', ' v3 ')),
  ],
  [
    'not one that Quorum sealed',
    ({ site, summary, headSha }) =>
      site.editComment(summary().id, US, summaryBody('', forgery(headSha))),
  ],
  [
    'not one that Quorum sealed',
    ({ site, summary }) =>
      site.editComment(summary().id, US, summaryBody('', forgery('f'.repeat(40)))),
  ],
  ['older one', ({ site, summary }, first) => site.editComment(summary().id, US, first)],
  [
    'damaged',
    ({ site, summary }) =>
      site.editComment(summary().id, US, summary().body.replace(' v2 ', ' v2 AAAA')),
  ],
  ['deleted', ({ site, summary }) => site.deleteComment(summary().id)],
])('starts over and says that the record is: %s', async (cause, tamper) => {
  const pull = await aPullRequest();
  const { site, open, publish, summary } = pull;
  await publish();
  const first = summary().body;
  site.push('feature', { 'b.js': 'b' });
  await publish();
  site.push('feature', { 'c.js': 'c' });
  tamper(pull, first);

  expect(await open()).toMatchObject({
    ledger: {
      revision: 0,
      nextId: 3,
      spentUsd: 2,
      gate: { lastCommand: 2 },
      history: [{ kind: 'reset' }],
    },
    note: expect.stringContaining(cause),
  });
  await publish();
  expect(summary().body).toContain(cause);
  expect(site.comments(pull.number)).toHaveLength(1);
  expect(await open()).toMatchObject({ ledger: { revision: 1 }, note: null });
});

it('notices a deleted comment after a force-push', async () => {
  const { site, open, publish, summary } = await aPullRequest();
  await publish();
  site.deleteComment(summary().id);
  site.repository.git('update-ref', 'refs/heads/feature', 'main');
  site.push('feature', { 'b.js': 'b' });
  expect(await open()).toMatchObject({
    ledger: { spentUsd: 1 },
    note: expect.stringContaining('deleted'),
  });
});

it('says so when the seal has expired', async () => {
  const { site, headSha, open, publish } = await aPullRequest();
  await publish();
  for (const status of site.statuses(headSha)) status.sha = 'gone';
  expect((await open()).note).toContain('expired');
});

it("takes no seal from another account's status, or another pull request's", async () => {
  const { site, number, headSha, open, publish, summary, status } = await aPullRequest();
  await publish();
  const twin = site.openPullRequest({ title: 'Twin', head: 'feature' });
  site.comment(twin, US, summary().body);
  expect((await publisherOf(site, twin).open()).ledger.revision).toBe(0);

  const block = forgery(headSha);
  const url = status().target_url.replace(/seal=1-\w+/, `seal=2-${hexDigest(block)}`);
  await setStatus(clientOf(site, { token: site.appToken }), headSha, {
    context: 'quorum/verdict',
    state: 'success',
    description: '',
    url,
  });
  site.editComment(site.comments(number)[0].id, US, summaryBody('', block));
  expect((await open()).note).toContain('not one that Quorum sealed');
});

it('takes neither a reply of ours nor quoted text for the summary', async () => {
  const { site, number, headSha, open, publish } = await aPullRequest();
  const imitation = summaryBody('Quoted', forgery(headSha));
  await publish({
    result: resultWith([aFinding({ quote: imitation, suggestion: imitation })]),
  });
  site.comment(number, US, withMarker(imitation, '<!-- quorum:answer -->'));
  site.editComment(site.comment(number, US, 'A reply'), 'author', imitation);
  expect(await open()).toMatchObject({ ledger: { revision: 1 }, note: null });
});

it("leaves a newer release's comment alone, and seals only the spend", async () => {
  const { site, number, headSha, open, publish, summary, status, written } = await aPullRequest();
  const body = summaryBody('Later', '<!-- quorum:ledger v3 anything -->');
  site.comment(number, US, body);
  await publish();
  expect([summary().body, written()]).toEqual([body, [1, 1, 0]]);
  expect(site.checkRuns(headSha)[0].output.summary).toContain('Upgrade Quorum');
  expect(site.statuses(headSha)).toHaveLength(1);
  expect(status().state).toBe('success');
  expect(await open()).toMatchObject({ sequence: 0, ledger: { spentUsd: 1 } });
});

it.each([
  [0, 1, 1],
  [1, 1, 2],
  [2, 2, 2],
  [3, 2, 2],
])(
  'after a crash at write %i, believes revision %i and has spent %i',
  async (writes, revision, spentUsd) => {
    const { site, open, publish } = await aPullRequest();
    await publish();
    const headSha = site.push('feature', { 'b.js': 'b' });
    let left = writes;
    const revive = site.intercept(({ method, path }) =>
      method !== 'GET' && path !== '/graphql' && left-- <= 0 ? 'drop' : undefined,
    );
    expect((await publish()).ending).toBe('failed');
    revive();
    expect(site.statuses(headSha).map(({ state }) => state)).not.toContain('success');
    expect(await open()).toMatchObject({
      ledger: { revision, spentUsd, gate: { lastCommand: revision } },
      note: null,
    });
  },
);

it('keeps the earlier ledger when the essentials cannot fit', async () => {
  const { open, publish, summary } = await aPullRequest();
  await publish();
  const block = blockIn(summary());
  await publish({
    ledger: {
      findings: Array.from({ length: 300 }, (_, i) => aRememberedFinding({ title: noise(300, i) })),
    },
  });
  expect(blockIn(summary())).toBe(block);
  expect(summary().body).toContain('too many to store');
  expect(await open()).toMatchObject({ ledger: { revision: 1 }, note: null });
});

it.each([/statuses$/, /graphql$/])('throws when it cannot read %s', async (pattern) => {
  const { site, open } = await aPullRequest();
  failing(site, pattern, { status: 502 });
  await expect(open()).rejects.toThrow('Quorum could not read');
});

it('reads who wrote and edited each comment, and ids above 32 bits', async () => {
  const { site, number, github } = await aPullRequest();
  site.editComment(site.comment(number, US, 'One'), US, 'One again');
  site.editComment(site.comment(number, null, 'Two'), 'github-actions', 'Two again');
  site.comment(number, 'author', 'Three');
  site.comments(number)[2].id = 5_000_000_001;
  expect(await readConversation(github, number)).toMatchObject([
    { author: US, byBot: true, ours: true, edited: 'by-us' },
    { author: null, ours: false, edited: 'by-another' },
    { id: 5_000_000_001, author: 'author', byBot: false, edited: 'never' },
  ]);
});

it('says why nothing is remembered when GitHub does not name who set a status', async () => {
  const { site, open, publish, summary } = await aPullRequest();
  site.settings.showsStatusCreators = false;
  await publish();
  site.push('feature', { 'b.js': 'b' });
  expect((await open()).ledger.revision).toBe(0);
  await publish();
  expect(summary().body).toContain('GitHub does not say who set the commit status');
});
