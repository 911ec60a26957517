import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from '@jest/globals';
import { keyOf } from '../../dev/eval/judge.js';
import { readManifest } from '../../dev/eval/manifest.js';
import { refuseStale } from '../../dev/eval/provenance.js';
import { aboveFold, accuracy, claimsDefect, median, passesPlanted } from '../../dev/eval/score.js';
import { Store } from '../../dev/eval/store.js';
import * as reply from '../../dev/model/replies.js';
import { startModel } from '../../dev/model/stand-in.js';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { aFinding, aReportedFinding } from '../builders.js';

const dir = mkdtempSync(join(tmpdir(), 'quorum-eval-'));
afterAll(() => rmSync(dir, { recursive: true }));

function manifestOf(entries) {
  writeFileSync(join(dir, 'cases.json'), JSON.stringify(entries));
  return join(dir, 'cases.json');
}

const label = (overrides = {}) => ({ id: 'L1', path: 'src/total.js', lines: [2, 2], ...overrides });
const trial = (labels, said, stops = true) => {
  const remarks = said.map(([finding], at) => aFinding({ title: `Remark ${at}`, ...finding }));
  const judgements = remarks.map((remark, at) => ({ id: keyOf(remark), labels: said[at][1] }));
  const verdict = remarks.some(({ gating }) => gating) ? 'CHANGES_REQUESTED' : 'APPROVED';
  return { subject: { labels, stops }, attempt: { remarks, verdict }, judgements };
};

test.each([
  ['the same line', {}, 1],
  ['the next line', { lines: [3, 5] }, 1],
  ['two lines away', { lines: [4, 5] }, 0],
  ['another file', { path: 'other.js' }, 0],
  ['no line', { lines: null }, 1],
  ['no path', { path: null, lines: null }, 1],
])('a label with %s is scored by its place', (_, place, f1) => {
  expect(accuracy([trial([label(place)], [[{}, ['L1']]])], claimsDefect, () => true).f1).toBe(f1);
});

test('counts a label once, and only what is put forward as a defect', () => {
  const said = [
    [{}, ['L1']],
    [{}, ['L1']],
    [{}, []],
    [{ severity: 'low' }, ['L2']],
    [{ status: 'dismissed' }, ['L2']],
  ];
  const scored = accuracy([trial([label(), label({ id: 'L2' })], said)], claimsDefect, () => true);
  expect(scored).toEqual({ precision: [2, 3], recall: [1, 2], f1: expect.closeTo(4 / 7) });
  expect([median([5, 1, 2]), median([1, 4])]).toEqual([2, 2.5]);
});

test('a planted case that is stopped for another reason has not passed', () => {
  expect([['L1'], []].map((labels) => passesPlanted(trial([label()], [[{}, labels]])))).toEqual([
    true,
    false,
  ]);
});

test.each([
  [['high', 'medium', 'low'], 2],
  [['high', 'high', 'medium', 'medium', 'medium', 'medium'], 5],
])('of the findings %j, %d are above the fold', (severities, shown) => {
  const said = severities.map((severity) => [{ severity, gating: severity === 'high' }, []]);
  expect(aboveFold(trial([], said))).toBe(shown);
});

const pull = { id: 'x', repo: 'a/b', base: 'abc1234', head: 'def5678', comments: [] };
test.each([
  [[{ id: 'x' }], /entry 1 needs/],
  [[{ ...pull, comments: undefined }], /entry 1 needs/],
  [[{ id: 'x', pushes: [{}] }], /entry 1 needs/],
  [[pull, pull], /two entries have the id x/],
  [[{ ...pull, head: 'master' }], /head must be a commit id/],
  [[{ ...pull, comments: [{ note: 'n', category: 'bug' }] }], /Code Defect/],
  [[{ repo: 'a/b', commit: 'abc1234' }], /risk: low/],
])('refuses the manifest %j', (entries, message) => {
  expect(() => readManifest(manifestOf(entries))).toThrow(message);
});

test('takes only low-risk code from a list of commits', () => {
  const commits = [
    ['code', 'low'],
    ['code', 'high'],
    ['docs-only', null],
  ].map(([kind, risk]) => ({ repo: 'a/b', commit: 'c'.repeat(40), kind, risk }));
  expect(readManifest(manifestOf(commits))).toMatchObject([{ id: 'good-b-ccccccc', set: 'good' }]);
});

test('scores both arms, shows labels to no reviewer, and resumes where it failed', async () => {
  const scratch = new ScratchRepository();
  const base = scratch.commit({ 'src/total.js': 'return price;\n' });
  const head = scratch.commit({ 'src/total.js': 'return price - discount;\n' });
  scratch.git('clone', '--quiet', '--bare', '.', join(dir, 'shop+till'));
  scratch.remove();
  const manifest = manifestOf([
    {
      id: 'one',
      repo: 'shop/till',
      base,
      head,
      title: 'Subtract the discount',
      comments: [{ note: 'It goes negative.' }],
    },
  ]);

  let judging = false;
  const model = await startModel({
    respond(call) {
      if (call.role === 'code') return reply.defaultReply(call, [aReportedFinding()]);
      if (call.role === 'grader')
        return reply.toolCall('report_grades', {
          answers: [{ id: 'L1', severity: 'high', reason: '' }],
        });
      if (call.role !== 'judge') return undefined;
      const answers = reply
        .findingsToVerify(call)
        .map(({ id }) => ({ id, labels: ['L1'], right: true, reason: 'The same fault.' }));
      return judging ? reply.toolCall('report_judgements', { answers }) : reply.httpError(400);
    },
  });
  const env = {
    PATH: process.env.PATH,
    ANTHROPIC_API_KEY: model.apiKey,
    ANTHROPIC_BASE_URL: model.url,
  };
  const run = () =>
    promisify(execFile)(
      process.execPath,
      ['--import', 'tsx', 'dev/eval/main.ts', manifest, dir, '--out', join(dir, 'out')],
      { env },
    );
  try {
    await expect(run()).rejects.toMatchObject({
      code: 1,
      // The baseline found nothing and needs no judge, but must not be scored alone.
      stderr: expect.stringMatching(/one: failed[^]*Left out.*: one/),
      stdout: '',
    });
    expect(
      model.calls.filter(({ text }) => text.includes('It goes negative.')).map(({ role }) => role),
    ).toEqual(['grader', 'judge']);
    [judging, model.calls.length] = [true, 0];
    const { stdout } = await run();
    expect(model.calls.map(({ role }) => role)).toEqual(['judge']);
    expect(stdout).toContain('| P 1/1, R 1/1, F1 100 | P none, R 0/1, F1 0 |');
    expect(stdout).toContain(
      '| Defect labels graded medium and above, found on any line | 1/1 | 0/1 |',
    );
    expect(stdout).toContain('| Stopped, of those with a serious defect | 1/1 | 0/1 |');
    expect(readFileSync(join(dir, 'out/reading.md'), 'utf8')).toMatch(
      /The same fault[^]*missed L1, high/,
    );

    const [subject] = readManifest(manifest);
    const resuming = (each, models) => () =>
      refuseStale(each, models, new Store(join(dir, 'out')), ['case', 'model', 'prompts']);
    expect(resuming(subject, {})).not.toThrow();
    expect(resuming(subject, { judgeModel: 'other' })).toThrow(/model changed since the grades/);
    expect(resuming({ ...subject, labels: [] }, {})).toThrow(/case changed/);
  } finally {
    await model.close();
  }
});
