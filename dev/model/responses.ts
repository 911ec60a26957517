import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { ModelCall } from './call.js';
import { countTokens, PAUSED } from './prompt.js';
import type { ErrorReply, MessageReply, ReplyBlock } from './replies.js';

const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  504: 'timeout_error',
  529: 'overloaded_error',
};
const DELTA_LENGTH = 400;

export function sendError(response: ServerResponse, reply: ErrorReply): void {
  const error = {
    type: ERROR_TYPES[reply.status] ?? 'api_error',
    message: reply.message,
    ...(reply.code && { details: { error_code: reply.code } }),
  };
  response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
  response.end(JSON.stringify({ type: 'error', error }));
}

const event = (type: string, fields: object = {}): string =>
  `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;

const blockEvents = (index: number, start: object, deltas: object[]): string =>
  event('content_block_start', { index, content_block: start }) +
  deltas.map((delta) => event('content_block_delta', { index, delta })).join('') +
  event('content_block_stop', { index });

const piecesOf = (text: string): string[] =>
  text.match(new RegExp(`[^]{1,${DELTA_LENGTH}}`, 'gu')) ?? [];

const contentEvents = (block: ReplyBlock, index: number): string =>
  block.type === 'text'
    ? blockEvents(
        index,
        { type: 'text', text: '' },
        piecesOf(block.text).map((text) => ({ type: 'text_delta', text })),
      )
    : blockEvents(
        index,
        { type: 'tool_use', id: `toolu_${randomUUID()}`, name: block.name, input: {} },
        piecesOf(JSON.stringify(block.input)).map((json) => ({
          type: 'input_json_delta',
          partial_json: json,
        })),
      );

export function beginStream(response: ServerResponse, call: ModelCall): void {
  const message = {
    id: `msg_${randomUUID()}`,
    type: 'message',
    role: 'assistant',
    model: call.model,
    content: [],
    stop_reason: null,
    stop_sequence: null,
    usage: { ...call.usage, output_tokens: 1 },
  };
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.write(event('message_start', { message }) + event('ping'));
}

/** Sends the rest of the reply, or breaks as it says, and bills the output. */
export function finishStream(
  response: ServerResponse,
  call: ModelCall,
  reply: MessageReply,
  signature: string,
): void {
  if (reply.fault === 'stalled') return;
  if (reply.fault === 'dropped') {
    response.write(event('ping'), () => response.destroy());
    return;
  }
  if (reply.fault === 'error') {
    response.end(event('error', { error: { type: 'overloaded_error', message: 'Overloaded' } }));
    return;
  }

  const needed = countTokens(JSON.stringify(reply.content));
  const stopReason = needed > call.body.max_tokens ? 'max_tokens' : reply.stopReason;
  call.usage.output_tokens = stopReason === 'max_tokens' ? call.body.max_tokens : needed;
  const delta = {
    stop_reason: stopReason,
    stop_sequence: null,
    stop_details: stopReason === 'refusal' ? { type: 'refusal', category: 'cyber' } : null,
  };
  response.end(
    blockEvents(0, { type: 'thinking', thinking: '', signature: '' }, [
      {
        type: 'signature_delta',
        signature: stopReason === 'pause_turn' ? signature + PAUSED : signature,
      },
    ]) +
      reply.content.map((block, index) => contentEvents(block, index + 1)).join('') +
      event('message_delta', { delta, usage: { output_tokens: call.usage.output_tokens } }) +
      event('message_stop'),
  );
}
