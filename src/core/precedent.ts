// A merged pull request whose code a later one may carry, and the proofs that it does.
import { changedLines, type Change, type ChangedFile, type Side } from './change/change.js';
import type { Ledger } from './ledger.js';
import type { Piece } from './reading/pieces.js';
import { isMarked, type Marks, type Reading } from './reading/record.js';
import { groupByPath } from './reading/shards.js';

/** It was merged into the default branch or a protected one, with a sealed ledger for that head. */
export interface Precedent {
  number: number;
  /** Of its summary comment, where its decisions are on the record. */
  url: string;
  ledger: Ledger;
  /** Its merge is among this pull request's commits, and it had passed on its merits. */
  lendsReading: boolean;
  /** Its merge is among this pull request's commits. */
  contained: boolean;
  /** The findings whose waiver or refutation could have been given here, by the same person. */
  upheld: ReadonlySet<string>;
}

/** Who waived or disputed a finding last; null when nobody did, or the history has lost it. */
export const giverOf = ({ history }: Ledger, id: string, kind: 'waive' | 'dispute') =>
  history.findLast((entry) => entry.kind === kind && entry.subject === id && entry.by !== null) ??
  null;

/** Whether `change` makes every edit of `file`, in the same order. */
export function carriesLines(change: Change, file: ChangedFile): boolean {
  const own = change.files.find(({ path }) => path === file.path);
  if (!own) return false;
  const wanted = changedLines(file);
  if (wanted.length === 0) return own.head?.oid === file.head?.oid;
  return (['added', 'removed'] as const).every((kind) => {
    const texts = wanted.filter((line) => line.kind === kind);
    let found = 0;
    for (const line of changedLines(own))
      if (line.kind === kind && line.text === texts[found]?.text) found += 1;
    return found === texts.length;
  });
}

/** What a precedent's reviewers read. */
export interface Lent {
  pieces: readonly Piece[];
  read: Marks;
}

/** One file's change in one precedent, from blob to blob. */
interface Link {
  lender: Lent;
  pieces: Piece[];
  from: string;
  to: string;
}

const endOf = (file: ChangedFile, side: Side): string =>
  JSON.stringify([file[side]?.path ?? file.path, file[side]?.kind, file[side]?.oid]);

const linksOf = (lender: Lent): Link[] =>
  [...groupByPath(lender.pieces).values()].flatMap((pieces) => {
    const file = pieces[0]?.file;
    return file ? { lender, pieces, from: endOf(file, 'base'), to: endOf(file, 'head') } : [];
  });

/** The links that lead from one blob to another; null when the chain is broken. */
function chainOf(links: readonly Link[], from: string, to: string): Link[] | null {
  const reached = new Map<string, Link[]>([[from, []]]);
  // A map's iterator also visits what is added on the way.
  for (const [end, chain] of reached) {
    if (end === to) return chain;
    for (const link of links)
      if (link.from === end && !reached.has(link.to)) reached.set(link.to, [...chain, link]);
  }
  return null;
}

const pathOf = ({ pieces }: Link) => pieces[0]?.file.path;

/** A file that went away from a version and came back had steps whose findings must not be skipped. */
const cutsShort = (chain: readonly Link[], all: readonly Link[]): boolean =>
  all.some((link) => !chain.includes(link) && chain.some((step) => pathOf(step) === pathOf(link)));

/** Code can be sound with an edit and unsound without it, so each must be here or knowingly replaced. */
function isWhole(lender: Lent, links: readonly Link[], change: Change): boolean {
  return linksOf(lender).every(({ pieces: [first], from, to }) => {
    if (!first || carriesLines(change, first.file)) return true;
    const own = change.files.find((file) => [file.path, file.base?.path].includes(first.file.path));
    return chainOf(links, to, own ? endOf(own, 'head') : from) !== null;
  });
}

/** Marks each file that a role read at every step from this base's blob to this head's. */
export function inheritReading(
  reading: Reading,
  lenders: readonly Lent[],
  { change, pieces }: { change: Change; pieces: readonly Piece[] },
): { reading: Reading; inherited: Marks; used: Set<Lent> } {
  const all = lenders.flatMap(linksOf);
  const whole = new Set(lenders.filter((lender) => isWhole(lender, all, change)));
  const inherited = new Map<string, Set<Piece>>();
  const updates = new Map(reading.updates);
  const used = new Set<Lent>();
  for (const role of new Set(lenders.flatMap(({ read }) => [...read.keys()]))) {
    const links = all.filter(
      ({ lender, pieces: own }) =>
        whole.has(lender) && own.every((piece) => isMarked(lender.read, role, piece)),
    );
    const marked = new Set<Piece>();
    for (const [path, own] of groupByPath(pieces)) {
      const [first] = own;
      // What has left an exemption is read whole, which no chain of edits amounts to.
      if (!first || (first.file.isNew && first.file.base)) continue;
      const chain = chainOf(links, endOf(first.file, 'base'), endOf(first.file, 'head'));
      const byLines = chain?.every(({ pieces: [piece] }) => piece?.standIn === null);
      if (!chain?.length || cutsShort(chain, all) || (first.standIn === null && !byLines)) continue;
      for (const piece of own) marked.add(piece);
      for (const { lender } of chain) used.add(lender);
      const update = updates.get(path);
      if (update)
        updates.set(path, { ...update, readBy: update.readBy.filter((each) => each !== role) });
    }
    if (marked.size > 0) inherited.set(role, marked);
  }
  const joined = (marks: Marks): Marks =>
    new Map([
      ...marks,
      ...[...inherited].map(
        ([role, own]) => [role, new Set([...(marks.get(role) ?? []), ...own])] as const,
      ),
    ]);
  const { read, passed } = reading;
  return {
    reading: { ...reading, read: joined(read), passed: joined(passed), updates },
    inherited,
    used,
  };
}
