import { requirementsDigestOf, withCurrentDigest } from '../../core/asked.js';
import type { ChangedFile, Commits } from '../../core/change/change.js';
import { digestOf } from '../../core/digest.js';
import { withDeclarations } from '../../core/findings/declarations.js';
import { enterScan } from '../../core/findings/entries.js';
import { lacksPins, revisitFindings, withPins } from '../../core/findings/revisit.js';
import { advance, type Ledger } from '../../core/ledger.js';
import {
  carryReading,
  compareStates,
  takenBackIn,
  type PieceComparison,
  type Departure,
} from '../../core/reading/carry.js';
import { piecesOf, type Piece } from '../../core/reading/pieces.js';
import {
  NOTHING_READ,
  readingDigest,
  unpack,
  type Reading,
  type ReadingRecord,
} from '../../core/reading/record.js';
import { lockDigest } from '../../scan/locks/digest.js';
import { namedIn, withDataFolded } from './data.js';
import { inherit } from './inherit.js';
import type { PreparedChange } from './prepare.js';

/** A ledger brought up to the present, and what it proves to have been read. */
export interface Recalled {
  ledger: Ledger;
  reading: Reading;
}

/** Past this many unfinished reviews that took something back, a fresh reading is simpler. */
const MOST_EARLIER_STATES = 3;

/** All that can be learnt without a model: what is still read, which decisions hold, what scanners say. */
export async function recall(previous: Ledger, prepared: PreparedChange): Promise<Recalled> {
  const { requirements, rules, diff, change, trees, now, scannerFindings } = prepared;
  const { profile, reviewers, instructions } = rules.policy;
  const digests = {
    diff,
    requirementsDigest: requirementsDigestOf(requirements),
    // Only what reviewers are told: a new model or threshold is no reason to read again.
    policy: digestOf(profile, reviewers, instructions),
  };
  let ledger = advance(withCurrentDigest(previous, requirements), digests, change.headSha);
  ledger = withDeclarations(ledger, requirements);
  if (lacksPins(ledger)) {
    const { headSha } = ledger.gate;
    const last = await prepared.earlier({ baseSha: headSha, headSha });
    ledger = await withPins(ledger, { trees: { ...trees, head: (last ?? prepared).trees.head } });
  }
  const reading = ledger.reading && (await recallReading(ledger.reading, prepared));
  ledger = enterScan(await revisitFindings(ledger, prepared, now), scannerFindings);
  return inherit({ ledger, reading: reading ?? NOTHING_READ }, prepared);
}

/** Null when the record cannot be tied to this change, and everything is to be read. */
async function recallReading(record: ReadingRecord, now: PreparedChange): Promise<Reading | null> {
  const { baseSha, headSha, takenBackFrom } = record;
  const retargeted = record.baseBranch !== now.baseBranch && baseSha !== now.change.baseSha;
  const isSame = record.digest === readingDigest(now) && !retargeted;
  const states = isSame ? takenBackFrom : [...takenBackFrom, { baseSha, headSha }];
  if (takenBackFrom.length > MOST_EARLIER_STATES) return null;

  let reading = isSame ? { ...unpack(record, now.pieces), told: record.told } : NOTHING_READ;
  const losses: [Commits, Piece[]][] = [];
  for (const commits of states) {
    const before = await now.earlier(commits);
    if (!before) return null;
    const comparison = compareStates(before, now, await now.trees.head.list(), retargeted);
    const differences = await differencesIn(comparison, before, now);
    losses.push([commits, takenBackIn(differences)]);
    if (takenBackFrom.includes(commits)) continue;
    if (readingDigest(before) !== record.digest) return null;
    const earlier = unpack(record, before.pieces);
    reading = { ...reading, ...carryReading(earlier, before, comparison, differences) };
  }
  return {
    ...reading,
    takenBack: losses.flatMap(([, pieces]) => pieces),
    takenBackFrom: losses.flatMap(([commits, pieces]) => (pieces.length > 0 ? commits : [])),
  };
}

/** The exact difference between the two heads of each file, with the secrets of both masked. */
async function differencesIn(
  { departures }: PieceComparison,
  before: PreparedChange,
  now: PreparedChange,
): Promise<Map<Departure, Piece[]>> {
  const files = await now.compare(departures.map(({ heads }) => heads));
  const trees = { base: before.trees.head, head: now.trees.head };
  const mask = (text: string) => before.mask(now.mask(text));
  const differences = new Map<Departure, Piece[]>();
  for (const [at, departure] of departures.entries()) {
    const file = files[at];
    if (!file)
      throw new Error(`No difference was given for ${JSON.stringify(departure.heads.path)}.`);
    // Reading a file makes its secrets known to the mask.
    await now.trees.head.read(file.path);
    const digest = await lockDigest(file, trees);
    const named = withDataFolded(
      await namedIn(file, { base: before.namedHead, head: now.namedHead }),
    );
    // What was not read by its lines is not taken back by them.
    const shown = before.standIns.has(departure.before.path) ? { ...file, hunks: [] } : named;
    differences.set(
      departure,
      piecesOf(masked(shown, mask), digest && mask(digest), 'earlier head'),
    );
  }
  return differences;
}

const masked = (file: ChangedFile, mask: (text: string) => string): ChangedFile => ({
  ...file,
  hunks: file.hunks.map(({ lines }) => ({
    heading: '',
    lines: lines.map((line) => ({ ...line, text: mask(line.text) })),
  })),
});
