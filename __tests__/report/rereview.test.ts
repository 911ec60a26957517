import { expect, test } from '@jest/globals';
import { overrule } from '../../src/core/verdict/arbiter.js';
import { annotationsOf } from '../../src/report/annotations.js';
import { inlineFindings } from '../../src/report/markdown/inline.js';
import { renderSummary } from '../../src/report/markdown/summary.js';
import { renderTerminal } from '../../src/report/terminal/result.js';
import { aFinding } from '../builders.js';
import { anOptionalFinding, aResult, CONTEXT } from './results.js';

const render = (overrides, maxBytes = 60_000) =>
  renderSummary(aResult(overrides), CONTEXT, maxBytes);
const aboveFold = (overrides) => render(overrides).split('<details>')[0];
const closed = (id, status, statusReason, rest = {}) =>
  aFinding({ id, status, statusReason, gating: false, ...rest });
const dispute = { by: 'author', argument: 'Ask @octocat.', heard: true };
const INCOMPLETE = {
  verdict: 'BLOCKED',
  complete: false,
  reasons: [{ code: 'incomplete', message: 'No model.' }],
};

test('what changed since last time follows the verdict, and fixed findings are one struck line', () => {
  const result = {
    findings: [
      closed('Q1', 'fixed', 'Bounded.'),
      aFinding({ id: 'Q2' }),
      aFinding({ id: 'Q3' }),
      closed('Q4', 'fixed', 'Gone.'),
    ],
    progress: { fixed: ['Q1'], stillOpen: ['Q2'], raised: ['Q3'] },
  };
  const top = aboveFold(result);
  expect(top.split('\n')[3]).toBe(
    '**Since the last review:** 1 fixed (Q1) · 1 still open (Q2) · 1 new (Q3)',
  );
  expect(top.match(/Q\d(?=.*\*\*new\*\*)/g)).toEqual(['Q3']);
  expect(top).toContain('- ~~Q1 · The total can fall below zero~~\n');
  expect(top).not.toContain('Q4');
  expect(render(result)).toContain('~~Q4');
  expect(render(result)).not.toContain('Disagreements');
});

test('only a complete review says that nothing is new', () => {
  const progress = { fixed: [], stillOpen: ['Q1'], raised: [] };
  expect(render({ progress })).toContain('nothing new');
  expect(render({ progress, ...INCOMPLETE })).not.toContain('nothing new');
});

test.each([
  [closed('Q1', 'waived', 'Waived by admin: Legacy.'), /Q1.*\. Waived by admin: Legacy\./],
  [
    closed('Q1', 'dismissed', 'Bounded.', { dispute }),
    /Dismissed after a dispute by author: Bounded\./,
  ],
  [
    aFinding({ dispute }),
    /Disputed by author:\*\* Ask `@octocat`.*upheld the finding:\*\* Nothing bounds it/s,
  ],
  [aFinding({ dispute: { ...dispute, heard: false } }), /not heard this dispute yet/],
])("a person's word and its outcome stand beside the finding (%#)", (finding, expected) => {
  expect(aboveFold({ findings: [finding] })).toMatch(expected);
});

test('an escalation asks for a person, with the commands that would be accepted', () => {
  const result = { escalated: true, findings: [aFinding({ dispute }), aFinding({ id: 'Q2' })] };
  expect(aboveFold(result)).toContain('A person is needed');
  expect(render(result).match(/\/quorum [^`]+/g)).toEqual([
    '/quorum dispute Q2 <reason>',
    '/quorum waive Q1 <reason>',
    '/quorum override aaaaaaa <reason>',
  ]);
  expect(render(result)).not.toContain('Prompt for a fixing agent');
  expect(renderTerminal(aResult({ ...result, ...INCOMPLETE }), { colour: false })).not.toContain(
    '/quorum',
  );
});

test.each([
  ['blocking-finding', 'serious enough to block'],
  ['open-findings', 'repeated reviews'],
])('an escalation for %s says why, then what is wrong, then the commands', (code, why) => {
  expect(render({ escalated: true, reasons: [{ code, message: '' }] })).toMatch(
    new RegExp(`${why}.*### To fix.*/quorum waive`, 's'),
  );
});

test.each([
  ['overridden', 'APPROVED', 'outlives a clean rebase'],
  ['no-requirements', 'BLOCKED', 'No push is needed'],
])('a review that is %s says what starts the next', (code, verdict, hint) => {
  expect(aboveFold({ verdict, reasons: [{ code, message: 'So it is.' }] })).toContain(hint);
});

test.each([
  ['open findings', {}, [expect.stringMatching(/dispute Q1.*waive Q1/)]],
  [
    'an incomplete review',
    { ...INCOMPLETE, findings: [] },
    ['To try again, comment `/quorum review`.'],
  ],
  ['an approval', { verdict: 'APPROVED', findings: [] }, []],
])('the commands offered for %s', (_, result, lines) => {
  expect(render(result).match(/^.*\/quorum.*$/gm) ?? []).toEqual(lines);
});

test('unreadable content asks for a waiver, not a fix or a dispute', () => {
  const summary = render({ findings: [aFinding({ origin: 'scanner', category: 'unreadable' })] });
  expect(summary.split('\n')[1]).toMatch(/^Only a waiver clears Q1/);
  expect(summary).toContain('/quorum waive Q1');
  expect(summary).not.toMatch(/dispute|fixing agent/);
});

test('an override says who and why, and demands nothing', () => {
  const result = overrule(aResult(INCOMPLETE), { by: 'admin', reason: 'An outage.' });
  const summary = render(result);
  expect(summary).toMatch(/^## ✅ Approved by override\nadmin passed this commit: An outage\./);
  expect(summary).toMatch(/Overruled: No model\..*Still open.*Q1/s);
  expect(summary + JSON.stringify(annotationsOf(result))).not.toMatch(/fix|must|\/quorum|failure/i);
});

test('a late finding below high is folded and never inline', () => {
  const result = {
    findings: [aFinding({ late: true }), anOptionalFinding('Q2', 'medium', { late: true })],
    progress: { fixed: [], stillOpen: [], raised: ['Q1', 'Q2'] },
  };
  expect(aboveFold(result)).not.toContain('Q2');
  expect(render(result)).toContain('Q2');
  expect(inlineFindings(aResult(result)).map(({ id }) => id)).toEqual(['Q1']);
});

test('a run with no model call tells the history, the total cost and who had read the diff', () => {
  const summary = render({
    reviewers: [],
    usage: { ...aResult().usage, calls: 0, costUsd: 0 },
    totalCostUsd: 1.2,
    history: [
      {
        at: '2026-01-02T03:04:05Z',
        kind: 'override',
        by: 'admin',
        subject: 'c'.repeat(40),
        detail: 'Urgent.',
      },
    ],
  });
  expect(summary).toContain('| 2026-01-02 03:04 | admin | Overrode ccccccc | Urgent. |');
  expect(summary).toContain('$1.20 on this pull request');
  expect(summary).toContain('Had read this diff before');
});

test('a note outlasts the findings when space runs short', () => {
  const findings = Array.from({ length: 100 }, (_, at) => aFinding({ id: `Q${at + 1}` }));
  expect(render({ findings, notes: ['The ledger was edited.'] }, 3000)).toContain(
    'The ledger was edited.',
  );
});
