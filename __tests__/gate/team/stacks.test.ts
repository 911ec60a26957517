import { expect, it } from '@jest/globals';
import * as reply from '../../../dev/model/replies.js';
import { stampsIn } from '../../../src/gate/status/stamps.js';
import { CONTEXT } from '../../../src/gate/status/status.js';
import { duePulls } from '../../../src/gate/sweep/rules.js';
import { readOpenPulls } from '../../../src/github/pulls/open-pulls.js';
import { clientOf, failing } from '../../github/connect.js';
import { aTeam, source } from './team.js';

const STRICTER = 'rules: [{ base: stable, request-changes-at: medium }]';
const layer = (name, line = 'log(order);') => ({ [`src/${name}.js`]: source(name, line) });

/** Three layers that have passed for `main`, and one on the lowest's branch that is no layer. */
async function aStack(policy) {
  const team = await aTeam({ files: { '.github/quorum.yml': policy } });
  const { github } = team;
  const client = clientOf(github);
  const layers = [
    team.open({ head: 'one', changes: layer('one') }),
    team.open({ head: 'two', base: 'one', changes: layer('two') }),
    team.open({ head: 'three', base: 'two', changes: layer('three', "defect(1, 'medium');") }),
  ];
  const beside = team.open({ base: 'one', changes: layer('beside') });
  const records = new Map();
  for (const { number } of layers) {
    const { data } = await client.send({}, ({ rest }) =>
      rest.pulls.get({ ...client.repository, pull_number: number }),
    );
    records.set(String(number), { ...data, stack: { base: { ref: 'main' } } });
  }
  github.intercept(({ path }) => {
    const body = records.get(/pulls\/(\d+)$/.exec(path)?.[1]);
    return body && { status: 200, body };
  });
  const all = [...layers, beside];
  for (const pull of all) await pull.run();
  return {
    ...team,
    layers,
    states: () => all.map((pull) => pull.state()),
    due: async () => duePulls(await readOpenPulls(client, CONTEXT), 'gating', Date.now()),
    move(ref) {
      github.editPullRequest(1, { base: ref });
      records.get('1').base.ref = ref;
      for (const { stack } of records.values()) stack.base.ref = ref;
    },
  };
}

it('takes back the passes above a layer that was moved, and a sweep wakes them', async () => {
  const { layers, states, move, due } = await aStack(STRICTER);
  const [lowest, middle, top] = layers;
  const sealOf = (pull) => stampsIn([{ url: pull.status().target_url, creator: '' }], '')[0].seal;
  const seal = sealOf(top);
  await lowest.run();
  expect(states()).toEqual(['success', 'success', 'success', 'success']);

  move('stable');
  await lowest.run();
  expect(states()).toEqual(['success', 'pending', 'pending', 'success']);
  expect(top.status().description).toMatch(/stack.*\/quorum review$/);
  expect(sealOf(top)).toEqual(seal);
  expect((await due()).map(({ number }) => number).sort()).toEqual([middle.number, top.number]);

  await middle.say('author', '/quorum review');
  await top.run();
  await lowest.run();
  expect([states(), await due()]).toEqual([['success', 'success', 'failure', 'success'], []]);
});

it('leaves them when no rule names a base', async () => {
  const { layers, states, move } = await aStack('');
  move('stable');
  await layers[0].run();
  expect(states()).toEqual(['success', 'success', 'success', 'success']);
});

it('does not pass the moved layer until they are taken back', async () => {
  const { layers, states, move, github } = await aStack(STRICTER);
  move('stable');
  const head = github.pullRequest(2).heads.at(-1);
  failing(github, new RegExp(`statuses/${head}$`), { status: 503 });
  await layers[0].run();
  expect(states()[0]).toBe('error');
});

it.each([
  [STRICTER, 'pending'],
  ['', 'success'],
])('under %j, a layer whose stack moves during its review is %s', async (policy, state) => {
  const { layers, move, model } = await aStack(policy);
  model.respondWith((call) => {
    move('stable');
    return reply.defaultReply(call);
  });
  expect((await layers[2].say('maintainer', '/quorum review full')).state()).toBe(state);
});
