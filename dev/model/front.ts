import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import type { StandInModel } from './stand-in.js';

interface Arrival {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface Front {
  url: string;
  arrivals: Arrival[];
  /** Each is given, as JSON, to the requests whose path ends with its key. */
  answers: Map<string, { status: number; body: unknown }>;
  /** Changes the stream of events on its way back. */
  rewrite: (events: string) => string;
  /** Milliseconds for which Bedrock sends nothing after the first event, as when a model thinks. */
  thinking: number;
  close: () => Promise<void>;
}

const BEDROCK = /^\/model\/\w+\.anthropic\.(.+?)(-v1(:0)?)?\/invoke-with-response-stream$/;
const VERTEX = /\/publishers\/anthropic\/models\/(.+):streamRawPredict$/;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** One message of AWS's binary event stream. */
function frame(event: string): Buffer {
  const header = (name: string, value: string) =>
    Buffer.from([name.length, ...Buffer.from(name), 7, 0, value.length, ...Buffer.from(value)]);
  const withChecksum = (...parts: Buffer[]) =>
    Buffer.concat([...parts, uint32(crc32(Buffer.concat(parts)))]);
  const headers = Buffer.concat([header(':message-type', 'event'), header(':event-type', 'chunk')]);
  const payload = Buffer.from(JSON.stringify({ bytes: Buffer.from(event).toString('base64') }));
  const prelude = withChecksum(
    uint32(16 + headers.length + payload.length),
    uint32(headers.length),
  );
  return withChecksum(prelude, headers, payload);
}

/** Stands before a stand-in model as a gateway, as Bedrock and as Vertex AI. It checks no credential. */
export async function startFront(model: StandInModel): Promise<Front> {
  async function serve({ path, body }: Arrival, response: ServerResponse): Promise<void> {
    const answer = [...front.answers].find(([ending]) => path.endsWith(ending))?.[1];
    if (answer) {
      response.writeHead(answer.status, { 'content-type': 'application/json' });
      response.end(JSON.stringify(answer.body));
      return;
    }
    const named = (BEDROCK.exec(path) ?? VERTEX.exec(path))?.[1]?.replace('@', '-');
    const cloud = named ? { model: named, stream: true, anthropic_version: undefined } : {};
    const reply = await fetch(`${model.url}/v1/messages`, {
      method: 'POST',
      headers: { authorization: `Bearer ${model.apiKey}` },
      body: JSON.stringify({ ...(JSON.parse(body) as object), ...cloud }),
    });
    const events = front.rewrite(await reply.text());
    if (reply.ok && BEDROCK.test(path)) {
      response.writeHead(200, { 'content-type': 'application/vnd.amazon.eventstream' });
      const frames = (events.match(/(?<=^data: ).*/gm) ?? []).map(frame);
      response.write(Buffer.concat(frames.slice(0, 1)));
      await sleep(front.thinking, undefined, { ref: false });
      response.end(Buffer.concat(frames.slice(1)));
    } else {
      response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') ?? '' });
      response.end(events);
    }
  }

  const server = createServer((request, response) => {
    text(request)
      .then((body) => {
        const path = decodeURIComponent(request.url ?? '');
        const arrival = { path, headers: request.headers, body };
        front.arrivals.push(arrival);
        return serve(arrival, response);
      })
      .catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const front: Front = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    arrivals: [],
    answers: new Map(),
    rewrite: (events) => events,
    thinking: 0,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
  return front;
}
