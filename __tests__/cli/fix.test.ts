import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { defaultReply, httpError, prose, stalled, toolCall } from '../../dev/model/replies.js';
import {
  ABUSE,
  aProject,
  aTest,
  checked,
  done,
  NAIVE,
  runTests,
  script,
  SOUND,
  TASK,
  together,
  write,
} from '../fix/project.js';
import { total } from './in-process.js';

const desk = aProject();
const git = (...args) => desk.repository.git(...args);
const changedIn = (commit) =>
  git('diff-tree', '-r', '--name-only', `${commit}^`, commit).split('\n');
const QUICK = TASK.replace('node --test', 'exit 0');
const naive = [write('src/total.js', NAIVE), done()];
const attack = [write(ABUSE, aTest('total(5, -1)', 5)), checked('A negative discount')];
const finding = {
  path: 'src/total.js',
  line: 2,
  quote: 'return Math.max(0, price - discount);',
  severity: 'high',
  title: 'A negative discount raises the price',
};

test("a fix is accepted in round two, after the adversary's test fails in round one", async () => {
  desk.model.respondWith(
    script({
      engineer: [naive, [write('src/total.js', SOUND), done()]],
      adversary: [attack, [checked()]],
    }),
  );
  const { status, stdout, stderr } = await desk.work();
  expect(status).toBe(0);
  expect(stderr).toMatch(/Round 1 of 2.*The tests fail.*Round 2 of 2.*The tests pass.*APPROVED/s);
  expect(stdout).toMatch(/Accepted in round 2.*git cherry-pick/s);
  expect(desk.callsTo('engineer', 1)[1].roleBlock).toMatch(
    /From adversary: A negative discount.*From tests.*6 == 5/s,
  );
  for (const role of ['test-engineer', 'adversary']) {
    expect(desk.callsTo(role, 1).map(({ shared }) => shared)).toEqual([
      expect.stringContaining('price - discount'),
      expect.stringContaining('Math.max(0, discount)'),
    ]);
  }
  const [branch] = /quorum\/fix-\w+/.exec(stdout);
  expect(changedIn(branch)).toEqual(['src/total.js', ABUSE]);
  expect(git('show', `${branch}:src/total.js`)).toBe(SOUND.trimEnd());
  expect(git('log', '--format=%s', `main..${branch}`)).toBe('Take the discount off');
  expect(git('worktree', 'list').split('\n')).toHaveLength(1);
  expect(readFileSync(join(desk.repository.dir, '.git/quorum/fix/audit.json'), 'utf8')).toMatch(
    /Round 1 of 2.*write_file.*Round 2 of 2.*accepted/s,
  );
});

test('at the limit it hands over the work, the objections and the contested test', async () => {
  const contested = [{ test: ABUSE, reason: 'A surcharge is a negative discount.' }];
  desk.model.respondWith(
    script({
      engineer: [naive, [write(ABUSE, ''), done(contested)]],
      adversary: [attack, [checked('A negative discount')]],
    }),
  );
  const { status, stdout } = await desk.work([], QUICK);
  expect(status).toBe(1);
  expect(stdout).toMatch(/The engineer says:\s+Take the discount off/);
  expect(stdout).toMatch(
    /after 2 rounds.*adversary: A negative discount.*contests.*A surcharge.*Nothing was committed/s,
  );
  expect(desk.callsTo('engineer', 2)[1].lastMessage).toContain('belongs to the adversary');
  expect(desk.callsTo('adversary', 1)[1].roleBlock).toContain('A surcharge');
  const [, kept] = /git -C '(.*)' diff/.exec(stdout);
  expect(git('-C', kept, 'diff', '--staged')).toMatch(/price - discount.*total\(5, -1\)/s);
  expect(git('-C', kept, 'rev-parse', 'HEAD')).toBe(git('rev-parse', 'main'));
});

test("a checker's test that the command never runs is not taken to have passed", async () => {
  const [astray, found] = ['lib/test_service_a.test.js', 'test/test_service_a.test.js'];
  const put = (path) => write(path, 'true\n');
  const moved = together(toolCall('delete_file', { path: astray }), put(found));
  desk.model.respondWith(
    script({
      'test-engineer': [
        [put(astray), checked()],
        [moved, checked()],
      ],
      adversary: [[put(ABUSE), checked()]],
    }),
  );
  const command = 'cat test/test_* | sh -e';
  const { rounds, commit, stderr } = await desk.work(
    ['--json'],
    TASK.replace('node --test', command),
  );
  expect(stderr.match(/Objection from .*/g)).toEqual([
    `Objection from tests: ${command} never runs ${astray}`,
  ]);
  expect(desk.callsTo('test-engineer', 1)[1].roleBlock).toContain(astray);
  expect(rounds).toBe(2);
  expect(changedIn(commit)).toEqual(['src/total.js', ABUSE, found]);
});

