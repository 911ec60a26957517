import { expect, it } from '@jest/globals';
import * as reply from '../../dev/model/replies.js';
import { aReportedFinding, someLines } from '../builders.js';
import { aScenario } from './scenario.js';

const FIX = 'return Math.max(0, price - discount);';
const total = (body) => `export function total(price, discount) {\n  ${body}\n}\n`;
const OPENED = {
  'src/total.js': total('return price - discount;'),
  'src/tax.js': 'export const tax = (net) => net * 20;\n',
};
const FIXED = { ...OPENED, 'src/total.js': total(FIX) };
const DEFECTS = [
  aReportedFinding(),
  aReportedFinding({
    path: 'src/tax.js',
    quote: 'net * 20',
    title: 'Tax is twenty times the price',
  }),
];

/** Reports each defect that it is shown, and calls the total fixed once it is. */
function reviewer(call) {
  if (call.role !== 'code') return undefined;
  const rechecks = reply.findingsToRecheck(call).map(({ recheck, path }) => ({
    id: recheck,
    fixed: path === 'src/total.js',
    path,
    quote: FIX,
  }));
  const findings = DEFECTS.filter(({ quote }) => call.shared.includes(quote));
  return reply.review({ findings, rechecks, requirements: [{}] });
}

it('takes a pull request from two defects to the merge queue', async () => {
  const files = { '.github/quorum.yml': 'escalation:\n  label: needs-a-person\n' };
  const { github, model, number, head, run, summary } = await aScenario({
    files,
    changes: OPENED,
    respond: reviewer,
  });
  let sha = head;
  const step = async (event) => {
    model.calls.length = 0;
    const { result, outputs } = await run(event);
    const findings = result?.findings.map(({ id, status }) => `${id} ${status}`);
    const roles = model.calls.map(({ role }) => role);
    return {
      state: github.statuses(sha).at(-1).state,
      findings,
      roles,
      escalated: outputs.escalated,
    };
  };
  const say = (login, text) =>
    step({
      eventName: 'issue_comment',
      payload: github.commentEvent(github.comment(number, login, text)),
    });

  expect(await step()).toMatchObject({
    state: 'failure',
    findings: ['Q1 open', 'Q2 open'],
    escalated: 'false',
  });

  sha = github.push('discounts', FIXED);
  expect(await step()).toMatchObject({ state: 'failure', findings: ['Q1 open', 'Q2 fixed'] });

  github.push('main', { 'src/other.js': someLines(5) });
  sha = github.push('discounts', FIXED, { force: true });
  expect(await step()).toMatchObject({
    state: 'failure',
    findings: ['Q1 open', 'Q2 fixed'],
    roles: [],
  });

  expect(await say('author', '/quorum dispute Q1 The rate is in percent.')).toEqual({
    state: 'failure',
    findings: ['Q1 open', 'Q2 fixed'],
    roles: ['verifier'],
    escalated: 'true',
  });
  expect(github.pullRequest(number).labels).toEqual(['needs-a-person']);

  expect(await say('author', '/quorum waive Q1 I am sure.')).toMatchObject({
    state: 'failure',
    roles: [],
  });
  expect(await say('maintainer', '/Quorum waive q1 Billing divides by 100.\r\n')).toEqual({
    state: 'success',
    findings: ['Q1 waived', 'Q2 fixed'],
    roles: [],
    escalated: 'false',
  });
  expect(summary()).toContain('Billing divides by 100.');

  const payload = github.mergeGroupEvent(number);
  sha = payload.merge_group.head_sha;
  expect(await step({ eventName: 'merge_group', payload })).toMatchObject({
    state: 'success',
    roles: [],
  });

  expect(
    github.comments(number).filter(({ body }) => body.includes('<!-- quorum:summary')),
  ).toHaveLength(1);
  expect(github.reviewComments(number).map(({ path }) => path)).toEqual([
    'src/tax.js',
    'src/total.js',
  ]);
});
