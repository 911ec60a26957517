import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { Player } from './player.js';

/** For a longer search: QUORUM_SEQUENCES=200 QUORUM_SEED=7 npm test -- life/sequences */
const numRuns = Number(process.env.QUORUM_SEQUENCES ?? 5);
const seed = Number(process.env.QUORUM_SEED ?? 134);

const anAct = (kind, fields = {}) =>
  fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true });
const weighted = (weight, arbitrary) => ({ weight, arbitrary });
const sometimes = (arbitrary) => fc.oneof(weighted(3, fc.constant(null)), weighted(1, arbitrary));
const aCommand = (...verbs) =>
  anAct('command', {
    verb: fc.constantFrom(...verbs),
    by: fc.constantFrom('maintainer', 'colleague', 'admin', 'author', 'stranger'),
    which: fc.nat(2),
  });

const acts = fc.oneof(
  anAct('re-run'),
  weighted(
    5,
    anAct('push', {
      path: fc.constantFrom('src/a.js', 'src/b.js', 'src/c.js'),
      content: fc.constantFrom('sound', 'defect', 'nothing'),
    }),
  ),
  anAct('rebase'),
  anAct('revert', { to: fc.nat(5) }),
  anAct('rewind', { to: fc.nat(5) }),
  weighted(2, anAct('retarget')),
  anAct('edit brief'),
  anAct('delete summary'),
  weighted(3, aCommand('waive')),
  weighted(3, aCommand('review', 'full', 'dispute', 'override')),
);
const faults = {
  failing: sometimes(fc.constantFrom('all', 'code', 'verifier', 'requirements')),
  crashAt: sometimes(fc.nat(6)),
};
const aStep = (act) => fc.record({ act, ...faults }, { noNullPrototype: true });

it(
  'passes only what was reviewed or overridden, loses nothing, and lets an admin through',
  async () => {
    const reached = new Set();
    const holds = fc.asyncProperty(
      aStep(anAct('open')),
      fc.array(aStep(acts), { maxLength: 12, size: 'max' }),
      fc.boolean(),
      async (opening, steps, faulty) => {
        const player = await Player.start(faulty, reached);
        try {
          for (const step of [opening, ...steps]) await player.play(step);
          await player.overrideWithModelDown();
        } finally {
          await player.life.end();
        }
      },
    );
    await fc.assert(holds, { seed, numRuns, unbiased: true, includeErrorInReport: true });

    expect([...reached]).toEqual(
      expect.arrayContaining([
        ...['success', 'failure', 'error'],
        ...['crash', 'model failure', 'waived', 'fixed'],
      ]),
    );
  },
  numRuns * 60_000,
);
