// Plays a coding agent's own model, for Claude Code and for Codex: it calls review_change once.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const TOOL = 'review_change';
const INPUT = JSON.stringify({ requirements: 'Take the discount off the price.' });

type Event = { type: string } & Record<string, unknown>;

/** The Messages API. */
function forClaude(request: string): Event[] {
  const [, name] = new RegExp(`"name":"(mcp__\\w+${TOOL})"`).exec(request) ?? [];
  const calls = name !== undefined && !request.includes('"tool_result"');
  const usage = { input_tokens: 1, output_tokens: 1 };
  const [content_block, delta] = calls
    ? [
        { type: 'tool_use', id: 'toolu_1', name, input: {} },
        { type: 'input_json_delta', partial_json: INPUT },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text: 'Done.' },
      ];
  return [
    { type: 'message_start', message: { id: 'msg_1', role: 'assistant', content: [], usage } },
    { type: 'content_block_start', index: 0, content_block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: calls ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ];
}

/** OpenAI's Responses API. */
function forCodex(request: string): Event[] {
  const item = request.includes('"function_call_output"')
    ? { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] }
    : {
        type: 'function_call',
        call_id: 'c1',
        namespace: 'mcp__quorum',
        name: TOOL,
        arguments: INPUT,
      };
  return [
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id: 'r1' } },
  ];
}

export async function startScriptedAgent() {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      requests.push(body);
      const events = request.url?.endsWith('/responses') ? forCodex(body) : forClaude(body);
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .end(
          events.map((each) => `event: ${each.type}\ndata: ${JSON.stringify(each)}\n\n`).join(''),
        );
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, requests, close: () => server.close().closeAllConnections() };
}
