// What local reviews remember of one branch in one worktree. It lives in git's own folder.
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Ajv } from 'ajv';
import { Type, type Static } from 'typebox';
import { digestOf } from '../../core/digest.js';
import { EMPTY_LEDGER, type Ledger } from '../../core/ledger.js';
import { orNull, TEXT, WHOLE } from '../../core/schema.js';
import { SetupError } from '../../core/setup-error.js';
import { LEDGER_VERSION, migrate } from '../../gate/ledger/migrations.js';
import type { LocalRepository } from '../../git/local/local.js';
import { claimOwnership } from '../../runtime/ownership.js';
import type { ChangeOptions } from '../options.js';

const WAIT_MS = 300;

/** Requirements that were given by hand. */
const ASKED = Type.Object({ name: TEXT, text: TEXT });

/** Each path of the change that was last reviewed, and what it then held. */
const WORK = Type.Array(Type.Object({ path: TEXT, held: TEXT }));

/** Stored. `version` is the ledger's, which has the same migrations as on a pull request. */
const FILE = Type.Object({
  version: WHOLE,
  ledger: Type.Unknown(),
  asked: orNull(ASKED),
  work: Type.Optional(WORK),
});

export interface Remembered {
  ledger: Ledger;
  asked: Static<typeof ASKED> | null;
  work: Static<typeof WORK>;
}

export const NOTHING_REMEMBERED: Remembered = { ledger: EMPTY_LEDGER, asked: null, work: [] };

export interface Memory {
  /** Holds the objects of uncommitted work, which the next review is compared with. */
  snapshots: string;
  read: () => Promise<Remembered>;
  write: (remembered: Remembered) => Promise<void>;
  forget: () => Promise<void>;
  release: () => void;
}

/** Another base is another change, and a trial of other rules must not disturb the branch's record. */
async function nameOf(repository: LocalRepository, options: ChangeOptions): Promise<string> {
  const { head = 'HEAD', staged, policy, profile, model } = options;
  const usual = await repository.defaultBranch();
  const base = options.base ?? (staged ? await repository.resolve('HEAD') : usual);
  const subject = (await repository.branchNamed(head)) ?? head;
  return digestOf(subject, base === usual ? null : base, [staged, policy, profile, model]);
}

function parse(path: string, text: string): Remembered {
  const refusal = (why: string) => new SetupError(`${path} ${why} To start over, add --fresh.`);
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch {
    throw refusal('is damaged.');
  }
  if (!new Ajv().validate<Static<typeof FILE>>(FILE, stored)) throw refusal('is damaged.');
  if (stored.version > LEDGER_VERSION) throw refusal('is from a newer Quorum. Upgrade to read it.');
  const migrated = migrate(stored.ledger, stored.version);
  if (migrated === null) throw refusal('is damaged.');
  const { sequence: _, ...ledger } = migrated;
  return { ledger, asked: stored.asked, work: stored.work ?? [] };
}

/** Waits until no other run holds it. The system frees the hold of a run that is killed. */
export async function openMemory(
  repository: LocalRepository,
  options: ChangeOptions,
  { signal, onWait }: { signal: AbortSignal; onWait: () => void },
): Promise<Memory> {
  // Base64 would let two names meet on a disk that ignores letter case.
  const name = Buffer.from(await nameOf(repository, options), 'base64url').toString('hex');
  const folder = join(repository.gitDir, 'quorum', 'branches', name.slice(0, 16));
  const [path, snapshots] = [join(folder, 'ledger.json'), join(folder, 'snapshots')];
  await mkdir(snapshots, { recursive: true });
  let claim = await claimOwnership(path);
  if ('ownerAddress' in claim) onWait();
  while ('ownerAddress' in claim) {
    await sleep(WAIT_MS, undefined, { signal });
    claim = await claimOwnership(path);
  }
  return {
    snapshots,
    release: claim.release,
    read: () =>
      readFile(path, 'utf8').then(
        (text) => parse(path, text),
        (error: unknown) => {
          if ((error as NodeJS.ErrnoException).code === 'ENOENT') return NOTHING_REMEMBERED;
          throw error;
        },
      ),
    async write({ ledger, ...rest }) {
      const stored = { version: LEDGER_VERSION, ledger: { ...ledger, sequence: 0 }, ...rest };
      await writeFile(`${path}.new`, JSON.stringify(stored), { flush: true });
      await rename(`${path}.new`, path);
    },
    async forget() {
      await rm(path, { force: true });
      await rm(snapshots, { recursive: true });
      await mkdir(snapshots);
    },
  };
}
