// One process at a time may use a database or a local ledger. A lock file outlives a killed
// process, and a process id can be reused. So an owner listens on a private socket, which the system
// closes when the owner dies, and leaves a marker beside the file that names it.
import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export type OwnershipClaim = { socket: Server; release: () => void } | { ownerAddress: string };

const MARKER = /^[0-9a-f]{12}$/;
const LONGEST_SOCKET_PATH = 100;
const ATTEMPTS = 5;

function addressOf(folder: string, id: string): string {
  if (process.platform === 'win32') return `\\\\.\\pipe\\quorum-board-${id}`;
  const beside = join(folder, `${id}.sock`);
  // Not the temporary folder of the environment, on which two processes may disagree.
  return Buffer.byteLength(beside) <= LONGEST_SOCKET_PATH ? beside : `/tmp/quorum-board-${id}.sock`;
}

/** Even a suspended owner answers, because the system accepts for it. In doubt, it is alive. */
const isAlive = (address: string): Promise<boolean> =>
  new Promise((resolve) => {
    const probe = connect(address, () => {
      probe.destroy();
      resolve(true);
    });
    probe.on('error', ({ code }: NodeJS.ErrnoException) => {
      resolve(code !== 'ECONNREFUSED' && code !== 'ENOENT');
    });
  });

function forget(folder: string, id: string): void {
  rmSync(join(folder, id), { force: true });
  if (process.platform !== 'win32') rmSync(addressOf(folder, id), { force: true });
}

/** Announces first and looks second, so of two rivals at least one sees the other. */
async function attempt(folder: string): Promise<OwnershipClaim> {
  const id = randomBytes(6).toString('hex');
  const socket = createServer().listen(addressOf(folder, id)).unref();
  socket.on('connection', (peer) => peer.on('error', () => peer.destroy()).unref());
  await once(socket, 'listening');
  if (process.platform !== 'win32') chmodSync(addressOf(folder, id), 0o600);
  writeFileSync(join(folder, id), '');
  const release = (): void => {
    socket.close();
    forget(folder, id);
  };
  for (const other of readdirSync(folder).filter((name) => MARKER.test(name) && name !== id)) {
    if (await isAlive(addressOf(folder, other))) {
      release();
      return { ownerAddress: addressOf(folder, other) };
    }
    forget(folder, other);
  }
  return { socket, release };
}

/** Takes the file, or says where its living owner listens. */
export async function claimOwnership(file: string): Promise<OwnershipClaim> {
  const folder = `${file}.owner`;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (let tried = 1; ; tried++) {
    const claim = await attempt(folder);
    if ('socket' in claim || tried === ATTEMPTS) return claim;
    // Two that start together may both have stepped back.
    await sleep(randomInt(10, 60));
  }
}
