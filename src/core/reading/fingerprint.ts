import { isChanged, type Change, type ChangedFile, type Side } from '../change/change.js';
import { indentOf, Outline } from '../change/outline.js';
import type { Tree, Trees } from '../change/tree.js';
import { digestOf } from '../digest.js';

const LEAST_CONTEXT = 3;

/** Changed lines with no unchanged one between them. `start` and `end` are in the base, from 0. */
interface Run {
  start: number;
  end: number;
  added: string[];
}

/**
 * Names a file's change and the places where it stands, without line numbers. Two changes with
 * one fingerprint need one reading, which is what makes a rebase free.
 */
export async function fingerprintOf(
  file: ChangedFile,
  trees: Record<Side, Pick<Tree, 'read'>>,
): Promise<string> {
  const { base, head, binary, remarks, hunks } = file;
  const names = [base?.path, base?.kind, head?.path, head?.kind];
  const byId = digestOf(names, base?.oid, head?.oid, remarks);
  // A remark means that the decoded lines do not tell all of the bytes.
  if (!base || !head || binary || remarks.length > 0 || hunks.length === 0) return byId;
  if ([base, head].some(({ kind }) => kind === 'symlink' || kind === 'submodule')) return byId;
  const [before, after] = [await trees.base.read(base.path), await trees.head.read(head.path)];
  if (!before || !after) return byId;
  const withEndings = (text: string) => text.split(/(?<=\n)/);
  return digestOf(names, inContext(runsOf(file, withEndings(after)), withEndings(before)));
}

/** Whether two changes have the same fingerprints in every file, the excluded ones too. */
export async function isSameChange(
  one: { change: Change; trees: Trees },
  other: { change: Change; trees: Trees },
): Promise<boolean> {
  if (one.change.files.length !== other.change.files.length) return false;
  for (const [at, file] of one.change.files.entries()) {
    const twin = other.change.files[at];
    if (!twin) return false;
    if ((await fingerprintOf(file, one.trees)) !== (await fingerprintOf(twin, other.trees)))
      return false;
  }
  return true;
}

function runsOf({ hunks }: ChangedFile, head: readonly string[]): Run[] {
  const runs: Run[] = [];
  let growth = 0;
  for (const { lines } of hunks) {
    let run: Run | null = null;
    for (const line of lines) {
      if (!isChanged(line)) {
        run = null;
        continue;
      }
      if (run === null) {
        const start = (line.baseLine ?? (line.headLine ?? 0) - growth) - 1;
        runs.push((run = { start, end: start, added: [] }));
      }
      if (line.headLine === null) run.end += 1;
      else run.added.push(head[line.headLine - 1] ?? '');
      growth += line.headLine === null ? -1 : 1;
    }
  }
  return runs;
}

/** Each run with its surroundings. Those that meet are joined, so no line is hashed twice. */
function inContext(runs: readonly Run[], base: readonly string[]): unknown[] {
  const outline = new Outline(base);
  // Without indentation or a heading, nothing shows where a section begins: all above counts.
  const isFlat = base.every((line) => indentOf(line) <= 0);
  const parts: unknown[] = [];
  let [done, wanted] = [0, -1];
  for (const { start, end, added } of runs) {
    const from =
      isFlat && !outline.isUnderHeading(start)
        ? -1
        : start - outline.reachAbove(start, LEAST_CONTEXT);
    if (from <= wanted) parts.push(['joined', base.slice(done, start)]);
    else parts.push(['apart', base.slice(done, Math.max(done, wanted)), base.slice(from, start)]);
    const removed = base.slice(start, end);
    const indent = [...removed, ...added].reduce((most, line) => Math.max(most, indentOf(line)), 0);
    parts.push([removed, added, outline.enclosing(start, indent)]);
    [done, wanted] = [end, end + outline.reachBelow(end, LEAST_CONTEXT)];
  }
  return [...parts, base.slice(done, wanted)];
}
