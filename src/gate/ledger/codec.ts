import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { Ajv, type ValidateFunction } from 'ajv';
import type { Ledger } from '../../core/ledger.js';
import { LEDGER_SCHEMA, type StoredLedger } from './schema.js';
import { smallerForms } from './shrink.js';

const VERSION = 1;
const MAX_JSON_BYTES = 4 * 1024 * 1024;

/** Of a comment's 65,536 bytes: what a block may take, and what its essentials alone may. */
const FAIR_BYTES = 40_000;
const MOST_BYTES = 56_000;

let validator: ValidateFunction<StoredLedger> | undefined;

function blockOf(ledger: Ledger, sequence: number, room: number): string | null {
  const stored: StoredLedger = {
    ...ledger,
    sequence,
    files: ledger.files.map(({ path, pieces }) => [
      path,
      pieces.map(({ digest, since, readBy, passedBy }) => [digest, since, readBy, passedBy]),
    ]),
  };
  const json = Buffer.from(JSON.stringify(stored));
  if (json.length > MAX_JSON_BYTES) return null;
  const block = `<!-- quorum:ledger v${VERSION} ${deflateRawSync(json).toString('base64')} -->`;
  return block.length <= room ? block : null;
}

/** One hidden line of ASCII with as much of the ledger as fits; null if its essentials do not. */
export function encodeLedger(ledger: Ledger, sequence: number): string | null {
  let least = ledger;
  for (const form of smallerForms(ledger)) {
    const block = blockOf(form, sequence, FAIR_BYTES);
    if (block !== null) return block;
    least = form;
  }
  return blockOf(least, sequence, MOST_BYTES);
}

function unpack(base64: string): unknown {
  try {
    const json = inflateRawSync(Buffer.from(base64, 'base64'), { maxOutputLength: MAX_JSON_BYTES });
    return JSON.parse(json.toString());
  } catch {
    return null;
  }
}

export function decodeLedger(
  block: string,
): { ledger: Ledger; sequence: number } | 'newer' | 'damaged' {
  const [, version, base64 = ''] = /^<!-- quorum:ledger v(\d+) (.*) -->$/.exec(block) ?? [];
  if (Number(version) > VERSION) return 'newer';
  const stored = Number(version) === VERSION ? unpack(base64) : null;
  validator ??= new Ajv({ validateSchema: false }).compile<StoredLedger>(LEDGER_SCHEMA);
  if (!validator(stored)) return 'damaged';

  const { sequence, ...rest } = stored;
  const files = stored.files.map(([path, pieces]) => ({
    path,
    pieces: pieces.map(([digest, since, readBy, passedBy]) => ({
      digest,
      since,
      readBy,
      passedBy,
    })),
  }));
  return { ledger: { ...rest, files }, sequence };
}
