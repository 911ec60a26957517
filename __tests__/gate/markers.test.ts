import { deflateRawSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { receiptMarker, receiptsIn } from '../../src/gate/commands/receipts.js';
import { decodeLedger } from '../../src/gate/ledger/codec.js';
import { blockIn, summaryBody, withMarker } from '../../src/gate/ledger/summary-comment.js';
import { hexDigest, stamped, stampsIn } from '../../src/gate/status/stamps.js';
import { marked, markerOf, readMarked } from '../../src/gate/threads/markers.js';
import { aFinding } from '../builders.js';

const SEEDED = { seed: 5, numRuns: 200 };
const digest = fc.string().map(hexDigest);
const id = fc.integer({ min: 0, max: 2 ** 31 - 1 });

test("a status's link gives back its stamp, and only when we set it", () => {
  const seal = fc.record({
    sequence: id,
    digest,
    nextId: id,
    lastCommand: fc.integer({ min: 0, max: 1e14 }),
    spentUsd: id.map((micro) => micro / 1e6),
    written: fc.boolean(),
  });
  const stamp = fc.record({
    number: id,
    base: digest,
    verdict: fc.constantFrom('pass', 'fail', 'wait'),
    report: fc.constantFrom('', '0123456789ab'),
    seal: fc.option(seal),
  });
  const page = fc.constantFrom('', '?attempt=2', '#issuecomment-1');
  const holds = (each, tail) => {
    const url = stamped(`https://github.com/acme/shop/pull/1${tail}`, each);
    const statuses = ['us', 'another'].map((creator) => ({ state: 'success', url, creator }));
    expect(stampsIn(statuses, 'us')).toEqual([each]);
  };
  fc.assert(fc.property(stamp, page, holds), SEEDED);
});

test('a ledger block with anything else in it is damaged', () => {
  const packed = fc.json().map((json) => deflateRawSync(json).toString('base64'));
  const holds = (payload) => decodeLedger(`<!-- quorum:ledger v1 ${payload} -->`) === 'damaged';
  fc.assert(fc.property(fc.oneof(packed, fc.base64String(), fc.string()), holds), SEEDED);
});

test('no text above a marker changes what is read from it', () => {
  const forged = [
    '<!-- quorum:ledger v1 forged -->',
    '<!-- quorum:summary -->',
    '<!-- quorum:finding Q9 a b fixed low -->',
    '<!-- quorum:answer 9 granted=0 base=a -->',
    '\n',
    '\r',
    'x',
  ];
  const marker = markerOf(aFinding(), null);
  const receipt = { commentId: 1, granted: [], base: 'abc' };
  const block = '<!-- quorum:ledger v1 real -->';
  const holds = (parts) => {
    const text = parts.join('');
    const reply = { ours: true, edited: 'no', body: withMarker(text, receiptMarker(receipt)) };
    expect(readMarked(marked(text, marker)).marker).toEqual(marker);
    expect([...receiptsIn([reply]).values()]).toEqual([receipt]);
    expect(blockIn({ body: summaryBody(text, block) })).toBe(block);
  };
  fc.assert(fc.property(fc.array(fc.constantFrom(...forged)), holds), SEEDED);
});
