import { connect, connectionFault } from './client.js';
import type { Connection } from './connection.js';
import type { Fault } from './fault.js';

const TIMEOUT_MS = 30_000;

/** Asks `model` for one token. Null when it answers. */
export async function probe(connection: Connection, model: string): Promise<Fault | null> {
  const cause = connectionFault(connection);
  if (cause !== null) return { cause, reach: 'session' };
  const send = await connect(connection, TIMEOUT_MS, new AbortController().signal);
  const exchange = await send(
    { model, max_tokens: 1, messages: [{ role: 'user', content: 'Hello.' }] },
    () => undefined,
  );
  return 'fault' in exchange ? exchange.fault : null;
}
