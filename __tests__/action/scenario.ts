import { afterEach, expect } from '@jest/globals';
import { defaultReply } from '../../dev/model/replies.js';
import { startModel } from '../../dev/model/stand-in.js';
import { runAction } from '../../dev/run-action.js';
import { aReportedFinding, someLines } from '../builders.js';
import { aSite } from '../github/connect.js';

export const ASKED = 'Subtract the discount from the total.';

const BEFORE = { 'src/total.js': 'export function total(price) {\n  return price;\n}\n' };
/** Of normal size and low risk, so `requirements`, `code` and one domain reviewer sit. */
const CHANGES = {
  'src/total.js': 'export function total(price, discount) {\n  return price - discount;\n}\n',
  'src/rates.js': someLines(60, 'rate'),
};

const models = [];

afterEach(async () => {
  const closing = models.splice(0);
  await Promise.all(closing.map((model) => model.close()));
  expect(closing.flatMap((model) => model.violations)).toEqual([]);
});

/** Makes `code` report one finding on the changed line of src/total.js. */
export const codeFinds =
  (overrides = {}) =>
  (call) =>
    call.role === 'code' ? defaultReply(call, [aReportedFinding(overrides)]) : undefined;

/** A pull request that closes an issue, on a stand-in GitHub, with a stand-in model. */
export async function aScenario({
  files = {},
  changes = CHANGES,
  pull = {},
  site = {},
  respond = undefined,
} = {}) {
  const github = await aSite({ files: { ...BEFORE, ...files }, ...site });
  const model = await startModel({ respond });
  models.push(model);
  const issue = github.openIssue({ title: 'Discounts', body: ASKED });
  const head = github.push('discounts', changes);
  const number = github.openPullRequest({
    title: 'Apply discounts to the total',
    body: `Closes #${issue}`,
    head: 'discounts',
    ...pull,
  });

  async function run({ inputs = {}, ...step } = {}) {
    const ran = await runAction({
      github,
      eventName: 'pull_request_target',
      payload: github.pullRequestEvent(number),
      inputs: { 'anthropic-api-key': model.apiKey, 'anthropic-base-url': model.url, ...inputs },
      ...step,
    });
    // Every path leaves both files, and none a stack trace.
    expect(ran.stderr).toBe('');
    expect(ran.stdout).not.toMatch(/\bat .*:\d+:\d+/);
    expect(ran.result?.verdict ?? '').toBe(ran.outputs.verdict);
    expect(ran.audit.events).not.toEqual([]);
    return ran;
  }

  return {
    github,
    model,
    number,
    head,
    run,
    /** Each state that the head went through. */
    states: () =>
      github
        .statuses(head)
        .map(({ state }) => state)
        .filter((state, at, all) => state !== all[at - 1]),
    summary: () => github.comments(number)[0]?.body,
  };
}
