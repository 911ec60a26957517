import { expect, test } from '@jest/globals';
import { serveParent } from '../../dev/github/parent.js';
import { aSite } from '../github/connect.js';
import { aDesk, total } from './in-process.js';

const PATH = '.github/quorum.yml';
const desk = aDesk();

async function aChild() {
  const site = await aSite({ enterprise: true });
  serveParent(site, 'acme/policy', {
    [PATH]: 'effort: high\nlocked: [effort]\nrules: [{ base: release/*, block-at: high }]',
  });
  desk.repository.commit({ [PATH]: 'extends: acme/policy\neffort: low\nmax-rounds: 3' });
  desk.repository.git('remote', 'add', 'origin', `${site.url}/example/project.git`);
  return { site, env: { GH_TOKEN: site.token, GITHUB_SERVER_URL: site.url } };
}

function edit(files) {
  desk.repository.git('checkout', '-b', 'topic');
  desk.repository.commit({ 'src/total.js': total('return 0;'), ...files }, 'Make every order free');
}

test('policy prints each value with its source', async () => {
  const { env } = await aChild();
  const { stdout, status } = await desk.quorum(['policy', '--base', 'release/2'], env);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^effort: "high" +# acme\/policy\S+; locked by acme\/policy/m);
  expect(stdout).toMatch(/^block-at: "high" +# rule 1 of acme\/policy\S+ \(base release\/2\)$/m);
  expect(stdout).toMatch(/^max-rounds: 3 +# .github\/quorum.yml$/m);
  expect(stdout).toMatch(/^forks: "on-request" +# default$/m);
  expect((await desk.json(['policy', '--json'], env)).values).toContainEqual({
    key: 'block-at',
    value: 'critical',
    sources: [],
    lockedBy: null,
  });
});

test('a local review goes by the rule for its base', async () => {
  const { env } = await aChild();
  desk.repository.git('update-ref', 'refs/remotes/origin/release/2', 'HEAD');
  edit({});
  const { notes } = await desk.json(['review', '--json', '--base', 'origin/release/2'], env);
  expect(notes[0]).toContain('(base release/2)');
});

test.each([
  [['review'], 2],
  [['review', '--document', 'src/total.js'], 2],
  [['plan'], 3],
  [['policy'], 3],
  [['doctor'], 1],
])('%j does not go on without the parent', async (args, expected) => {
  await aChild();
  edit({});
  const { status, stdout, stderr } = await desk.quorum(args);
  expect(status).toBe(expected);
  expect(stdout + stderr).toMatch(/acme\/policy\s+cannot\s+be\s+read\.\s+Set\s+GH_TOKEN/);
  expect(desk.model.calls).toEqual([]);
});

test('the token goes to no server that only a remote names', async () => {
  const { site } = await aChild();
  const { stderr } = await desk.quorum(['policy'], { GH_TOKEN: site.token });
  expect(stderr).toContain('GITHUB_SERVER_URL');
  expect(site.requests).toEqual([]);
});

test.each([
  ['effort: max', [], true],
  ['# A comment\neffort: low', [], false],
  ['effort: max', ['--policy', PATH], false],
])('plan, with the policy edited to %j and %j, warns: %s', async (text, flags, warns) => {
  desk.repository.commit({ [PATH]: 'effort: low' });
  edit({ [PATH]: text });
  const { stderr } = await desk.quorum(['plan', ...flags]);
  expect(stderr.includes(`Your ${PATH} differs in effort`)).toBe(warns);
});

test('doctor names each path that matches nothing, with its line', async () => {
  desk.repository.commit({
    [PATH]:
      'risk:\n  paths:\n    - src/**\n    - scr/**\nrules:\n  - base: main\n    exclude: [gone/, "!*.js"]',
  });
  const { stdout } = await desk.quorum(['doctor']);
  expect(stdout.match(/line \d+.*matches no file/g)).toEqual([
    'line 4, key "risk.paths[1]": "scr/**" matches no file',
    'line 7, key "rules[0].exclude[0]": "gone/" matches no file',
  ]);
});
