// The stored ledger. Released comments hold every version, so a schema that has shipped only widens:
// a new field is optional or has a `default` (which ajv cannot apply inside `orNull`), and any other
// change needs a new version with its step in migrations.ts.
import { Type, type Static } from 'typebox';
import { FINDING } from '../../core/findings/finding.js';
import { LEDGER } from '../../core/ledger.js';
import { FLAG, orNull, TEXT, WHOLE } from '../../core/schema.js';

/** Frozen: it names its fields, so it gains none. Its record of reading is dropped unchecked. */
export const VERSION_1 = Type.Object({
  ...Type.Pick(LEDGER, ['revision', 'diff', 'policy', 'opinion', 'requirements', 'judged'])
    .properties,
  ...Type.Pick(LEDGER, ['nextId', 'rounds', 'spentUsd', 'history', 'gate']).properties,
  sequence: WHOLE,
  brief: TEXT,
  findings: Type.Array(
    Type.Object({
      ...Type.Pick(FINDING, ['id', 'path', 'side', 'quote', 'line', 'endLine']).properties,
      ...Type.Pick(FINDING, ['severity', 'category', 'title', 'explanation']).properties,
      ...Type.Pick(FINDING, ['clearsWhen', 'suggestion', 'origin', 'sources', 'late']).properties,
      ...Type.Pick(FINDING, ['verification', 'status', 'statusReason', 'gating', 'dispute'])
        .properties,
      memory: Type.Object({
        raisedIn: WHOLE,
        changedIn: WHOLE,
        brief: TEXT,
        stands: FLAG,
        restsOn: orNull(Type.Pick(FINDING, ['path', 'side', 'quote'])),
      }),
    }),
  ),
});

export const VERSION_2 = Type.Object({ ...LEDGER.properties, sequence: WHOLE });
export type StoredLedger = Static<typeof VERSION_2>;
