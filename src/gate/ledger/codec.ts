import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Ledger } from '../../core/ledger.js';
import { LEDGER_VERSION, migrate } from './migrations.js';
import { smallerForms } from './shrink.js';

const MAX_JSON_BYTES = 4 * 1024 * 1024;

/** Of a comment's 65,536 bytes: what a block may take, and what its essentials alone may. */
const FAIR_BYTES = 40_000;
const MOST_BYTES = 56_000;

function blockOf(ledger: Ledger, sequence: number, room: number): string | null {
  const json = Buffer.from(JSON.stringify({ ...ledger, sequence }));
  if (json.length > MAX_JSON_BYTES) return null;
  const block = `<!-- quorum:ledger v${LEDGER_VERSION} ${deflateRawSync(json).toString('base64')} -->`;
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
  if (Number(version) > LEDGER_VERSION) return 'newer';
  const stored = migrate(unpack(base64), Number(version));
  if (stored === null) return 'damaged';
  const { sequence, ...ledger } = stored;
  return { ledger, sequence };
}
