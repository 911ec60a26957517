const WORD = /[\p{L}\p{N}]/u;
/** Lines that govern what follows them without indenting it. */
const SECTION =
  /^\s*(?:\[.*\]\s*$|#\s*(?:if|ifn?def|el(?:se|if)|endif)\b)|^(?:---|FROM |=begin|=end)/;
const DELIMITER = /(?<![\w*/.'"])\/\*|\*\/|<!--|-->|"""|'''|`/g;
const CLOSED_BY: Record<string, string> = {
  '/*': '*/',
  '<!--': '-->',
  '"""': '"""',
  "'''": "'''",
  '`': '`',
};

/** -1 for a blank line. */
export const indentOf = (line: string): number => line.search(/\S/);

/** Says where a line stands in its file without its number. It needs no grammar. Lines count from 0. */
export class Outline {
  /** For each line, the nearest at or above it that is not blank, that opens a section, and so on. */
  readonly #written: number[] = [];
  readonly #section: number[] = [];
  readonly #landmarkAbove: number[] = [];
  readonly #landmarkBelow: number[];
  readonly #parent: number[] = [];
  readonly #sibling: number[] = [];
  /** What would close the comment or string that is open after each line. */
  readonly #closer: string[] = [];

  constructor(readonly lines: readonly string[]) {
    const counts = new Map<string, number>();
    for (const line of lines) counts.set(line.trim(), (counts.get(line.trim()) ?? 0) + 1);
    const landmarks = lines.map((line) => counts.get(line.trim()) === 1 && WORD.test(line));

    let closer = '';
    lines.forEach((line, at) => {
      const latest = (list: number[], here: boolean) => list.push(here ? at : (list.at(-1) ?? -1));
      const [parent, sibling] = this.#relatives(at, indentOf(line));
      this.#parent.push(parent);
      this.#sibling.push(sibling);
      latest(this.#written, indentOf(line) >= 0);
      latest(this.#section, SECTION.test(line));
      latest(this.#landmarkAbove, landmarks[at] === true);
      for (const [mark] of line.matchAll(DELIMITER))
        closer = closer === '' ? (CLOSED_BY[mark] ?? '') : mark === closer ? '' : closer;
      this.#closer.push(closer);
    });
    let below = lines.length;
    this.#landmarkBelow = landmarks
      .toReversed()
      .map((landmark, back) => (below = landmark ? lines.length - 1 - back : below))
      .reverse();
  }

  /**
   * How many lines above `at` it takes to hold `least`, and a line with a word that is unique in
   * the file. One more than there are means that the file's edge came first.
   */
  reachAbove(at: number, least: number): number {
    return Math.min(at + 1, Math.max(least, at - (this.#landmarkAbove[at - 1] ?? -1)));
  }

  /** The same downwards, counting `at` itself. */
  reachBelow(at: number, least: number): number {
    const { length } = this.lines;
    return Math.min(length - at + 1, Math.max(least, (this.#landmarkBelow[at] ?? length) - at + 1));
  }

  /** Whether the nearest section above is a `[heading]` that is unique in the file. */
  isUnderHeading(at: number): boolean {
    const section = this.#section[at - 1] ?? -1;
    return this.#landmarkAbove[section] === section && (this.lines[section] ?? '').startsWith('[');
  }

  /** What governs a line of this indentation at `at`: less-indented lines, a section, an open comment. */
  enclosing(at: number, indent: number): string[] {
    const found = [this.#closer[at - 1] ?? '', this.lines[this.#section[at - 1] ?? -1] ?? ''];
    for (let [up] = this.#relatives(at, indent); up >= 0; up = this.#parent[up] ?? -1) {
      const line = this.lines[up] ?? '';
      found.push(line);
      // A lone brace, or the end of a long signature, is named by the line that it continues.
      if (/^\s*[{)\]]/.test(line)) found.push(this.lines[this.#sibling[up] ?? -1] ?? '');
    }
    return found;
  }

  /** The nearest line above with less indentation, and the one before it that was passed over. */
  #relatives(at: number, indent: number): [parent: number, sibling: number] {
    let [up, sibling] = [indent < 0 ? -1 : (this.#written[at - 1] ?? -1), -1];
    while (up >= 0 && indentOf(this.lines[up] ?? '') >= indent)
      [up, sibling] = [this.#parent[up] ?? -1, up];
    return [up, sibling];
  }
}
