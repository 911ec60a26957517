import { oneLine, visible } from '../plain.js';

interface Piece {
  code: boolean;
  text: string;
}

/** Words that GitHub would turn into a link, a mention or a reference anywhere but in code. */
const ACTIVE_WORD = /@|#\d|gh-\d|:\/\/|www\./i;
const PUNCTUATED = /^([("']{0,3})(.+?)([)"'.,;:!?]{0,3})$/;
const ENTITIES: Record<string, string> = { '<': '&lt;', '`': '&#96;', '|': '&#124;' };

/** Our comments are found by a marker in their source, so not even code may spell it. */
const withoutMarker = (code: string): string => code.replace(/<!--(?=\s*quorum)/gi, '<!- -');

const ticksAround = (code: string, least: number): string =>
  '`'.repeat((code.match(/`+/g) ?? []).reduce((n, run) => Math.max(n, run.length + 1), least));

export function codeSpan(text: string): string {
  const code = withoutMarker(oneLine(text));
  if (code === '') return '';
  const ticks = ticksAround(code, 1);
  return ticks.length > 1 ? `${ticks} ${code} ${ticks}` : `${ticks}${code}${ticks}`;
}

/** Whether a fence shows exactly this text. */
export const survivesFence = (text: string): boolean =>
  withoutMarker(visible(text)) === text.replaceAll('\r\n', '\n');

export function fence(text: string, language: 'text' | 'suggestion'): string {
  const code = withoutMarker(visible(text));
  const ticks = ticksAround(code, 3);
  return `${ticks}${language}\n${code}\n${ticks}`;
}

/** Tells the writer's code spans from the rest, in linear time. */
function piecesOf(line: string): Piece[] {
  // Runs of backticks stand at the odd places.
  const parts = line.split(/(`+)/);
  const closers = new Map<number, number | undefined>();
  const nextOfLength = new Map<number | undefined, number>();
  for (let at = parts.length - 2; at > 0; at -= 2) {
    closers.set(at, nextOfLength.get(parts[at]?.length));
    nextOfLength.set(parts[at]?.length, at);
  }
  const pieces: Piece[] = [];
  for (let at = 0; at < parts.length; at++) {
    const closer = closers.get(at);
    if (closer === undefined) pieces.push({ code: false, text: parts[at] ?? '' });
    else {
      const text = parts.slice(at + 1, closer).join('');
      pieces.push({ code: text.trim() !== '', text });
      at = closer;
    }
  }
  return pieces;
}

function defuse(piece: Piece): Piece[] {
  if (piece.code) return [piece];
  return piece.text.split(/( )/).flatMap((word) => {
    if (!ACTIVE_WORD.test(word)) return { code: false, text: word };
    const [, before = '', active = word, after = ''] = PUNCTUATED.exec(word) ?? [];
    return [before, active, after].map((text, at) => ({ code: at === 1, text }));
  });
}

/** Two code spans that touched would be read as one with other delimiters. */
function joinNeighbours(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces.filter(({ text }) => text !== '')) {
    const last = joined.at(-1);
    if (last?.code === piece.code) last.text += piece.text;
    else joined.push({ ...piece });
  }
  return joined;
}

const escape = (text: string): string =>
  text.replace(/[\\*_[\]<>&~|$#`]/g, (character) => ENTITIES[character] ?? `\\${character}`);

/** Anyone's text as one line of Markdown that holds nothing but text and code spans. */
export const prose = (text: string): string =>
  joinNeighbours(piecesOf(oneLine(text)).flatMap(defuse))
    .map((piece) => (piece.code ? codeSpan(piece.text) : escape(piece.text)))
    .join('')
    .trim()
    .replace(/^[-+=:]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');

/** Never start a paragraph with one: a label that holds `]:` would make it a definition. */
export const link = (markdown: string, url: string): string =>
  `[${markdown}](${url.replace(/[ -"()<>\\`|]/g, (each) => `%${each.charCodeAt(0).toString(16)}`)})`;

/** Cells are Markdown. A bar ends a cell even in code, and parsers differ on a backslash before it. */
export const tableRow = (...cells: string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('\\|', '\\ |').replaceAll('|', '\\|')).join(' | ')} |`;

export const tableHead = (...titles: string[]): string =>
  `${tableRow(...titles)}\n${tableRow(...titles.map(() => '---'))}`;
