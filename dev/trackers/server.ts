// What the stand-ins for Jira and Linear share: a server on loopback that records and can fail.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface TrackerRequest {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A string is sent as HTML, and anything else as JSON. */
export interface Reply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

type Fault = Reply | 'hang-up';

export async function startServer(answer: (request: TrackerRequest) => Reply | Promise<Reply>) {
  const requests: TrackerRequest[] = [];
  let failing: { fault: Fault; times: number } | null = null;
  const server = createServer((incoming, response) => {
    const serve = async () => {
      const { method = '', url = '', headers } = incoming;
      const request = { method, headers, url: new URL(url, origin), body: await text(incoming) };
      requests.push(request);
      const reply = failing && failing.times-- > 0 ? failing.fault : await answer(request);
      if (reply === 'hang-up') return void response.destroy();
      const { status, body = '' } = reply;
      const type = typeof body === 'string' ? 'text/html' : 'application/json';
      response.writeHead(status, { 'content-type': type, ...reply.headers });
      response.end(typeof body === 'string' ? body : JSON.stringify(body));
    };
    serve().catch(() => response.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    origin,
    requests,
    /** Gives this in place of the next answers, or of all until `recover`. */
    fail: (fault: Fault, times = Infinity) => void (failing = { fault, times }),
    recover: () => void (failing = null),
    close: async () => {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
