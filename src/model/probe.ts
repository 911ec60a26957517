import { connect, connectionFault } from './client.js';
import type { Connection } from './connection.js';
import type { Fault } from './fault.js';

const TIMING = { silence: 30_000, signIn: 30_000, attempt: 90_000 };

/** Asks `model` for one token. Null when it answers. */
export async function probe(connection: Connection, model: string): Promise<Fault | null> {
  const cause = connectionFault(connection);
  if (cause !== null) return { cause, reach: 'session' };
  const send = await connect(connection, TIMING, new AbortController().signal);
  const exchange = await send(
    { model, max_tokens: 1, messages: [{ role: 'user', content: 'Hello.' }] },
    () => undefined,
  );
  return 'fault' in exchange ? exchange.fault : null;
}
