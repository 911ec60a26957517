// How both MCP servers answer a call.
import type { ServerContext } from '@modelcontextprotocol/server';
import { inertJson } from '../report/plain.js';
import type { Tell } from '../report/terminal/progress.js';

const HEARTBEAT_MS = 10_000;

const reply = (text: string) => ({ content: [{ type: 'text' as const, text }] });

export const answerWith = (result: object | string) =>
  typeof result === 'string'
    ? reply(result)
    : { ...reply(inertJson(result)), structuredContent: { ...result } };

export const failWith = (message: string) => ({ ...reply(message), isError: true });

/** Sends progress to a client that asked for it, and does not mind one that has left. */
export function progressTo({ mcpReq }: ServerContext): Tell {
  const progressToken = mcpReq._meta?.progressToken;
  let progress = 0;
  return (message) => {
    if (progressToken === undefined) return;
    const params = { progressToken, progress: ++progress, message };
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => undefined);
  };
}

/** Some clients give up on a call that is silent for long. */
export async function withHeartbeat<Value>(tell: Tell, work: Promise<Value>): Promise<Value> {
  const heartbeat = setInterval(() => tell('The panel is still at work.'), HEARTBEAT_MS);
  return work.finally(() => clearInterval(heartbeat));
}
