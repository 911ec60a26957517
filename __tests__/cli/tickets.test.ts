import { afterEach, describe, expect, it, jest } from '@jest/globals';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { withRequest } from '../../src/cli/change/request.js';
import { gatesOf } from '../../src/cli/doctor/gates.js';
import { checkTickets } from '../../src/cli/doctor/ticket-checks.js';
import { parseWorkflow } from '../../src/cli/doctor/workflow.js';
import { defaultPolicy } from '../../src/core/policy.js';
import { someTrackers } from '../intake/trackers.js';

afterEach(() => void jest.restoreAllMocks());

describe('doctor', () => {
  const policy = (jira = [], linear = []) => ({ ...defaultPolicy(), tickets: { jira, linear } });
  const told = async (...args) =>
    (await checkTickets(...args)).map(({ state, text }) => `${state}: ${text}`);
  const gates = (...inputs) => {
    const steps = inputs.map((each) => ({ uses: 'acme/quorum@v1', with: each }));
    const source = JSON.stringify({ on: 'pull_request_target', jobs: { review: { steps } } });
    return gatesOf([parseWorkflow('quorum.yml', source)]);
  };

  it('tells a good connection from a hidden project and a bad token', async () => {
    const { env } = await someTrackers();
    expect(await told(policy(['PAY'], ['ENG']), env, [])).toEqual([
      'ok: Jira answers, and shows PAY.',
      'ok: Linear answers, and shows ENG.',
    ]);
    expect(await told(policy(['PAY', 'HR'], ['OPS']), env, [])).toEqual([
      'failed: Jira answers, and does not show HR.',
      'failed: Linear answers, and does not show OPS.',
    ]);
    const expired = { ...env, JIRA_TOKEN: 'old', LINEAR_API_KEY: 'old' };
    expect(await told(policy(['PAY'], ['ENG']), expired, [])).toEqual([
      'failed: Jira refused the token (HTTP 401).',
      'failed: Linear refused the key.',
    ]);
  });

  it("never sends your token to a workflow's address", async () => {
    const { jira, env } = await someTrackers();
    const given = gates({ 'jira-url': jira.origin, 'jira-token': '${{ secrets.JIRA }}' });
    expect(await told(policy(['PAY']), { ...env, JIRA_URL: '' }, given)).toEqual([
      'skipped: Set JIRA_URL to check the connection to Jira.',
    ]);
    expect(jira.requests).toEqual([]);
  });

  it.each([
    [['PAY'], [{}], /^failed: .*cannot read Jira's tickets/],
    [['PAY'], [{ 'jira-token': 'abc' }], /^failed: .*plain text/],
    [[], [{ 'jira-token': '${{ secrets.JIRA }}' }], /^warning: .*lists no project/],
    [[], [{ 'requirements-file': 'a.md' }, {}], /^failed: .*without the `requirements-file`/],
    [[], [{}], /^$/],
  ])('judges the projects %j with the inputs %j', async (projects, inputs, pattern) => {
    expect((await told(policy(projects), {}, gates(...inputs))).join()).toMatch(pattern);
  });
});

it('judges a local branch by its ticket, and names one that it has no token for', async () => {
  const { env } = await someTrackers();
  const repository = new ScratchRepository();
  try {
    repository.commit({ '.github/quorum.yml': 'tickets: { jira: [PAY], linear: [ENG] }' }, 'Start');
    repository.git('checkout', '-b', 'pay-412-receipts');
    repository.commit({ 'a.js': 'export {};\n' }, 'Export the values\n\nCloses ENG-7');
    jest.spyOn(process, 'cwd').mockReturnValue(repository.dir);
    jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    jest.replaceProperty(process, 'env', { ...process.env, ...env, LINEAR_API_KEY: '' });
    const { signal } = new AbortController();
    expect(await withRequest({}, signal, async ({ requirements }) => requirements)).toMatchObject({
      sources: [{ label: 'PAY-412' }],
      unreadable: [{ label: 'ENG-7', reason: 'Set LINEAR_API_KEY to read it.' }],
    });
  } finally {
    repository.remove();
  }
});
