import { once } from 'node:events';
import { expect, it } from '@jest/globals';
import { SUPERSEDED, supersession, whileCurrent } from '../../src/gate/load/supersession.js';
import { readPullRequest } from '../../src/github/pulls/pull-requests.js';
import { aSite, clientOf } from '../github/connect.js';

const pull = { headSha: 'a', baseBranch: 'main', open: true, title: 'Add it', description: '' };

it.each([
  [{}, null],
  [{ headSha: 'b', title: 'Other' }, 'pushed'],
  [{ baseBranch: 'next' }, 'retargeted'],
  [{ title: 'WIP: Add it' }, null],
  [{ description: '<!-- branch-stack -->\n- #2\n<!-- branch-stack -->' }, null],
  [{ open: false }, 'closed'],
  [{ description: 'Closes #1' }, 'edited'],
])('takes %j for %s', (change, how) => {
  expect(supersession(pull, { ...pull, ...change })).toBe(how);
});

it('stops a review as soon as it sees a newer commit', async () => {
  const site = await aSite();
  site.push('work', { 'a.js': 'a();\n' });
  const github = clientOf(site);
  const reviewed = await readPullRequest(
    github,
    site.openPullRequest({ title: 'Add it', head: 'work' }),
  );
  site.push('work', { 'a.js': 'b();\n' });
  const work = (signal) => once(signal, 'abort').then(() => signal.reason.message);
  expect(await whileCurrent(github, reviewed, work, 20)).toBe(SUPERSEDED.pushed);
});
