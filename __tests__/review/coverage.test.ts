import { expect, test } from '@jest/globals';
import { linesNotShown } from '../../dev/coverage/shown.js';
import * as reply from '../../dev/model/replies.js';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { openLocal } from '../../src/git/local/local.js';
import { aChangeOf, aPolicy, aReportedFinding, someLines } from '../builders.js';
import { panelRoom } from './panel-room.js';

const room = panelRoom();
const policy = { exclude: ['vendor/'], limits: { ...aPolicy().limits, maxCostUsd: 100 } };
const files = (amount, text) =>
  Object.fromEntries(
    Array.from({ length: amount }, (_, n) => [`src/part${n % 7}/file${n}.js`, text(n)]),
  );
const unseen = (change, role) => [
  ...new Set(linesNotShown(change.files, room.callsOf(role)).map(({ path }) => path)),
];
const wordy = (n, stem) => someLines(34, `${stem}WithAReasonablyLongNameToFillTheLine${n}_`);

test.each([
  [
    '84 files and 5,700 lines',
    files(84, (n) => wordy(n, 'old')),
    files(84, (n) => wordy(n, 'fresh')),
  ],
  ['3,000 small files', {}, files(3000, (n) => `export const item${n} = ${n};\n`)],
  ['one huge file', {}, { 'src/table.js': someLines(12_000) }],
])('every changed line of %s reaches code and security', async (_, before, after) => {
  const request = aChangeOf(before, { ...after, 'vendor/lib.js': 'theirs();\n' });
  const result = await room.review({ ...request, policy: { ...policy, riskPaths: ['src/'] } });
  expect([unseen(request.change, 'code'), unseen(request.change, 'security')]).toEqual([
    ['vendor/lib.js'],
    ['vendor/lib.js'],
  ]);
  expect(result).toMatchObject({
    verdict: 'APPROVED',
    coverage: { excludedLines: 1, unreviewedLines: 0 },
  });
  expect([result.plan.shards > 1, room.callsOf('requirements').length]).toEqual([true, 1]);
});

test('a defect in the last of 301 files is found', async () => {
  const after = {
    ...files(300, (n) => someLines(20, `name${n}_`)),
    'src/z.js': 'return price - discount;\n',
  };
  const respond = (call) =>
    call.role === 'code' && call.shared.includes('+1| return price')
      ? reply.defaultReply(call, [aReportedFinding({ path: 'src/z.js' })])
      : undefined;
  expect((await room.review({ after, respond, policy })).findings).toMatchObject([
    { path: 'src/z.js', gating: true },
  ]);
});

test('a shard that was not read names its files, and no others', async () => {
  const after = { 'a.js': someLines(2500, 'first'), 'b.js': someLines(2500, 'second') };
  const respond = (call) =>
    call.role === 'code' && call.shared.includes('second0') ? reply.prose('Fine.') : undefined;
  expect(await room.review({ after, respond, policy })).toMatchObject({
    verdict: 'BLOCKED',
    coverage: {
      files: [{ status: 'reviewed' }, { status: 'unreviewed', reason: 'not read by code' }],
    },
  });
});

test('a file cannot exclude itself', async () => {
  const result = await room.review({
    after: { 'api.js': '// Code generated. DO NOT EDIT.\n// @generated\nrun();\n' },
  });
  expect(result.coverage.files).toMatchObject([{ status: 'reviewed' }]);
});

test('a lock file is read as a digest, which a finding can quote', async () => {
  const lock = (host) =>
    JSON.stringify(
      {
        lockfileVersion: 3,
        packages: {
          'node_modules/left': {
            version: '1.0.0',
            resolved: `https://${host}/left/-/left-1.0.0.tgz`,
          },
        },
      },
      null,
      2,
    );
  const respond = (call) => {
    if (call.role !== 'security') return undefined;
    const quote = call.shared
      .split('\n')
      .find((line) => line.startsWith('| ') && line.includes('other.example'));
    return reply.defaultReply(call, [aReportedFinding({ path: 'package-lock.json', quote })]);
  };
  const result = await room.review({
    before: { 'package-lock.json': lock('usual.example') },
    after: { 'package-lock.json': lock('other.example') },
    respond,
  });
  expect(room.callsOf('code')[0].shared).not.toContain('"resolved"');
  expect(result).toMatchObject({
    findings: [{ path: 'package-lock.json', gating: true }],
    coverage: { files: [{ status: 'reviewed', reason: expect.stringContaining('digest') }] },
  });
});

