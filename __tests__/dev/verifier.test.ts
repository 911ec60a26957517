import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findingsToVerify, httpError, verification } from '../../dev/model/replies.js';
import { startModel } from '../../dev/model/stand-in.js';
import { ScratchRepository } from '../../dev/scratch-repository.js';
import { readClaims } from '../../dev/verifier/claims.js';
import { describeOutcomes } from '../../dev/verifier/figures.js';
import { measure } from '../../dev/verifier/measure.js';

const NAMES = ['refund', 'invoice', 'discount', 'shipping', 'coupon'];
const lineOf = (name) => `export const ${name} = (order) => order.${name}.total;`;
const clones = mkdtempSync(join(tmpdir(), 'quorum-clones-'));
const repository = new ScratchRepository();
const base = repository.commit({ 'shop.js': '' });
const head = repository.commit({ 'shop.js': `${NAMES.map(lineOf).join('\n')}\n` });
mkdirSync(join(clones, 'acme'));
symlinkSync(repository.dir, join(clones, 'acme', 'shop'));
afterAll(() => {
  repository.remove();
  rmSync(clones, { recursive: true });
});

const claims = NAMES.map((name, at) => ({
  finding: {
    path: 'shop.js',
    line: at + 1,
    endLine: at + 1,
    side: 'head',
    severity: 'high',
    category: 'logic',
    title: name,
    explanation: `An order with no ${name} throws.`,
    clearsWhen: 'It is handled.',
  },
  truth: at >= 3,
  why: `The label of ${name}.`,
}));

async function measured(respond, planted = claims) {
  const model = await startModel({ respond });
  const change = { repo: 'acme/shop', base, head, title: 'Add the order totals', claims: planted };
  const connection = { apiKey: model.apiKey, baseUrl: model.url };
  const outcomes = await measure(change, clones, connection).finally(model.close);
  return { lines: describeOutcomes(outcomes), calls: model.calls };
}

test('counts what the verifier stopped and cleared, and names each miss', async () => {
  const answers = {
    refund: { outcome: 'refuted' },
    invoice: { severity: 'low' },
    coupon: { severity: 'medium' },
  };
  const { lines } = await measured((call) =>
    verification(
      findingsToVerify(call).map(({ id, path, quote, severity, title }) => ({
        id,
        path,
        quote,
        severity,
        ...answers[title],
      })),
    ),
  );
  expect(lines.slice(0, 2)).toEqual([
    'False findings stopped: 2 of 3 (1 refuted, 1 lowered below the gate).',
    'True high findings cleared: 1 of 2.',
  ]);
  expect(lines.filter((line) => line.includes('acme/shop'))).toEqual([
    `False, and gates: acme/shop ${head.slice(0, 7)} shop.js:3 discount`,
    `True, and cleared: acme/shop ${head.slice(0, 7)} shop.js:5 coupon`,
  ]);
});

test('sends on only the verifier, with real quotes and the same words under any label', async () => {
  const { calls } = await measured();
  expect(new Set(calls.map(({ role }) => role))).toEqual(new Set(['verifier']));
  const quotes = calls.flatMap(findingsToVerify).map(({ quote }) => quote);
  expect(quotes.sort()).toEqual(NAMES.map(lineOf).sort());

  const flipped = claims.map((claim) => ({ ...claim, truth: !claim.truth, why: 'Another.' }));
  const again = await measured(undefined, flipped);
  expect(again.calls.map(({ body }) => body)).toEqual(calls.map(({ body }) => body));
});

test('gives no figures for a review that did not finish', async () => {
  await expect(measured(() => httpError(401))).rejects.toThrow(/key/);
});

test('refuses a claim about lines that the file lacks', async () => {
  const beyond = { ...claims[0], finding: { ...claims[0].finding, endLine: 9 } };
  await expect(measured(undefined, [beyond])).rejects.toThrow('shop.js has no lines 1 to 9');
});

test('every stored change mixes true claims with false ones that would gate', async () => {
  for (const change of await readClaims('dev/verifier/fixtures/claims.json')) {
    const untrue = change.claims.filter(({ truth }) => !truth);
    expect(new Set(untrue.map(({ finding }) => finding.severity))).toEqual(new Set(['high']));
    expect(untrue.length).toBeLessThan(change.claims.length);
  }
});
