import { expect, it } from '@jest/globals';
import { runAction } from '../../dev/run-action.js';
import { aTeam, GOOD_ARGUMENT, source } from '../gate/team/team.js';

function onTheBundle({ github, model }, number, said) {
  return runAction({
    github,
    inputs: { 'anthropic-api-key': model.apiKey, 'anthropic-base-url': model.url },
    ...(said
      ? { eventName: 'issue_comment', payload: github.commentEvent(said.comment) }
      : { eventName: 'pull_request_target', payload: github.pullRequestEvent(number) }),
  });
}

const OLD = { 'src/a.js': source('a'), 'src/b.js': source('b', 'defect(3);') };
const NEW = { 'src/a.js': source('a', 'defect(1);'), 'src/b.js': source('b', 'defect(2);') };

it("plays a team's week: disputes, a waiver, the backport, the release and a revert", async () => {
  const { open, backport, release, revert, model, read } = await aTeam({
    files: OLD,
    gate: onTheBundle,
  });
  const feature = await open({ changes: NEW }).run();
  expect([feature.state(), feature.findings()]).toEqual(['failure', ['open', 'open']]);

  await feature.say('author', `/quorum dispute Q1 ${GOOD_ARGUMENT}`);
  await feature.say('author', '/quorum dispute Q2 It has always been so.');
  expect([feature.state(), feature.findings()]).toEqual(['failure', ['open', 'dismissed']]);

  await feature.say('maintainer', '/quorum waive Q2 It is rare.');
  expect([feature.state(), model.calls]).toEqual(['success', []]);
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