test('reviewers are shown the callers and tests of what changed, the same each time', async () => {
  const before = {
    'src/cart.js': 'export function cartTotal(cart) {\n  return 1;\n}\n',
    'src/page.js': 'show(cartTotal(cart));\n',
    'test/cart.test.js': 'check();\n',
  };
  const request = {
    before,
    after: { 'src/cart.js': 'export function cartTotal(cart) {\n  return null;\n}\n' },
  };
  await room.review(request);
  await room.review(request);
  const [first, second] = room.callsOf('code').map(({ shared }) => shared.replace(/^Today.*/, ''));
  expect(first).toContain('src/page.js:1| show(cartTotal(cart));');
  expect(first).toContain('Tests named after src/cart.js: test/cart.test.js');
  expect(second).toBe(first);
});

test('files of every shape are read or named', async () => {
  const png = (fill) =>
    Buffer.concat([
      Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'),
      Buffer.alloc(300, Buffer.from([0, 1, 2, 250, fill])),
    ]);
  const scratch = new ScratchRepository();
  const base = scratch.commit({
    'old.js': someLines(20),
    'gone.js': 'gone();\n',
    'run.sh': 'run\n',
    'eol.js': 'a();\nb();\n',
    'a.png': png(3),
  });
  scratch.write({
    'old.js': null,
    'new.js': someLines(20),
    'gone.js': null,
    'run.sh': { executable: 'run\n' },
    'eol.js': 'a();\r\nb();\r\n',
    'a.png': null,
    'b.png': png(4),
    link: { symlink: '../outside' },
    '-rf "odd"\n\tnäme.js': 'odd();\n',
    'wide.ps1': Buffer.from('\ufeffWrite-Host wide\r\n', 'utf16le'),
    'latin.py': Buffer.from('name = "café"\n', 'latin1'),
    'nul.js': 'hidden(); // \0\n',
    'long.csv': `${'1234567,'.repeat(131_072)}end\n`,
    tool: Buffer.concat([
      Buffer.from('7f454c46020101', 'hex'),
      Buffer.alloc(300, Buffer.from([0, 0, 1, 200])),
    ]),
  });
  scratch.git('add', '--all');
  scratch.git('update-index', '--add', '--cacheinfo', `160000,${base},module`);
  scratch.git('commit', '--message', 'Odd files');
  const head = scratch.git('rev-parse', 'HEAD');
  const repository = await openLocal(scratch.dir);
  try {
    const change = await repository.change(base, head);
    const result = await room.review({
      change,
      trees: { base: repository.tree(base), head: repository.tree(head) },
      policy,
    });
    const named = result.coverage.files.filter(({ status }) => status !== 'reviewed');
    expect(named.map(({ path, status }) => `${path} ${status}`)).toEqual([
      'a.png excluded',
      'b.png excluded',
      'tool excluded',
    ]);
    expect(result).toMatchObject({
      complete: true,
      findings: [{ path: 'tool', origin: 'scanner', gating: true }],
    });
    expect(unseen(change, 'code')).toEqual([]);
    const sent = room
      .callsOf('code')
      .map(({ shared }) => shared)
      .join('\n');
    for (const fact of [
      'renamed from old.js',
      'now executable',
      'CRLF',
      '../outside',
      'Write-Host wide',
      'café',
      'hidden(); // ⟨U+0000⟩',
      base,
      '-1| gone();',
    ]) {
      expect([fact, sent.includes(fact)]).toEqual([fact, true]);
    }
  } finally {
    await repository.close();
    scratch.remove();
  }
});

test('a lasting outage is met by the first few calls, and not once for every shard', async () => {
  const limits = { ...policy.limits, maxConcurrency: 2 };
  const result = await room.review({
    after: { 'src/table.js': someLines(40_000) },
    policy: { limits, riskPaths: ['src/'] },
    respond: () => reply.httpError(500),
  });
  expect([
    result.complete,
    result.reviewers.length > 30,
    room.model.calls.length < result.reviewers.length,
  ]).toEqual([false, true, true]);
});
