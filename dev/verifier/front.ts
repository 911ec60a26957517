import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { ReportedFinding } from '../../src/core/findings/finding.js';
import { VERIFIER } from '../../src/core/reviewers/table.js';
import { describeCall, type RequestBody } from '../model/call.js';
import { defaultReply } from '../model/replies.js';
import { startModel } from '../model/stand-in.js';

/** These describe one connection, and `fetch` writes its own. */
const OF_THE_CONNECTION = /^(host|connection|content-length|transfer-encoding|accept-encoding)$/;

/** Plays triage and the reviewers, of whom `code` reports `findings`. Verifiers reach `upstream`. */
export async function startScriptedPanel(
  findings: readonly ReportedFinding[],
  upstream: string,
): Promise<{ url: string; close: () => Promise<void> }> {
  const panel = await startModel({
    apiKey: '',
    respond: (call) => defaultReply(call, call.role === 'code' ? findings : []),
  });

  async function pass(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await text(request);
    const { role } = describeCall(JSON.parse(body) as RequestBody, {});
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    const answer = await fetch((role === VERIFIER ? upstream : panel.url) + (request.url ?? ''), {
      method: 'POST',
      headers: Object.entries(request.headers)
        .filter(([name]) => !OF_THE_CONNECTION.test(name))
        .map(([name, value]) => [name, String(value)]),
      body,
      redirect: 'manual',
      signal: gone.signal,
    });
    response.writeHead(
      answer.status,
      Object.fromEntries([...answer.headers].filter(([name]) => /^content-type|retry/.test(name))),
    );
    for await (const chunk of answer.body ?? []) response.write(chunk);
    response.end();
  }

  const server = createServer(
    (request, response) => void pass(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.close().closeAllConnections();
      return panel.close();
    },
  };
}
