import { isChanged, type ChangedFile, type DiffLine } from './change.js';

const NEARBY = 3;
const REACH = { up: 60, down: 40 };
const DECLARATION =
  /\b(?:function|def|func|fn|fun|sub|proc)\b|=>\s*\{?\s*$|\)[^;()]*\{\s*$|\bdo(?:\s*\|[^|]*\|)?\s*$/;
const CONTROL = /^\W*(?:if|else|elif|for|foreach|while|switch|match|try|catch|finally|with|case)\b/;

/** The whole file as one diff: its hunks, with the unchanged lines between them. */
export function wholeDiff(file: ChangedFile, headLines: readonly string[]): DiffLine[] {
  const lines: DiffLine[] = [];
  let [base, head] = [0, 0];
  const fillTo = (last: number) => {
    while (head < last) {
      lines.push({
        kind: 'context',
        text: headLines[head] ?? '',
        baseLine: ++base,
        headLine: ++head,
      });
    }
  };
  for (const line of file.hunks.flatMap((hunk) => hunk.lines)) {
    if (line.headLine !== null) fillTo(Math.min(line.headLine - 1, headLines.length));
    lines.push(line);
    base = line.baseLine ?? base;
    head = line.headLine ?? head;
  }
  fillTo(headLines.length);
  return lines;
}

/**
 * The stretches of `all` to show for the `wanted` lines: those lines, three on each side, and the
 * functions that enclose them while `allowance` characters last.
 */
export function excerptOf(
  all: readonly DiffLine[],
  wanted: ReadonlySet<DiffLine>,
  allowance: number,
): DiffLine[][] {
  const shown = new Set<number>();
  const show = (from: number, to: number) => {
    for (let at = Math.max(0, from); at <= Math.min(to, all.length - 1); at++) shown.add(at);
  };
  const starts: number[] = [];
  all.forEach((line, at) => {
    if (!wanted.has(line)) return;
    if (!shown.has(at - 1) || !isChanged(all[at - 1] ?? line)) starts.push(at);
    show(at - NEARBY, at + NEARBY);
  });
  for (const start of starts) {
    const [from, to] = enclosingFunction(all, start) ?? [start, start];
    const extra = all.slice(from, to + 1).filter((_, offset) => !shown.has(from + offset));
    const cost = extra.reduce((sum, line) => sum + line.text.length + 8, 0);
    if (cost > allowance) continue;
    allowance -= cost;
    show(from, to);
  }

  const stretches: DiffLine[][] = [];
  all.forEach((line, at) => {
    if (!shown.has(at)) return;
    if (!shown.has(at - 1)) stretches.push([]);
    stretches.at(-1)?.push(line);
  });
  return stretches;
}

/** By indentation, which needs no grammar and so serves every language. */
function enclosingFunction(all: readonly DiffLine[], at: number): [number, number] | null {
  const indent = (index: number) => {
    const found = (all[index]?.text ?? '').search(/\S/);
    return found < 0 ? Infinity : found;
  };
  let depth = indent(at);
  for (let from = at - 1; from >= Math.max(0, at - REACH.up) && depth > 0; from--) {
    if (indent(from) >= depth) continue;
    depth = indent(from);
    const text = (all[from]?.text ?? '').slice(0, 300);
    if (!DECLARATION.test(text) || CONTROL.test(text)) continue;
    let to = at + 1;
    while (to < Math.min(all.length - 1, at + REACH.down) && indent(to) > depth) to++;
    return [from, to];
  }
  return null;
}
