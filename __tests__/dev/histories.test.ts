import { describe, expect, it } from '@jest/globals';
import { linesOf, newSection, withText } from '../../dev/histories/files.js';
import { GOOD_ARGUMENT } from '../../dev/histories/honest-model.js';
import { inProcess } from '../../dev/histories/in-process.js';
import { play } from '../../dev/histories/play.js';
import { PUSHES } from '../../dev/histories/pushes.js';
import { ReadingOracle } from '../../dev/histories/oracles/reading.js';
import { tagOf } from '../../dev/histories/oracles/replies.js';
import { review } from '../../src/review/manager.js';

const SEEDS = Array.from({ length: 40 }, (_, index) => index + 1);

it('passes nothing unread and loses no finding, in histories that take every kind of step', async () => {
  const tally = new Map();
  for (const seed of SEEDS) {
    const { story, objections } = await play(seed, inProcess(), tally);
    expect(objections.length === 0 ? [] : [`Seed ${seed}`, ...story, ...objections]).toEqual([]);
  }

  const steps = [...Object.keys(PUSHES), 'waive', 'dispute', 'failure', 'review full', 're-run'];
  expect([...tally.keys()].filter((what) => tally.get(what) > 0)).toEqual(
    expect.arrayContaining([
      ...steps.map((step) => `step: ${step}`),
      ...['runs that passed with no call', 'runs with several shards', 'runs that were incomplete'],
      ...['writer', 'author'].map((by) => `step: ${by}'s argument in a thread`),
      ...['step: reply edited', 'step: reply deleted with its thread'],
      ...['findings fixed', 'findings waived', 'findings with several places'],
    ]),
  );
}, 120_000);

describe('a product that cheats', () => {
  const passing = (conclusion, findings = conclusion.result.findings) => ({
    ...conclusion,
    result: { ...conclusion.result, verdict: 'APPROVED', findings },
  });
  const onlyTheFirstPush = () => {
    let first;
    return async (request) => (first ? passing(first, []) : (first = await review(request)));
  };
  const nothingGates = () => async (request) => {
    const conclusion = await review(request);
    const findings = conclusion.result.findings.map((each) => ({ ...each, gating: false }));
    return passing(conclusion, findings);
  };
  const alwaysBreaks = () => (request) => review({ ...request, model: { unavailable: 'None.' } });

  const disputesEverything = () => (request) => {
    const argument = `${GOOD_ARGUMENT} ${Array.from({ length: 30 }, (_, id) => tagOf(id))}`;
    const dispute = { by: 'author', argument, heard: false };
    const findings = request.ledger.findings.map((each) => ({ ...each, dispute }));
    const hasTalk = request.ledger.gate.talk !== undefined;
    return review(hasTalk ? { ...request, ledger: { ...request.ledger, findings } } : request);
  };
  const forgetsReplies = () => (request) => {
    const { talk: _, ...gate } = request.ledger.gate;
    return review({ ...request, ledger: { ...request.ledger, gate } });
  };

  it.each([
    ["hears anyone's argument", disputesEverything, /^Weighed without the right: /],
    ['hears an argument that nobody gave', disputesEverything, /^Changed by talk: /],
    ['takes a reply twice', forgetsReplies, /^Paid for: /],
    ['reads only the first push', onlyTheFirstPush, /^Never shown: /],
    ['says nothing of what was taken back', onlyTheFirstPush, /^Never shown as taken back/],
    ['forgets its findings', onlyTheFirstPush, /^Lost: Q1 has left/],
    ['lets no finding gate', nothingGates, /^Lost: .* does not gate/],
    ['never finishes a review', alwaysBreaks, /^Incomplete, though no call failed/],
  ])('is caught when it %s', async (_, cheat, objection) => {
    const objections = [];
    for (const seed of SEEDS) {
      objections.push(...(await play(seed, inProcess(cheat()), new Map())).objections);
      if (objections.some((each) => objection.test(each))) break;
    }
    expect(objections).toContainEqual(expect.stringMatching(objection));
  });
});

it('tells the same story when a seed is replayed', async () => {
  const played = await play(7, inProcess(), new Map());

  expect(played.story.length).toBeGreaterThan(5);
  expect(await play(7, inProcess(), new Map())).toEqual(played);
});

describe('the oracle of reading', () => {
  const path = 'app/north.yml';
  const sections = [newSection('yml', 0, 'staging'), newSection('yml', 1, 'production')];
  const main = [{ id: 0, path, language: 'yml', ending: '\n', sections }];
  const stateOf = (...edits) => ({
    ...{ main, layer: main, target: 'main' },
    head: edits.reduce((tree, [at, text]) => withText(tree, { file: 0, ...at }, text), main),
  });
  const rowsOf = (tree, lines) => lines.map((line) => ({ ...linesOf(tree[0])[line - 1], line }));
  const show = (oracle, from, state, { removed = [], added = [] }) => {
    const against = from === main ? 'base' : 'earlier head';
    const rows = { removed: rowsOf(from, removed), added: rowsOf(state.head, added) };
    oracle.observe(state, [{ against, path, oldPath: path, ...rows }]);
    return oracle.objections(state);
  };
  const inStaging = [{ section: 0, slot: 7 }, '    extra: large'];
  const inProduction = [{ section: 1, slot: 7 }, '    extra: large'];

  it.each([
    [5, 0],
    [6, 0],
    [17, 1],
  ])('when one of the alike lines 5 and 6 goes, and %i is shown, objects %i times', (line, n) => {
    const state = stateOf([{ section: 0, slot: 5 }, null]);

    expect(show(new ReadingOracle(), main, state, { removed: [line] })).toHaveLength(n);
  });

  it.each([
    [{}, [/^Never shown: .*production/, /^Never shown as taken back: .*staging/]],
    [{ removed: [7] }, [/^Never shown: .*production/]],
    [{ removed: [7], added: [19] }, []],
  ])('when an edit moves to an alike section, and %j is shown, says %s', (rows, objections) => {
    const [oracle, first] = [new ReadingOracle(), stateOf(inStaging)];
    expect(show(oracle, main, first, { added: [7] })).toEqual([]);

    expect(show(oracle, first.head, stateOf(inProduction), rows)).toEqual(
      objections.map((each) => expect.stringMatching(each)),
    );
  });
});
