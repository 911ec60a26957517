import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';

type Input = Record<string, unknown>;
export type Answer<Value> = { value: Value } | { refusal: string };
export type Caller = <Value>(tool: string, input: Input) => Promise<Answer<Value>>;

export function accepted<Value>(answer: Answer<Value>): Value {
  if ('refusal' in answer) throw new Error(answer.refusal);
  return answer.value;
}

interface Stage {
  url: string;
  /** Connects one more client of the official MCP SDK. */
  connect: () => Promise<Caller>;
}

/** Runs `quorum board` from the source, in its own process, on a database that is then deleted. */
export async function onThrowawayBoard(
  use: (stage: Stage) => Promise<void>,
  fill?: (file: string) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'quorum-board-'));
  try {
    await fill?.(join(folder, 'board.db'));
    await serving(join(folder, 'board.db'), use);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function serving(file: string, use: (stage: Stage) => Promise<void>): Promise<void> {
  const command = ['src/cli/main.ts', 'board', '--host', '127.0.0.1', '--port', '0', '--db', file];
  const child = spawn(process.execPath, ['--import', 'tsx', ...command], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const clients: Client[] = [];
  try {
    const greeting = String(await Promise.race([once(child.stdout, 'data'), exited]));
    const url = /http:\/\/[\d.:]+/.exec(greeting)?.[0];
    if (!url) throw new Error('The board did not start.');
    const connect = async (): Promise<Caller> => {
      const client = new Client({ name: 'quorum-dev', version: '1' });
      clients.push(client);
      await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', url)));
      return async <Value>(name: string, input: Input): Promise<Answer<Value>> => {
        const reply = await client.callTool({ name, arguments: input });
        if (!reply.isError) return { value: reply.structuredContent as Value };
        return { refusal: reply.content.map((part) => ('text' in part ? part.text : '')).join('') };
      };
    };
    await use({ url, connect });
  } finally {
    await Promise.all(clients.map((client) => client.close()));
    child.kill();
    await exited;
  }
}
