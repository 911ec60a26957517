// Claude Code's Stop hook: it sends the agent back to its findings once, and so cannot loop.
import { json } from 'node:stream/consumers';
import { isMapping } from '../../core/schema.js';
import { renderTerminal } from '../../report/terminal/result.js';
import { shorten } from '../../core/wording.js';
import { modelFrom } from '../environment.js';
import { interruptibly } from '../interruption.js';
import { reviewLocally } from '../local/review.js';

/** The client cuts a hook's output at 10,000 characters. */
const MOST_CHARACTERS = 9000;

/** Only findings hold the agent back. What it cannot mend, such as an outage, is told to the person. */
export async function runStopHook(): Promise<void> {
  const event: unknown = await json(process.stdin);
  if (!isMapping(event) || event.stop_hook_active !== false) return;
  const folder = typeof event.cwd === 'string' ? event.cwd : process.cwd();
  const { result } = await interruptibly((signal) =>
    reviewLocally({
      folder,
      options: {},
      model: modelFrom(process.env),
      signal,
      tell: () => undefined,
      watch: (run) => run(() => undefined),
    }),
  );
  if (result.verdict === 'APPROVED') return;
  const report = shorten(`Quorum: ${renderTerminal(result, { colour: false })}`, MOST_CHARACTERS);
  const canAct = result.findings.some(({ gating }) => gating) && !result.escalated;
  const answer = canAct ? { decision: 'block', reason: report } : { systemMessage: report };
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
