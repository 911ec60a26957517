import { expect, it } from '@jest/globals';
import { review } from '../../dev/model/replies.js';
import { CRITERION, someTrackers } from '../intake/trackers.js';
import { aScenario } from './scenario.js';

async function reviewWithTicket(site) {
  const { jira, access } = await someTrackers();
  const scenario = await aScenario({
    site,
    files: { '.github/quorum.yml': 'tickets:\n  jira: [PAY]\n' },
    pull: { body: `PAY-412\n${jira.origin}/browse/PAY-412` },
    respond: (call) =>
      call.role === 'requirements' && call.shared.includes(CRITERION)
        ? review({ requirements: [{ text: CRITERION, status: 'missing', evidence: 'No mail.' }] })
        : undefined,
  });
  return { ...scenario, jira, ran: await scenario.run({ inputs: access().values }) };
}

it("requests changes for a Jira ticket's unmet criterion, and masks the token", async () => {
  const { ran, jira, summary } = await reviewWithTicket({ private: true });
  expect(ran.outputs.verdict).toBe('CHANGES_REQUESTED');
  expect(summary()).toContain(CRITERION);
  expect(summary()).toContain(`${jira.origin}/browse/PAY-412`);
  const [, sent] = jira.requests[0].headers.authorization.split(' ');
  expect(ran.stdout).toContain(`::add-mask::${sent}`);
});

it('leaves no word of the ticket anywhere in a public repository', async () => {
  const { ran, jira, github, model, summary } = await reviewWithTicket({ private: false });
  expect(summary()).toContain('this review is public');
  expect(JSON.stringify([ran, github.requests, model.calls])).not.toMatch(/receipt|ledger values/i);
  expect(jira.requests).toEqual([]);
});
