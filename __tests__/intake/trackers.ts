import { afterEach } from '@jest/globals';
import { startJira } from '../../dev/trackers/jira.js';
import { startLinear } from '../../dev/trackers/linear.js';
import { TRACKER_VARIABLES } from '../../src/intake/requirements/tracker.js';

export const CRITERION = 'Send a receipt by mail.';

const open = [];
afterEach(() => Promise.all(open.splice(0).map((server) => server.close())));

/** Both stand-ins, always together, so that no test can reach Linear's real address. */
export async function someTrackers(options = {}) {
  const ticket = { summary: 'Receipts for refunds', description: 'Export the ledger values.' };
  const jira = await startJira({ 'PAY-412': { ...ticket, criteria: CRITERION } }, options);
  const linear = await startLinear({
    'ENG-7': { title: 'Dark mode', description: 'Add a switch.' },
  });
  open.push(jira, linear);
  const values = { ...jira.inputs, ...linear.inputs };
  return {
    jira,
    linear,
    access: (changed = {}) => ({
      from: 'inputs',
      values: { ...values, ...changed },
      retryWaitsMs: [0],
    }),
    env: Object.fromEntries(
      Object.entries(values).map(([name, value]) => [TRACKER_VARIABLES[name], value]),
    ),
  };
}
