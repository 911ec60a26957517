import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { progressLine } from '../../src/report/terminal/progress.js';
import { renderPlan, renderTerminal } from '../../src/report/terminal/result.js';
import { aPlan, aResult, aResultSaying, awkwardText } from './results.js';

test('a finding is shown with its code', () => {
  expect(renderTerminal(aResult(), { colour: false })).toContain(
    'Q1 high  The total can fall below zero\n  src/total.js:2\n  2 │ return price - discount;\n',
  );
});

test('in a narrow terminal, lines break between words and code stays whole', () => {
  const [wide, narrow] = [undefined, 30].map((width) =>
    renderTerminal(aResult(), { colour: false, width }),
  );
  expect(narrow.split(/\s+/)).toEqual(wide.split(/\s+/));
  expect(narrow.split('\n').filter((line) => line.length > 30 && !line.includes('│'))).toEqual([]);
  expect(narrow).toContain('  2 │ return price - discount;\n');
});

test('colour is added when asked for', () => {
  expect(renderTerminal(aResult(), { colour: true })).toContain('\u001B[31mChanges requested');
});

test("nobody's text can steer a terminal or the runner", () => {
  const property = fc.property(awkwardText, (text) => {
    const result = aResultSaying(text);
    const output = renderTerminal(result, { colour: false }) + renderPlan(result.plan);
    expect(output).not.toMatch(/(?![\n\t])\p{Cc}|^\s*::|##\[/mu);
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test('a plan says who reviews, why, and at what cost', () => {
  expect(renderPlan(aPlan())).toMatch(
    /^Trivial change, low risk: 1 reviewer\n.*code: reads every change.*\+2 -1.*\$0\.04/s,
  );
});

test.each([
  [{ type: 'start', model: 'm' }, 'code started on m'],
  [{ type: 'stop', turns: 2, outcome: '1 finding' }, 'code finished in 2 turns: 1 finding'],
  [{ type: 'failure', cause: 'No\nreply.' }, 'code failed: No reply.'],
  [{ type: 'retry', cause: 'Overloaded.' }, 'code is trying again: Overloaded.'],
  [{ type: 'tool', tool: 'grep' }, null],
])('progress tells of %j', (event, line) => {
  expect(progressLine({ agent: 'code', ...event })).toBe(line);
});
