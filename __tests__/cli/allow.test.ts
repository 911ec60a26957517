import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { aDesk } from './in-process.js';

const desk = aDesk();
const key = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({
  type: 'pkcs8',
  format: 'pem',
});

function propose(policy, files) {
  desk.repository.commit({ '.github/quorum.yml': policy });
  desk.repository.git('switch', '--quiet', '--create', 'work');
  desk.repository.commit(files, 'Add what the tests need');
}

test('the plan shows an excluded key, with the entry that would let it by', async () => {
  propose('exclude: [testdata/]\n', { 'testdata/key.pem': key });
  expect((await desk.quorum(['plan'])).stdout).toContain(
    "scanner: secrets, path: '/testdata/key.pem'",
  );
  expect((await desk.json(['plan', '--json'])).findings).toMatchObject([{ severity: 'high' }]);
});

test('an allowed key is a note, even where low findings gate', async () => {
  const allow = 'allow: [{ scanner: secrets, paths: testdata/, reason: Made for tests }]';
  propose(`exclude: [testdata/]\nrequest-changes-at: low\n${allow}\n`, { 'testdata/key.pem': key });
  expect(await desk.json(['review', '--json'])).toMatchObject({
    verdict: 'APPROVED',
    findings: [{ gating: false, explanation: expect.stringContaining('Made for tests') }],
  });
});

test('an icon is inert by its bytes', async () => {
  const icon = Buffer.concat([Buffer.from('icns\0\0\0\x48ic07\0\0\0\x40'), Buffer.alloc(56, 0x89)]);
  propose('{}\n', { 'app.icns': icon });
  expect(await desk.json(['plan', '--json'])).toMatchObject({ kind: 'empty', findings: [] });
});
