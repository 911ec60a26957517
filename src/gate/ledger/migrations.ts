// Brings a stored ledger of any released version up to today's, one version at a time.
import { Ajv, type SchemaObject } from 'ajv';
import type { Static } from 'typebox';
import type { RememberedFinding } from '../../core/findings/life.js';
import { UNASKED } from '../../core/findings/revisit.js';
import { VERSION_1, VERSION_2, type StoredLedger } from './schema.js';

type LedgerV1 = Static<typeof VERSION_1> & {
  files?: unknown;
  finished?: unknown;
  withdrawn?: unknown;
};
type FindingV1 = LedgerV1['findings'][number];

/** Version 1 told its dismissals apart only by their wording. */
const UNASKED_IN_V1 = 'The brief was edited, and no longer asks for this.';

function stateOf({ status, statusReason, verification }: FindingV1): RememberedFinding['state'] {
  if (status !== 'dismissed') return status;
  if (statusReason === UNASKED_IN_V1) return 'unasked';
  return verification?.outcome === 'refuted' ? 'refuted' : 'misquoted';
}

function fromVersion1(stored: LedgerV1): StoredLedger {
  const { files: _, finished: __, withdrawn: ___, brief, ...ledger } = stored;
  const { headSha } = ledger.gate;
  // Its digests of the diff cannot be made any more, so the head stands for the latest.
  const byHead = (digest: string) => (digest !== '' && digest === ledger.diff ? headSha : digest);
  const findings = ledger.findings.map((old): RememberedFinding => {
    const { id, status, statusReason, gating, dispute, memory, ...report } = old;
    const evidence = memory.restsOn && { ...memory.restsOn, pin: null };
    const place = {
      ...report,
      stands: memory.stands,
      pin: null,
      raisedAt: memory.raisedIn === ledger.revision ? { baseSha: headSha, headSha } : null,
      restsOn: status === 'dismissed' ? evidence : null,
    };
    const reason = statusReason === UNASKED_IN_V1 ? UNASKED : statusReason;
    return {
      ...{ id, state: stateOf(old), reason, gating, dispute, places: [place] },
      fixedBy: status === 'fixed' && evidence ? [evidence] : [],
      ...{ changedIn: memory.changedIn, requirementsDigest: memory.brief },
      ...{ files: '', checkedAgainst: '', openIn: [] },
    };
  });
  return {
    ...ledger,
    diff: byHead(ledger.diff),
    rounds: { ...ledger.rounds, lastDiff: byHead(ledger.rounds.lastDiff) },
    requirementsDigest: brief,
    reading: null,
    findings,
  };
}

/** From version 1 on. Each `next` is given data that its own schema has accepted. */
const VERSIONS: { schema: SchemaObject; next?: (stored: never) => unknown }[] = [
  { schema: VERSION_1, next: fromVersion1 },
  { schema: VERSION_2 },
];

export const LEDGER_VERSION = VERSIONS.length;

let ajv: Ajv | undefined;

/** Null when the data is no ledger of that version. */
export function migrate(stored: unknown, version: number): StoredLedger | null {
  const step = VERSIONS[version - 1];
  ajv ??= new Ajv({ validateSchema: false, useDefaults: true });
  if (!step || !ajv.validate(step.schema, stored)) return null;
  return step.next ? migrate(step.next(stored as never), version + 1) : (stored as StoredLedger);
}
