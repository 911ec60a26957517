import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { defaultReply, toolCall } from '../../dev/model/replies.js';
import { aScenario } from './scenario.js';

const SECRET_TAIL = 'Zq8Kd2LmX4vB7nRt5YwP3hJc';
const SECRET = ['sk', 'live', SECRET_TAIL].join('_');

it('blocks a planted secret, and repeats it nowhere', async () => {
  const looks = [
    toolCall('read_file', { path: 'src/pay.js' }),
    toolCall('grep', { pattern: 'stripe' }),
  ];
  const { github, model, run } = await aScenario({
    files: { 'src/old.js': `// stripe: ${SECRET.replace('live_', 'live_0ld')}\n` },
    changes: { 'src/pay.js': `export const stripe = connect('${SECRET}');\n` },
    pull: { body: `Connects to the payment service with ${SECRET} at start-up.` },
    respond: (call) => (call.role === 'security' && looks[call.turn - 1]) || defaultReply(call),
  });
  const ran = await run();

  expect(ran.result).toMatchObject({
    verdict: 'BLOCKED',
    complete: true,
    findings: [{ path: 'src/pay.js', origin: 'scanner' }],
  });
  expect(model.calls.findLast(({ role }) => role === 'security').lastMessage).toContain(
    'src/old.js:1| // stripe: ⟨masked:',
  );
  const files = ['result-path', 'audit-path'].map((name) =>
    readFileSync(ran.outputs[name], 'utf8'),
  );
  const everything = JSON.stringify([
    ran,
    files,
    model.calls.map(({ body }) => body),
    github.requests,
  ]);
  expect(everything.includes(SECRET_TAIL)).toBe(false);
});

it('scans a change to documentation, which no model reads', async () => {
  const { model, run, states } = await aScenario({
    changes: { 'docs/pay.md': `Our key is ${SECRET}.\n` },
  });
  const { result } = await run();
  expect([result.plan.kind, model.calls, states().at(-1)]).toEqual(['docs-only', [], 'failure']);
});
