import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeCall, now, type ModelCall, type RequestBody } from './call.js';
import { rulesOf } from './models.js';
import { PromptCache } from './prompt-cache.js';
import { prefixesOf, signatureFor } from './prompt.js';
import { defaultReply, httpError, type ErrorReply, type Reply } from './replies.js';
import { requestFaults } from './request-rules.js';
import { beginStream, finishStream, sendError } from './responses.js';

export type { ModelCall } from './call.js';

/** Undefined asks for the default reply. Nothing is sent until it returns, not even the first event. */
export type Responder = (call: ModelCall) => Reply | undefined | Promise<Reply | undefined>;

export interface ModelOptions {
  respond?: Responder | undefined;
  /** Milliseconds that a reply takes; its first event comes after a tenth of them. */
  latency?: number | ((call: ModelCall) => number) | undefined;
  /** Milliseconds until the first event, in place of that tenth. */
  firstEventAfter?: number | undefined;
  /** Empty for a server that needs no key. */
  apiKey?: string | undefined;
}

export interface StandInModel {
  url: string;
  apiKey: string;
  calls: ModelCall[];
  /** Why requests were malformed, and what `respond` threw. A wrong key or model is not listed. */
  violations: string[];
  respondWith: (respond: Responder) => void;
  close: () => Promise<void>;
}

/** A streaming Messages API on loopback that rejects what the real one rejects. */
export async function startModel(options: ModelOptions = {}): Promise<StandInModel> {
  const { apiKey = 'stand-in-model-key', latency = 0 } = options;
  let { respond } = options;
  const calls: ModelCall[] = [];
  const violations: string[] = [];
  const cache = new PromptCache();

  /** Streams a reply, or returns the error to send in its place. */
  async function serve(
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<ErrorReply | null> {
    if (request.method !== 'POST' || request.url !== '/v1/messages') {
      return httpError(404, { message: 'Not found' });
    }
    const body = (await json(request)) as RequestBody;
    const call = describeCall(body, request.headers);
    calls.push(call);
    response.on('close', () => (call.endedAt ??= now()));

    if (apiKey && request.headers.authorization !== `Bearer ${apiKey}`) {
      return httpError(401, { message: 'Invalid API key' });
    }
    const rules = rulesOf(body.model);
    if (!rules) return httpError(404, { message: `model: ${body.model}` });
    const prefixes = prefixesOf(body);
    const [fault] = requestFaults(body, rules, prefixes);
    if (fault) throw new Error(fault);
    if (!body.stream) throw new Error('stream: the stand-in only streams');

    const { usage, publish } = cache.bill(body, prefixes, rules.minCachedTokens);
    const reply = (await respond?.(call)) ?? defaultReply(call);
    if (reply.kind === 'error') return reply;

    const duration = typeof latency === 'number' ? latency : latency(call);
    const silence = options.firstEventAfter ?? duration * 0.1;
    if (duration) await sleep(silence, undefined, { ref: false });
    call.usage = usage;
    publish();
    beginStream(response, call);
    if (duration) await sleep(duration - silence, undefined, { ref: false });
    finishStream(response, call, reply, signatureFor(prefixes, body.messages.length));
    if (response.writableEnded) call.endedAt ??= now();
    return null;
  }

  const server = createServer((request, response) => {
    serve(request, response)
      .then((error) => {
        if (error) sendError(response, error);
      })
      .catch((error: unknown) => {
        // A client that gave up while sending broke no rule.
        if (!request.complete) return;
        const message = error instanceof Error ? error.message : String(error);
        violations.push(message);
        if (response.headersSent) response.destroy();
        else sendError(response, httpError(400, { message }));
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    apiKey,
    calls,
    violations,
    respondWith: (next) => {
      respond = next;
    },
    close: async () => {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
