import type { Connection } from '../connection.js';
import type { Fault } from '../fault.js';
import { connect, connectionFault } from './client.js';
import { buildRequest, type Prompt } from './request.js';
import { DEFAULT_TIMING } from './watch.js';

/** What a provider may allow in one request and refuse in another. */
export type Probe = Pick<Prompt, 'model' | 'effort' | 'tools'>;

const GREETING = { agent: 'probe', system: 'Answer briefly.', shared: '', roleBlock: 'Hello.' };

/** Asks for one token, the way that a review asks. Null when the model answers. */
export async function probe(connection: Connection, settings: Probe): Promise<Fault | null> {
  const unusable = connectionFault(connection);
  if (unusable) return unusable;
  const timing = { ...DEFAULT_TIMING, attempt: DEFAULT_TIMING.silence };
  const send = await connect(connection, timing, new AbortController().signal);
  async function ask(strict: boolean): Promise<Fault | null> {
    const request = buildRequest({ ...GREETING, ...settings, strict }, [], 1);
    const exchange = await send(request, () => undefined);
    return 'fault' in exchange ? exchange.fault : null;
  }
  const fault = await ask(true);
  return fault?.reach === 'strict' ? ask(false) : fault;
}
