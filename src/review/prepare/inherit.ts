// What a backport or a release takes over from the merged pull requests whose code it carries.
import { carryFindings } from '../../core/findings/carried.js';
import { withHistory, type Ledger } from '../../core/ledger.js';
import { inheritReading, type Lent, type Precedent } from '../../core/precedent.js';
import { isMarked, readingDigest, unpack, type Reading } from '../../core/reading/record.js';
import { CODE } from '../../core/reviewers/table.js';
import { listOf } from '../../core/wording.js';
import type { PreparedChange } from './prepare.js';

interface Source {
  precedent: Precedent;
  merged: PreparedChange;
  lent: Lent | null;
}

/** Null when it has nothing to give or to undo, or its commits cannot be had. */
async function open(
  precedent: Precedent,
  ours: Ledger,
  now: PreparedChange,
  earlier: readonly Source[],
): Promise<Source | null> {
  const { reading: record, policy } = precedent.ledger;
  const readsAll = now.rules.policy.profile === 'release' || ours.gate.askedForAll === true;
  const lends = precedent.lendsReading && policy === ours.policy && !readsAll;
  const mayUndo = precedent.contained && earlier.some((each) => each.precedent.upheld.size > 0);
  if (!record || (!lends && !mayUndo && precedent.upheld.size === 0)) return null;
  const merged = await now.earlier(record).catch(() => null);
  if (!merged) return null;
  const { pieces } = merged;
  const fits = lends && readingDigest(merged) === record.digest;
  return { precedent, merged, lent: fits ? { pieces, read: unpack(record, pieces).read } : null };
}

export async function inherit(
  known: { ledger: Ledger; reading: Reading },
  now: PreparedChange,
): Promise<typeof known> {
  const sources: Source[] = [];
  for (const precedent of now.precedents) {
    const source = await open(precedent, known.ledger, now, sources);
    if (source) sources.push(source);
  }
  if (sources.length === 0) return known;

  const lenders = sources.flatMap(({ lent }) => lent ?? []);
  const { reading, inherited, used } = inheritReading(known.reading, lenders, now);
  const relied = sources.filter(({ lent }) => lent && used.has(lent));
  let { ledger } = known;
  for (const [at, source] of sources.entries()) {
    const { precedent, merged } = source;
    const later = sources
      .slice(at + 1)
      .flatMap((each) => (each.precedent.contained ? each.merged.trees : []));
    const passage = { precedent, merged: merged.change, later, unread: relied.includes(source) };
    ledger = await carryFindings(ledger, { ...passage, now, thresholds: now.rules.policy });
  }
  if (relied.length === 0) return { ledger, reading };

  const precedents = relied.map(({ precedent }) => precedent);
  const isAllOld = now.pieces.every((piece) => isMarked(inherited, CODE.name, piece));
  if (isAllOld) ledger = withTheirJudgements(ledger, precedents, now);
  return { ledger: withRecord(ledger, precedents, now), reading };
}

/** Each part was weighed for risk and against its own requirements. A linked issue asks anew. */
function withTheirJudgements(
  ledger: Ledger,
  precedents: readonly Precedent[],
  { diff, requirements }: PreparedChange,
): Ledger {
  const signals = precedents.flatMap(({ ledger: theirs }) =>
    theirs.opinion?.diff === theirs.diff ? theirs.opinion.signals : [],
  );
  const asksAnew = requirements.sources.some(
    ({ kind }) => kind !== 'title' && kind !== 'description',
  );
  return {
    ...ledger,
    opinion: ledger.opinion?.diff === diff ? ledger.opinion : { diff, signals },
    judged: ledger.judged || !asksAnew,
  };
}

function withRecord(ledger: Ledger, precedents: readonly Precedent[], { now }: PreparedChange) {
  const names = precedents
    .toSorted((a, b) => a.number - b.number)
    .map(({ number }) => `#${number}`);
  const detail = `What was read in ${listOf(names, 20)} was not read again.`;
  return ledger.history.some((entry) => entry.detail === detail)
    ? ledger
    : withHistory(ledger, { at: now, kind: 'carried', by: null, subject: '', detail });
}
