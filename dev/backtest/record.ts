// Records a real model's replies to the planted cases, or to those that are named.
import { readFileSync, writeFileSync } from 'node:fs';
import { modelFrom } from '../../src/cli/environment.js';
import { defaultPolicy } from '../../src/core/policy.js';
import { messageOf, SetupError } from '../../src/core/setup-error.js';
import { panel } from '../../src/history/backtest/arms.js';
import { withPushes } from '../../src/history/backtest/requests.js';
import { choose, parseCases } from '../../src/history/backtest/subject.js';
import { startRecorder } from '../model/recording.js';

const FIXTURES = 'dev/backtest/fixtures';

async function record(ids: string[]): Promise<void> {
  const model = modelFrom(process.env);
  if ('unavailable' in model) throw new SetupError(model.unavailable);
  const all = parseCases('planted.yml', readFileSync(`${FIXTURES}/planted.yml`, 'utf8'));
  const recordOne = async (subject: (typeof all)[number]) => {
    const { url: baseUrl, recording, close } = await startRecorder(model.baseUrl);
    const policy = defaultPolicy(subject.profile ?? 'default');
    // The answers may be relayed, which takes far longer than the API.
    const limits = { ...policy.limits, timeoutMinutes: 240 };
    const job = { subject, clone: null, policy: { ...policy, limits } };
    const { signal } = new AbortController();
    const line = { model: { ...model, baseUrl }, signal, record: () => undefined };
    const { verdict } = await withPushes(job, (pushes) => panel(pushes, line)).finally(close);
    const text = `${JSON.stringify(recording, null, 2)}\n`;
    writeFileSync(`${FIXTURES}/recorded/${subject.id}.json`, text);
    console.log(`${subject.id}: ${verdict}`);
  };
  await Promise.all(choose(all, { only: ids.length > 0 ? ids : undefined }).map(recordOne));
}

await record(process.argv.slice(2)).catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 1;
});
