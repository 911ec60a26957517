import { expect, it } from '@jest/globals';
import { applyEscalation } from '../../src/gate/publish/publish.js';
import { aSite, clientOf } from '../github/connect.js';
import { aPullRequest as aPublishedPullRequest, resultWith } from './publishing.js';

async function aPullRequest() {
  const site = await aSite({ files: { 'a.js': 'a\n' } });
  site.push('feature', { 'a.js': 'b\n' });
  const number = site.openPullRequest({ title: 'Change a', head: 'feature' });
  const escalate = (label, people) =>
    applyEscalation(clientOf(site), { number, author: 'author' }, { label, people });
  return { site, escalate, pull: () => site.pullRequest(number) };
}

it('adds the label and asks the people and teams, but not the author, however often it runs', async () => {
  const { site, escalate, pull } = await aPullRequest();
  const team = `${site.owner}/security`;
  for (let run = 0; run < 2; run++)
    await escalate('needs a person', ['Author', 'maintainer', team]);
  expect(pull()).toMatchObject({
    labels: ['needs a person'],
    requestedReviewers: ['maintainer', team],
  });
});

it('makes no request when the policy names nobody else', async () => {
  const { site, escalate } = await aPullRequest();
  await escalate(null, []);
  await escalate(null, ['author']);
  expect(site.requests).toEqual([]);
});

it('names whom GitHub refuses, and still asks the others', async () => {
  const { escalate, pull } = await aPullRequest();
  await expect(escalate(null, ['gone', 'admin'])).rejects.toThrow('request a review from gone');
  expect(pull().requestedReviewers).toEqual(['admin']);
});

it('explains once which permission a team takes, and does not ask again', async () => {
  const { site, number, publish, summary } = await aPublishedPullRequest();
  site.settings.showsTeams = false;
  const escalation = { label: null, people: [`${site.owner}/security`, 'maintainer'] };
  const run = () => publish({ result: resultWith([], { escalated: true }), escalation });
  expect((await run()).problems).toEqual([]);
  expect(summary().body).toContain('Members: read');
  expect(site.pullRequest(number).requestedReviewers).toEqual(['maintainer']);
  expect(await run()).toMatchObject({ problems: [], result: { notes: [] } });
});
