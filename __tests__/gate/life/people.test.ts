import { expect, it } from '@jest/globals';
import { requestersOf } from '../../../src/gate/commands/authors.js';
import { parseCommands } from '../../../src/gate/commands/parse.js';
import { routeOf } from '../../../src/gate/events/route.js';
import { defect } from './honest-reviewer.js';
import { aLife } from './life.js';

const AGENT = 'agent[bot]';
const MALFORMED = { kind: 'malformed' };

it.each([
  [{ assignees: [AGENT, 'ann'] }, ['ann']],
  [{ assignees: ['ann'] }, []],
  [{ description: '**Requested by:** @ann' }, ['ann']],
  [{ description: 'Opened on behalf of [@ann](https://example.com).' }, ['ann']],
  [{ description: 'Fixes a crash, reported by @ann.' }, []],
  [{ description: 'Requested by @ann', byBot: false }, []],
])('takes %j to be opened for %j', (pull, expected) => {
  const blank = { author: AGENT, byBot: true, assignees: [], description: '' };
  expect(requestersOf({ ...blank, ...pull })).toEqual(expected);
});

it("hears an agent's dispute, and takes no waiver from it or from whoever asked it", async () => {
  const life = await aLife({
    changes: { 'src/a.js': defect(1) },
    pull: { author: AGENT, assignees: [AGENT, 'maintainer'] },
  });
  await life.run();
  await life.say('another[bot]', '/quorum dispute Q1 It is bounded.');
  expect(life.roles()).toEqual([]);
  await life.say(AGENT, '/quorum waive Q1 Fine.\n/quorum dispute Q1 It is bounded.');
  expect([life.state(), life.roles()]).toEqual(['failure', ['verifier']]);

  life.edit({ assignees: [] });
  await life.say('maintainer', '/quorum waive Q1 Fine.');
  expect(life.state()).toBe('failure');
  expect(life.lastComment()).toContain('opened for you');
  await life.say('author', '/quorum waive Q1 Fine.');
  expect(life.state()).toBe('success');
});

it.each([
  [AGENT, 'dispute Q1 It is bounded.', 'pull-request'],
  [AGENT, 'review', 'nothing'],
  ['another[bot]', 'dispute Q1 It is bounded.', 'nothing'],
])('routes a comment by %s that says "%s" to %s', async (login, text, to) => {
  const { github, number } = await aLife({ pull: { author: AGENT } });
  const payload = github.commentEvent(github.comment(number, login, `/quorum ${text}`));
  expect(routeOf({ name: 'issue_comment', actor: login, payload, pullRequest: null }).to).toBe(to);
});

it.each([
  ['20', { usd: 20 }],
  ['$19.50 for the generated client', { usd: 19.5 }],
  ['', MALFORMED],
  ['0', MALFORMED],
  ['-5', MALFORMED],
  ['1000', MALFORMED],
  ['1e3', MALFORMED],
  ['1,000', MALFORMED],
  ['lots', MALFORMED],
])('reads the budget "%s"', (text, expected) => {
  expect(parseCommands(`/quorum budget ${text}`)).toMatchObject([expected]);
});

it('lets a maintainer raise both caps for one pull request', async () => {
  const policy = 'max-cost-usd: 0.001\nmax-pull-request-cost-usd: 0.001\n';
  const life = await aLife({ files: { '.github/quorum.yml': policy } });
  await life.run();
  expect(life.summary()).toContain('/quorum budget <usd>');

  await life.say('author', '/quorum budget 5');
  expect([life.state(), life.roles()]).toEqual(['error', []]);
  expect(life.lastComment()).toContain('needs maintain access');
  await life.say('maintainer', '/quorum budget 5');
  expect(life.state()).toBe('success');
  expect(life.summary()).toContain('Raised the budget');
});
