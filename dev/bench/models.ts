import type { ModelCall } from '../model/call.js';
import { countTokens } from '../model/prompt.js';
import { defaultReply, type MessageReply } from '../model/replies.js';
import { startModel, type StandInModel } from '../model/stand-in.js';

/** An assumed pace, not one measured on a live model. */
export const PACE = { firstTokenMs: 2000, tokensPerSecond: 80, thinkingTokens: 300 };

/** A finding on the first added line of some length, so that it can be grounded. */
function findingIn({ shared }: ModelCall): object[] {
  for (const section of shared.split(/^=== /m)) {
    const path = /^(.*) \((?:added|modified)/.exec(section)?.[1];
    const [, line, quote] = /^\+(\d+)\| (.*\w{4}.{12,})$/m.exec(section) ?? [];
    if (path && quote) return [{ path, line: Number(line), quote, severity: 'high' }];
  }
  return [];
}

/** `scale` multiplies every wait: 0 is an instant model. With `findings`, `code` reports one a shard. */
export function startPacedModel(scale: number, findings = false): Promise<StandInModel> {
  const respond = (call: ModelCall): MessageReply =>
    defaultReply(call, findings && call.role === 'code' ? findingIn(call) : []);
  const latency = (call: ModelCall): number => {
    const tokens = PACE.thinkingTokens + countTokens(JSON.stringify(respond(call).content));
    return scale * (PACE.firstTokenMs + (1000 * tokens) / PACE.tokensPerSecond);
  };
  return startModel({ respond, latency, firstEventAfter: scale * PACE.firstTokenMs });
}
