import { expect, it } from '@jest/globals';
import { runAction } from '../../dev/run-action.js';
import { aTeam, GOOD_ARGUMENT, source } from '../gate/team/team.js';

function eventOf(github, number, said) {
  if (!said) return { eventName: 'pull_request_target', payload: github.pullRequestEvent(number) };
  const payload = github.workflowRunEvent(number, 'pull_request_review_comment');
  return { eventName: 'workflow_run', payload };
}

const onTheBundle = ({ github, model }, number, said) =>
  runAction({
    github,
    inputs: { 'anthropic-api-key': model.apiKey, 'anthropic-base-url': model.url },
    ...eventOf(github, number, said),
  });

const OLD = { 'src/a.js': source('a'), 'src/b.js': source('b', 'defect(3);') };
const NEW = { 'src/a.js': source('a', 'defect(1);'), 'src/b.js': source('b', 'defect(2);') };

it("plays a team's week: disputes in threads, a waiver, the backport, the release and a revert", async () => {
  const { github, open, backport, release, revert, model, read } = await aTeam({
    files: OLD,
    gate: onTheBundle,
  });
  const feature = await open({ changes: NEW }).run();
  expect([feature.state(), feature.findings()]).toEqual(['failure', ['open', 'open']]);

  await feature.reply('src/a.js', 'author', GOOD_ARGUMENT);
  await feature.reply('src/b.js', 'author', 'It has always been so.');
  expect([feature.state(), feature.findings()]).toEqual(['failure', ['open', 'dismissed']]);

  await feature.reply('src/b.js', 'maintainer', '/quorum waive It is rare.');
  expect([feature.state(), model.calls]).toEqual(['success', []]);
  const answers = github
    .reviewComments(feature.number)
    .filter(({ in_reply_to_id, user }) => in_reply_to_id && user.type === 'Bot');
  expect(answers.map(({ body }) => body).join()).toMatch(/Q1 is withdrawn.*Q2 stands.*waive Q2/s);
  const sha = feature.merge();

  const port = await backport(sha, NEW).run();
  expect([port.state(), port.findings()]).toEqual(['success', ['dismissed', 'waived']]);
  expect(read()).toEqual(Object.keys(NEW));
  expect(port.summary().body).toContain('Waived by maintainer: It is rare.');

  const shipping = await release().run();
  expect([shipping.state(), model.calls]).toEqual(['success', []]);
  expect(shipping.findings()).toEqual(['dismissed', 'waived']);

  const undoing = await revert(sha, OLD).run();
  expect([undoing.state(), undoing.findings()]).toEqual(['success', ['open']]);
  expect(undoing.status().description).toContain(`a revert of ${sha.slice(0, 7)}`);
}, 180_000);
