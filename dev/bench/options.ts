import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { SetupError } from '../../src/core/setup-error.js';
import { isolatedBundle } from '../run-action.js';
import type { Shim } from './peer.js';
import { SIZES } from './stage.js';

const USAGE = `Usage: npm run bench -- CLONES [--runs N] [--only ${SIZES.join(',')}] [--scale X] [--bundle DIR]
  [--peer-action COMMAND] [--peer-cli COMMAND] [--peer-shim MODULE]`;

export type Options = Awaited<ReturnType<typeof readOptions>>;

async function loadShim(path: string | undefined): Promise<Shim> {
  const shim = (path ? await import(pathToFileURL(resolve(path)).href) : {}) as Partial<Shim>;
  if (shim.model) return { ...shim, model: shim.model };
  throw new SetupError(
    'A peer needs --peer-shim, a module that exports "model". See dev/bench/README.md.',
  );
}

export async function readOptions(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      runs: { type: 'string', default: '5' },
      only: { type: 'string', default: SIZES.join(',') },
      scale: { type: 'string', default: '1' },
      bundle: { type: 'string', default: fileURLToPath(new URL('../../dist', import.meta.url)) },
      'peer-action': { type: 'string' },
      'peer-cli': { type: 'string' },
      'peer-shim': { type: 'string' },
    },
  });
  const [clones] = positionals;
  if (!clones || positionals.length > 1) throw new SetupError(USAGE);
  const [runs, scale] = [Number(values.runs), Number(values.scale)];
  if (!Number.isInteger(runs) || runs < 1)
    throw new SetupError('--runs takes a whole number from 1 up.');
  if (!Number.isFinite(scale) || scale <= 0)
    throw new SetupError('--scale takes a number above 0.');
  const only = new Set(values.only.split(','));
  const sizes = SIZES.filter((size) => only.has(size));
  if (sizes.length < only.size) throw new SetupError(`--only takes some of ${SIZES.join(',')}.`);
  const peer = async (command: string | undefined) =>
    command ? { command, shim: await loadShim(values['peer-shim']) } : undefined;
  return {
    clones,
    runs,
    scale,
    sizes,
    // A copy, so that a rebuild halfway does not change what is measured.
    bundleDir: isolatedBundle(resolve(values.bundle)),
    peerAction: await peer(values['peer-action']),
    peerCli: await peer(values['peer-cli']),
  };
}
