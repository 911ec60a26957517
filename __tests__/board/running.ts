import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { openBoard } from '../../src/board/open.js';
import { serve } from '../../src/board/server/serve.js';

const cleanups = [];
export const afterTest = (cleanup) => cleanups.unshift(cleanup);
afterEach(async () => {
  for (const cleanup of cleanups.splice(0)) await cleanup();
});

export function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), 'board-'));
  afterTest(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, 'board.db');
}

/** A real MCP client. `call` gives a tool's result, and throws its error. */
export async function connect(url) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', url)));
  afterTest(() => client.close());
  const call = async (name, input = {}) => {
    const result = await client.callTool({ name, arguments: input });
    if (result.isError) throw new Error(result.content[0].text);
    return result.structuredContent ?? result.content[0].text;
  };
  return { client, call };
}

/** A tool's arguments, without the name and token that every tool tolerates. */
export const argumentsOf = ({ properties }) =>
  Object.keys(properties).filter((key) => !properties[key].description?.startsWith('Not needed'));

/** A client that holds an acknowledged token. `say` adds its name, `sign` its token too. */
export async function joinAs(url, author) {
  const { client, call } = await connect(url);
  const { token } = await call('claim_token', { author });
  await call('ack_token', { author, token });
  const say = (name, input = {}) => call(name, { author, ...input });
  return { client, call, token, say, sign: (name, input) => say(name, { token, ...input }) };
}

/** A real server on a throwaway database, whose time is `clock.now`. */
export async function startBoard(settings = {}) {
  const file = scratchFile();
  const clock = { now: Date.UTC(2030, 0, 1) };
  const { board, close } = await openBoard(file, { clock: () => clock.now, ...settings });
  afterTest(close);
  const server = await serve(board, { host: '127.0.0.1', port: 0, version: '0' });
  afterTest(server.close);
  return { board, file, clock, server, url: server.url };
}
