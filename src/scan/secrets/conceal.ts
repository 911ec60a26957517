import {
  changedLines,
  type Change,
  type ChangedFile,
  type Side,
} from '../../core/change/change.js';
import type { Tree, Trees } from '../../core/change/tree.js';
import { groupBy } from '../../core/group.js';
import { inBatches } from '../batches.js';
import type { ScannerFinding } from '../finding.js';
import { detectSecrets } from './detect.js';
import { secretFindings } from './findings.js';
import { maskTrees } from './masked-trees.js';
import { Masks } from './masks.js';
import { SHORTEST_SECRET, type Secret, type ScannedText } from './secret.js';
import { illustrates, sightingsIn, type Sighting } from './sightings.js';

interface Exposed {
  change: Change;
  trees: Trees;
  /** Other text that will be sent: the requirements, the guidelines. */
  texts: readonly string[];
}

interface Concealed {
  change: Change;
  trees: Trees;
  mask: (text: string) => string;
  findings: ScannerFinding[];
}

/** A value that could be a statement, were it taken out of its quotes. */
const COULD_RUN = /\(.*\)|[;|]/;
const MOST_LOOKED_UP = 200;

/** Masks every detected secret wherever it stands, and reports those that the change adds. */
export async function concealSecrets(
  { change, trees, texts }: Exposed,
  signal?: AbortSignal,
): Promise<Concealed> {
  const headSources = await sourcesOn('head', change, trees);
  const baseSources = await sourcesOn('base', change, trees);
  const [inBase, inHead, inTexts] = await Promise.all([
    detectSecrets(baseSources),
    detectSecrets(headSources),
    detectSecrets(texts.map((text) => ({ path: '', text }))),
  ]);
  const known = [inHead, inBase, inTexts].flat(2);
  const masks = new Masks(known);
  const files = await inBatches(change.files, signal, (some) =>
    some.map((file) => maskFile(file, masks)),
  );

  // Sightings follow the masks and not the detectors, so whatever is hidden is accounted for.
  const sightings = sightingsIn(change.files, headSources, masks);
  const unheld = await notAtBase(sightings, holdersIn(baseSources, inBase), trees.base);
  const removed = new Set(
    await inBatches(change.files, signal, (some) =>
      some.flatMap(changedLines).flatMap((line) => (line.kind === 'removed' ? line.text : [])),
    ),
  );
  const unexempted = new Set(change.files.flatMap((file) => (file.isNew ? file.path : [])));
  const isNew = (sighting: Sighting) => {
    const { secret, path, line, hidesCode } = sighting;
    return (
      hidesCode ||
      unexempted.has(path) ||
      unheld.has(sighting) ||
      (COULD_RUN.test(secret.value) && !removed.has(line.text))
    );
  };

  const seenSoFar = new Masks(known);
  return {
    change: { ...change, files },
    trees: maskTrees(trees, known, (secret) => seenSoFar.add(secret)),
    mask: (text) => seenSoFar.apply(text),
    findings: secretFindings(sightings.filter(isNew), masks),
  };
}

/** Whole files, because a key can begin outside the hunk that changes it. */
const sourcesOn = (side: Side, { files }: Change, trees: Trees): Promise<ScannedText[]> =>
  Promise.all(
    files.flatMap((file: ChangedFile) => {
      const entry = file[side];
      if (entry === null || (file.binary && !file.lfsOid && side === 'head')) return [];
      const isAllInHunks = file.base === null || file.head === null;
      const text = isAllInHunks
        ? Promise.resolve(changedLines(file).reduce((all, line) => `${all}${line.text}\n`, ''))
        : trees[side].read(entry.path);
      return text.then((content) => ({ path: entry.path, text: content ?? '' }));
    }),
  );

/** By value, the files in which it is a secret. */
type Holders = ReadonlyMap<string, readonly { path: string; isIllustration: boolean }[]>;

function holdersIn(sources: readonly ScannedText[], secrets: readonly Secret[][]): Holders {
  const all = sources.flatMap((source, at) => {
    const values = [...new Set(secrets[at]?.map(({ value }) => value))];
    const isIllustration = values.length > 0 && illustrates(source);
    return values.map((value) => ({ value, path: source.path, isIllustration }));
  });
  return groupBy(all, ({ value }) => value);
}

/** A value that was let into a test or an example has not been let into the product. */
const isHeld = ({ secret, path, isIllustration }: Sighting, holders: Holders): boolean =>
  (holders.get(secret.value) ?? []).some(
    (holder) => isIllustration || !holder.isIllustration || holder.path === path,
  );

/** The sightings whose value the base did not hold already, in a changed file or in another. */
async function notAtBase(sightings: Sighting[], inChanged: Holders, base: Tree) {
  const unheld = sightings.filter((sighting) => !isHeld(sighting, inChanged));
  if (unheld.length === 0) return new Set(unheld);
  const fresh = unheld.map(({ secret }) => secret.value);
  // Only the ends of the values, since a search's patterns can show in a list of processes.
  const patterns = [...new Set(fresh.map((value) => value.slice(1 - SHORTEST_SECRET)))];
  try {
    const { matches } = await base.grep({
      patterns: patterns.slice(0, MOST_LOOKED_UP),
      literal: true,
      limit: MOST_LOOKED_UP,
    });
    const paths = [...new Set(matches.map(({ path }) => path))];
    const sources = await Promise.all(
      paths.map(async (path) => ({ path, text: (await base.read(path)) ?? '' })),
    );
    const elsewhere = holdersIn(sources, await detectSecrets(sources));
    return new Set(unheld.filter((sighting) => !isHeld(sighting, elsewhere)));
  } catch {
    // A base that cannot be searched vouches for nothing: the secrets are reported as new.
    return new Set(unheld);
  }
}

const maskFile = (file: ChangedFile, masks: Masks): ChangedFile => ({
  ...file,
  hunks: file.hunks.map(({ heading, lines }) => ({
    heading: masks.applyToCut(heading),
    lines: lines.map((line) => ({ ...line, text: masks.apply(line.text) })),
  })),
});

/** A mask for the secrets in some texts that belong to no change, such as comments. */
export async function maskFor(texts: readonly string[]): Promise<(text: string) => string> {
  const masks = new Masks((await detectSecrets(texts.map((text) => ({ path: '', text })))).flat());
  return (text) => masks.apply(text);
}
