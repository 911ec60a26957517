import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { describeCall, type ModelCall, type RequestBody } from './call.js';
import { findingsToRecheck, findingsToVerify, type ReplyBlock } from './replies.js';
import type { Responder } from './stand-in.js';

/** A model's replies, in the order in which they ended. Requests and thinking are not kept. */
export type Recording = { to: string; stopReason: string; content: ReplyBlock[] }[];

interface StreamEvent {
  content_block?: { type: string; name?: string };
  delta?: { text?: string; partial_json?: string; stop_reason?: string };
}

/** Names a request by its part in the review and not its wording, so a recording outlives a new prompt. */
function addressOf(call: ModelCall): string {
  const ids = [
    ...findingsToVerify(call).map(({ id }) => id),
    ...findingsToRecheck(call).map(({ recheck }) => recheck),
  ];
  const shard = call.shared.includes('This is one part of the change')
    ? /^## Diff[^]*?^=== (.*) \(/m.exec(call.shared)?.[1]
    : '';
  return [call.role, ...ids, shard, `turn ${call.turn}`].filter(Boolean).join(' ');
}

/** Null for a stream that did not end in a stop reason. */
function replyIn(stream: string): Omit<Recording[number], 'to'> | null {
  const blocks: { type: string; name?: string; raw: string }[] = [];
  let stopReason: string | undefined;
  for (const [, data = ''] of stream.matchAll(/^data: ?(\{.*)$/gm)) {
    const { content_block: opened, delta } = JSON.parse(data) as StreamEvent;
    if (opened) blocks.push({ ...opened, raw: '' });
    const open = blocks.at(-1);
    if (open) open.raw += delta?.text ?? delta?.partial_json ?? '';
    stopReason ??= delta?.stop_reason;
  }
  if (!stopReason) return null;
  const content = blocks.flatMap(({ type, name = '', raw }): ReplyBlock[] => {
    if (type === 'text') return [{ type, text: raw }];
    // A tool call that was cut off is no JSON, and is discarded on replay as it was live.
    return type === 'tool_use' && stopReason === 'tool_use'
      ? [{ type, name, input: JSON.parse(raw || '{}') }]
      : [];
  });
  return { stopReason, content };
}

/** A proxy on loopback that passes everything on unchanged, and keeps the replies. */
export async function startRecorder(baseUrl: string | null) {
  const upstream = (baseUrl ?? 'https://api.anthropic.com').replace(/\/+$/, '');
  const recording: Recording = [];

  async function pass(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await text(request);
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    const forwarded = Object.entries(request.headers).filter(([name]) =>
      /^(?:authorization|content-type|anthropic-)/.test(name),
    );
    const headers = Object.fromEntries(forwarded.map(([name, value]) => [name, String(value)]));
    const answer = await fetch(upstream + (request.url ?? ''), {
      method: 'POST',
      headers,
      body,
      signal: gone.signal,
    });
    response.writeHead(
      answer.status,
      Object.fromEntries([...answer.headers].filter(([name]) => /^content-type|retry/.test(name))),
    );
    let stream = '';
    for await (const chunk of answer.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      stream += chunk;
      response.write(chunk);
    }
    const reply = replyIn(stream);
    if (reply)
      recording.push({
        to: addressOf(describeCall(JSON.parse(body) as RequestBody, {})),
        ...reply,
      });
    response.end();
  }

  const server = createServer(
    (request, response) => void pass(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    recording,
    close: () => server.close().closeAllConnections(),
  };
}

/** Answers from a recording, each reply once. A request that it does not hold is a violation. */
export function replaying(recording: Recording): Responder {
  const unplayed = [...recording];
  return (call) => {
    const at = unplayed.findIndex(({ to }) => to === addressOf(call));
    const [reply] = at < 0 ? [] : unplayed.splice(at, 1);
    if (!reply)
      throw new Error(`No reply is recorded for "${addressOf(call)}". Record the case again.`);
    return { kind: 'message', content: reply.content, stopReason: reply.stopReason };
  };
}
