import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { prose, toolCall } from '../../dev/model/replies.js';
import { script } from '../fix/project.js';
import { aDesk, total } from './in-process.js';

const desk = aDesk();
beforeEach(() =>
  desk.repository.write({ 'criteria.md': '# Criteria\n- Names the\n  discount\n2. Is short\n' }),
);

const version = (text) => [toolCall('report_draft', { text })];
const answers = (...met) => [
  toolCall('report_criteria', {
    answers: met.map((each, at) => ({ number: at + 1, met: each, note: `Note ${at + 1}` })),
  }),
];
const firstCalls = (role) =>
  desk.model.calls.filter((call) => call.role === role && call.turn === 1);

function draft(reviewer, ...args) {
  const producer = ['Opening\n\tClosing', 'Second\u001B', 'Third'].map(version);
  desk.model.respondWith(script({ producer, reviewer }));
  return desk.quorum(['draft', 'Write a release note', '--criteria', 'criteria.md', ...args]);
}

test('each request carries the task, the previous version and the notes; only the text is on stdout', async () => {
  expect(await draft([answers(true, false), answers(true, true)])).toMatchObject({
    status: 0,
    stdout: 'Second\n',
    stderr: expect.stringMatching(/Round 1 of 3.*Accepted in round 2/s),
  });
  for (const { shared } of desk.model.calls)
    expect(shared).toMatch(/Write a release note.*1\. Names the discount.*2\. Is short/s);
  expect(firstCalls('producer')[1].roleBlock).toMatch(/Opening.*Closing.*Is short.*Note 2/s);
  expect(firstCalls('reviewer')[1].roleBlock).toMatch(/Second.*Note 2/s);
  expect(firstCalls('reviewer')[0].body.tools.map(({ name }) => name)).toEqual(['report_criteria']);
  expect(desk.model.violations).toEqual([]);
});

test.each([
  ['an unmet criterion', answers(false, true), 'Names the discount'],
  ['a review in prose', [prose('Approved!')], 'No usable review'],
  ['a review that skips a criterion', answers(true), 'No usable review'],
])('%s is a rejection, and the third draft is handed over', async (_, reply, unresolved) => {
  const { status, stdout, stderr } = await draft([reply]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: 'Third\n' });
  expect(stderr.match(/^- reviewer: .*/gm)).toEqual([expect.stringContaining(unresolved)]);
});

test('each draft is shown, with the complaint about it', async () => {
  const { stderr } = await draft([answers(true, false), answers(true, true)]);
  expect(stderr).toMatch(/│ Opening.*Objection from reviewer: Note 2.*│ Second/s);
});

test('--base shows both roles the change', async () => {
  desk.repository.commit({ 'src/total.js': total('return price - discount;') });
  expect(await draft([answers(true, true)], '--base', 'HEAD~1')).toMatchObject({
    status: 0,
    stdout: 'Opening\n\tClosing\n',
  });
  expect(desk.model.calls.map(({ shared }) => shared.includes('price - discount'))).toEqual([
    true,
    true,
  ]);
  expect(await draft([], '--base', 'HEAD')).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('Nothing has changed'),
  });
});

test('it needs no repository', async () => {
  rmSync(join(desk.repository.dir, '.git'), { recursive: true });
  expect(await draft([answers(true, true)], '--out', 'audit')).toMatchObject({
    status: 0,
    stdout: 'Opening\n\tClosing\n',
  });
});

test('a file without criteria is refused before any call', async () => {
  desk.repository.write({ 'criteria.md': '# Criteria\n' });
  expect(await draft([])).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('no criterion'),
  });
  expect(desk.model.calls).toEqual([]);
});