test("what an earlier run left behind cannot pass the tests, and the project's own tests stay", async () => {
  desk.repository.commit({ [ABUSE]: '// From an earlier fix.\n' });
  desk.model.respondWith(
    script({
      engineer: [[together(write('src/total.js', SOUND), runTests), done()]],
      adversary: [[toolCall('delete_file', { path: ABUSE }), checked()]],
    }),
  );
  const command = 'test -e built.log || { touch built.log; exit 1; }';
  expect(
    await desk.work(['--json', '--max-rounds', '1'], TASK.replace('node --test', command)),
  ).toMatchObject({ status: 1, unresolved: [{ title: `${command} fails` }] });
  expect(desk.callsTo('adversary', 2)[0].lastMessage).toContain('was there before');
});

test.each([
  ['objects', checked('Still wrong'), 1],
  ['fails', httpError(400), 2],
])("the panel's finding is handed over when a checker then %s", async (_, reply, status) => {
  desk.model.respondWith(
    script({ engineer: [naive], adversary: [[checked()], [reply]] }, (call) =>
      defaultReply(call, [finding]),
    ),
  );
  expect(await desk.work(['--json'], QUICK)).toMatchObject({
    status,
    unresolved: [
      { from: 'adversary' },
      { from: 'panel', title: `${finding.title} (not checked again)` },
    ],
  });
});

test.each([
  ['test-engineer', httpError(400)],
  ['adversary', prose('It all looks fine.')],
])('a failed %s is never counted as clean', async (role, reply) => {
  desk.model.respondWith(script({ [role]: [[reply]] }));
  expect(await desk.work(['--json'], QUICK)).toMatchObject({
    status: 2,
    commit: null,
    worktree: expect.any(String),
    unresolved: [{ from: role, title: expect.stringContaining('unchecked') }],
  });
});

test("the panel's objection goes to the engineer, and its BLOCKED stops the loop", async () => {
  const panel = (call) =>
    desk.callsTo('engineer', 1).length === 1 ? defaultReply(call, [finding]) : httpError(400);
  desk.model.respondWith(
    script({ engineer: [naive, [write('src/total.js', SOUND), done()]] }, panel),
  );
  const result = await desk.work(['--json', '--max-rounds', '5'], QUICK);
  expect(desk.callsTo('engineer', 1)[1].roleBlock).toContain(`From panel: ${finding.title}`);
  expect(result).toMatchObject({
    status: 2,
    rounds: 2,
    commit: null,
    reason: expect.stringContaining('BLOCKED'),
  });
  expect(result.unresolved.filter(({ title }) => title.includes(finding.title))).toHaveLength(1);
});

test('one budget covers every agent, and the work is kept when it runs out', async () => {
  const wordy = write('src/total.js', SOUND + '// and so on\n'.repeat(400));
  desk.model.respondWith(
    script({ engineer: [[wordy, done()]], adversary: [[checked('Still wrong')]] }),
  );
  const result = await desk.work(['--json', '--max-rounds', '99', '--max-cost-usd', '0.2'], QUICK);
  expect(result).toMatchObject({ status: 2, commit: null, worktree: expect.any(String) });
  for (const output of [result.stdout, result.stderr])
    expect(output).toMatch(/the 0\.\d\d USD that is left cannot cover another call/);
  const [, left] = /([\d.]+) USD that is left/.exec(result.stdout);
  expect(Number(left)).toBeCloseTo(0.2 - result.costUsd, 1);
  expect(result.costUsd).toBeLessThanOrEqual(0.2);
});

test('Ctrl-C keeps the work and what was unresolved', async () => {
  const interrupt = () => {
    process.emit('SIGINT');
    return stalled();
  };
  desk.model.respondWith(script({ engineer: [naive, [interrupt]], adversary: [attack] }));
  const result = await desk.work(['--json'], QUICK);
  expect(result).toMatchObject({
    status: 2,
    reason: expect.stringContaining('interrupted'),
    unresolved: [{ from: 'adversary' }, { from: 'tests' }],
  });
  expect(existsSync(join(result.worktree, ABUSE))).toBe(true);
});

