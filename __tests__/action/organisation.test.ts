import { expect, it } from '@jest/globals';
import { serveParent } from '../../dev/github/parent.js';
import { httpError, review } from '../../dev/model/replies.js';
import { CRITERION, someTrackers } from '../intake/trackers.js';
import { aScenario, codeFinds } from './scenario.js';

const PARENT = `tickets:
  jira: [PAY]
rules:
  - base: [release/*]
    request-changes-at: medium
`;
const CHILD = {
  '.github/quorum.yml': 'extends: acme/.github\n',
  '.github/workflows/quorum.yml': 'on: workflow_dispatch\n',
};
const TO_SWEEP = {
  actions: 'write',
  contents: 'read',
  issues: 'none',
  'pull-requests': 'read',
  statuses: 'read',
  checks: 'none',
};

it('governs three repositories by one policy, and clears an outage with one sweep', async () => {
  const { jira } = await someTrackers();
  const provider = { isDown: true };

  async function aRepository({ base = 'main', pull = {}, respond }) {
    const scenario = await aScenario({
      files: CHILD,
      site: { private: true },
      pull,
      respond: (call) => (provider.isDown ? httpError(529) : respond(call)),
    });
    const { github, number, run } = scenario;
    serveParent(github, 'acme/.github', { '.github/quorum.yml': PARENT });
    if (base !== 'main') github.repository.git('branch', base, 'main');
    github.editPullRequest(number, { base });

    /** Plays the runner: the sweep's job, with no secret, and then each run that it asks for. */
    async function sweep() {
      const toReview = { ...github.permissions };
      Object.assign(github.permissions, TO_SWEEP);
      const swept = await run({
        eventName: 'schedule',
        payload: {},
        inputs: { 'anthropic-api-key': '', 'anthropic-base-url': '' },
      });
      Object.assign(github.permissions, toReview);
      expect([swept.exitCode, swept.outputs.verdict]).toEqual([0, '']);
      const results = [];
      for (const { workflow, ref, inputs } of github.dispatches.splice(0)) {
        expect([workflow, ref]).toEqual(['quorum.yml', 'main']);
        const step = { eventName: 'workflow_dispatch', payload: { inputs } };
        results.push((await run({ ...step, inputs: { ...jira.inputs, ...inputs } })).result);
      }
      return results;
    }
    return { ...scenario, sweep };
  }

  const findsMedium = codeFinds({ severity: 'medium' });
  const shop = await aRepository({ respond: findsMedium });
  const app = await aRepository({ base: 'release/2.1', respond: findsMedium });
  const billing = await aRepository({
    pull: { body: 'PAY-412' },
    respond: (call) =>
      call.role === 'requirements' && call.shared.includes(CRITERION)
        ? review({ requirements: [{ text: CRITERION, status: 'missing', evidence: 'No mail.' }] })
        : undefined,
  });
  const inEach = (act) => Promise.all([shop, app, billing].map(act));
  const states = () => inEach((each) => each.states().at(-1));

  await inEach(({ run }) => run({ inputs: jira.inputs }));
  expect(await states()).toEqual(['error', 'error', 'error']);

  provider.isDown = false;
  expect(await inEach(({ sweep }) => sweep())).toMatchObject([
    [{ complete: true, verdict: 'APPROVED', findings: [{ severity: 'medium' }] }],
    [{ complete: true, verdict: 'CHANGES_REQUESTED', findings: [{ severity: 'medium' }] }],
    [{ complete: true, verdict: 'CHANGES_REQUESTED' }],
  ]);
  expect(await states()).toEqual(['success', 'failure', 'failure']);
  expect(app.summary()).toContain('Judged under rule 1');
  expect(shop.summary()).not.toContain('Judged under');
  expect(billing.summary()).toContain(CRITERION);

  expect(await inEach(({ sweep }) => sweep())).toEqual([[], [], []]);
}, 120_000);
