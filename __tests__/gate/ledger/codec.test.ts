import { readFileSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { shownFinding } from '../../../src/core/findings/life.js';
import { pack, unpack } from '../../../src/core/reading/record.js';
import { decodeLedger, encodeLedger } from '../../../src/gate/ledger/codec.js';
import { doubtAbout } from '../../../src/gate/ledger/open.js';
import { blockIn, findSummary } from '../../../src/gate/ledger/summary-comment.js';
import { stampsIn } from '../../../src/gate/status/stamps.js';
import { aRememberedFinding } from '../../builders.js';
import { noise } from './sample.js';

// Pull requests hold comments like this one. Never write these two files again.
const body = readFileSync('__tests__/gate/fixtures/summary-v1.txt', 'utf8');
const { link, ledger: STORED } = JSON.parse(
  readFileSync('__tests__/gate/fixtures/summary-v1.json', 'utf8'),
);
const BLOCK = blockIn({ body });
const SAMPLE = decodeLedger(BLOCK).ledger;
const JSON_TEXT = inflateRawSync(Buffer.from(BLOCK.split(' ')[3], 'base64')).toString();
const packed = (text) => `<!-- quorum:ledger v1 ${deflateRawSync(text).toString('base64')} -->`;

it('opens a stored comment of version 1 whole, and believes its seal', () => {
  const block = blockIn(findSummary([{ ours: true, edited: 'by-us', body }]));
  const { ledger, sequence } = decodeLedger(block);
  const { history, gate, spentUsd, nextId, requirements, revision, findings } = STORED;
  expect({ ...ledger, sequence }).toMatchObject({
    history,
    gate,
    spentUsd,
    nextId,
    requirements,
    revision,
    sequence: 7,
  });
  expect(ledger.findings.map(shownFinding)).toMatchObject(
    findings.map((finding) =>
      Object.fromEntries(Object.entries(finding).filter(([key]) => key !== 'memory')),
    ),
  );
  const [{ seal, ...stamp }] = stampsIn([{ url: link, creator: 'us' }], 'us');
  expect(stamp).toMatchObject({ number: 12, verdict: 'pass' });
  expect(seal).toMatchObject({
    nextId: 5,
    lastCommand: 5_000_000_001,
    spentUsd: 1.234567,
    written: true,
  });
  expect(doubtAbout(block, 7, [seal], [seal])).toBeNull();
});

it.each([
  ['is cut short', `${BLOCK.slice(0, 200)} -->`],
  ['is not JSON', packed('{')],
  ['has the wrong shape', packed(JSON_TEXT.replace('"waived"', '"gone"'))],
  ['names no commit', packed(JSON_TEXT.replace('a'.repeat(40), '../main'))],
  ['unpacks to too much', packed(JSON_TEXT + ' '.repeat(5_000_000))],
  ['has version 0', BLOCK.replace('v1', 'v0')],
])('calls a block damaged that %s', (_, block) => {
  expect(decodeLedger(block)).toBe('damaged');
});

it('gives back any text as it was, from one line that cannot end the hidden block', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('-->', '\ud800', '\r\n'));
  const property = fc.property(text, text, fc.nat(), (quote, path, sequence) => {
    const ledger = { ...SAMPLE, findings: [aRememberedFinding({ quote, path })] };
    const block = encodeLedger(ledger, sequence);
    expect(block).toMatch(/^<!-- quorum:ledger v2 [A-Za-z\d+/=]+ -->$/);
    expect(decodeLedger(block)).toEqual({ ledger, sequence });
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

it('never gives up an open gating finding, a waiver or the override for space', () => {
  const kind = fc.record({
    status: fc.constantFrom('open', 'fixed', 'waived', 'dismissed'),
    severity: fc.constantFrom('critical', 'high', 'medium', 'low'),
    gating: fc.boolean(),
    length: fc.integer({ min: 1, max: 3000 }),
  });
  const property = fc.property(
    fc.array(kind, { minLength: 20, maxLength: 120, size: 'max' }),
    (kinds) => {
      const findings = kinds.map(({ length, ...rest }, i) =>
        aRememberedFinding({
          ...rest,
          id: `Q${i}`,
          quote: noise(length, i),
          explanation: noise(length, i + 500),
          statusReason: noise(40, i + 900),
        }),
      );
      const block = encodeLedger({ ...SAMPLE, findings }, 1);
      const { ledger } = decodeLedger(block);
      expect(block.length).toBeLessThanOrEqual(56_000);
      expect(ledger.gate).toEqual(SAMPLE.gate);
      for (const {
        id,
        status,
        gating,
        quote,
        path,
        line,
        severity,
        title,
        clearsWhen,
        statusReason,
      } of findings.map(shownFinding)) {
        if (status !== 'waived' && !(status === 'open' && gating)) continue;
        const kept = ledger.findings.map(shownFinding).find((each) => each.id === id);
        expect(kept).toMatchObject({
          status,
          path,
          line,
          severity,
          title,
          clearsWhen,
          ...(status === 'waived' && { statusReason }),
        });
        expect(kept.quote !== '' && quote.startsWith(kept.quote)).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 2, numRuns: 15 });
});

it('drops old rounds before decisions', () => {
  const rounds = Array.from({ length: 300 }, (_, i) => ({
    ...SAMPLE.history[0],
    detail: noise(300, i),
  }));
  const { ledger } = decodeLedger(
    encodeLedger({ ...SAMPLE, history: [...SAMPLE.history, ...rounds] }, 1),
  );
  expect(ledger).toEqual({
    ...SAMPLE,
    history: [...SAMPLE.history.filter(({ by }) => by), ...rounds.slice(-20)],
  });
});

it('holds what eight roles read of 3,000 pieces in under 10 kB', () => {
  const pieces = Array.from({ length: 3000 }, (_, at) => ({ at }));
  const marks = (seed) =>
    new Map(
      Array.from({ length: 8 }, (_, role) => {
        const chance = noise(3000, seed + role * 7919);
        return [`role${role}`, new Set(pieces.filter(({ at }) => chance.charCodeAt(at) % 2 === 0))];
      }),
    );
  const read = { read: marks(1), passed: marks(2) };
  const commits = { baseSha: 'b'.repeat(40), headSha: 'a'.repeat(40) };
  const reading = {
    ...commits,
    baseBranch: 'main',
    digest: 'd',
    takenBackFrom: [],
    told: [],
    roles: pack(read, pieces),
  };
  const block = encodeLedger({ ...SAMPLE, findings: [], history: [], reading }, 1);
  expect(block.length).toBeLessThan(10_000);
  expect(unpack(decodeLedger(block).ledger.reading, pieces)).toMatchObject(read);
});