test("from a review's findings, the planner sets the scope and uncommitted work is carried over", async () => {
  desk.repository.commit({
    '.github/quorum.yml':
      'requirements: optional\nfix:\n  test-command: node --test\n  security-tests: "*.abuse.js"\n',
  });
  desk.repository.write({ 'src/total.js': NAIVE, 'src/new.js': 'export {};\n' });
  desk.model.respondWith((call) => defaultReply(call, [finding]));
  expect(await desk.quorum(['review'])).toMatchObject({ status: 1 });

  // The review is of no commit, and still serves while the code that it quotes is there.
  const saved = ['--result', join(desk.repository.dir, '.git/quorum/review_result.json')];
  expect(
    (await desk.fix([...saved, '--yes'], { ANTHROPIC_API_KEY: '', ANTHROPIC_BASE_URL: '' })).stderr,
  ).toContain('ANTHROPIC_API_KEY');
  desk.repository.write({ 'src/total.js': total('return 0;') });
  expect(await desk.fix(['--yes'])).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('neither a commit in this clone'),
  });
  desk.repository.write({ 'src/total.js': `${NAIVE}// Edited since.\n` });

  const plan = toolCall('report_plan', { read: ['src/new.js'], scope: ['src/total.js'] });
  desk.model.respondWith(script({ planner: [[write('src/total.js', ''), plan]] }));
  const { status, stdout, stderr } = await desk.fix(['--yes']);
  expect(status).toBe(0);
  expect(stderr).toContain('not of your working tree as it stands');
  expect(
    desk
      .callsTo('planner', 1)[0]
      .body.tools.map(({ name }) => name)
      .join(),
  ).not.toMatch(/write|edit|delete|run/);
  expect(desk.callsTo('planner', 2)[0].lastMessage).toContain('not for your role');
  expect(desk.callsTo('engineer', 1)[0].shared).toContain(finding.title);
  expect(desk.callsTo('adversary', 1)[0].roleBlock).toContain('*.abuse.js');
  const [, commit] = /git diff-tree -p (\w+) \| git apply/.exec(stdout);
  expect(changedIn(commit)).toEqual(['src/total.js']);
  expect(changedIn(`${commit}^`)).toEqual(['src/new.js', 'src/total.js']);
});

test('a test that rewrites the project gains nothing', async () => {
  const meddler = `import { writeFileSync } from 'node:fs';
writeFileSync('src/total.js', ${JSON.stringify(total('return 5;'))});
writeFileSync('src/extra.js', '');`;
  desk.model.respondWith(
    script({ adversary: [[together(write(ABUSE, meddler), runTests), checked()]] }),
  );
  const { commit } = await desk.work(['--json'], TASK.replace('node --test', `node ${ABUSE}`));
  expect(changedIn(commit)).toEqual(['src/total.js', ABUSE]);
  expect(git('show', `${commit}:src/total.js`)).toBe(SOUND.trimEnd());
});

const review = (fields) => [
  '--result',
  desk.file(
    'result.json',
    JSON.stringify({
      schemaVersion: 1,
      verdict: 'CHANGES_REQUESTED',
      escalated: false,
      reasons: [],
      findings: [{ ...finding, id: 'Q1', status: 'open', explanation: '', clearsWhen: '' }],
      ...fields,
    }),
  ),
];
const task = (text) => ['--task', desk.file('task.yml', text)];

test.each([
  [
    'a vague task',
    () => [...task('Make it better'), '--yes'],
    /"read" must.*"scope" must.*"test" must.*goal: A discount/s,
  ],
  ['no --yes and no terminal', () => task(TASK), /no sandbox.*--yes/s],
  ['no review', () => ['--yes'], /Run quorum review first/],
  ['a BLOCKED review', () => [...review({ verdict: 'BLOCKED' }), '--yes'], /BLOCKED.*--proceed/],
  [
    'findings without a test command',
    () => [...review({ verdict: 'BLOCKED' }), '--proceed', 'Go on', '--yes'],
    /--test "npm test"/,
  ],
  [
    'a BLOCKED review without findings',
    () => [...review({ verdict: 'BLOCKED', findings: [] }), '--proceed', 'Go on', '--yes'],
    /is BLOCKED, but has no open finding.*--task/,
  ],
  [
    'a result of a commit that is not here',
    () => [
      ...review({ change: { headSha: 'abc1234'.padEnd(40, '0') } }),
      '--test',
      'true',
      '--yes',
    ],
    /abc1234.*neither a commit in this clone.*Fetch/,
  ],
  ['an unknown finding', () => [...review(), '--only', 'q7'], /no open finding Q7/],
  ['a file that is no result', () => review({ findings: 3 }), /is no result/],
])('%s is refused before any call', async (_, args, cause) => {
  const { isTTY } = process.stdin;
  process.stdin.isTTY = false;
  const run = await desk.fix(args()).finally(() => (process.stdin.isTTY = isTTY));
  expect(run).toMatchObject({ status: 3, stdout: '', stderr: expect.stringMatching(cause) });
  expect(desk.model.calls).toEqual([]);
  expect(git('branch', '--list', 'quorum/*')).toBe('');
});
