// Finds the pictures, fonts and media that a text holds as base64, and puts a name in their place.
import { Buffer } from 'node:buffer';
import type { Use } from '../change/change.js';
import { extensionOf, instructsModel, isAgentFile } from '../change/paths.js';
import { digestOf } from '../digest.js';
import { count } from '../wording.js';
import { dataStarts } from './data-places.js';
import { inertFormatOf } from './inert-bytes.js';

const MAY_HOLD_DATA =
  /^(ipynb|html?|xhtml|xml|svg|md|markdown|rst|vue|svelte|css|s[ac]ss|less|styl)$/;

/** An agent reads its instructions as they stand, encoded or not. */
export const mayHoldData = (path: string): boolean =>
  MAY_HOLD_DATA.test(extensionOf(path)) && !isAgentFile(path) && !instructsModel(path);

const CHUNK = /[A-Za-z\d+/]+={0,2}/y;
/** What stands between the rows of wrapped base64: in markup, in a string, or in a list of them. */
const WRAP = /(?:\\[rn]|&#(?:1[03]|x[AD]);|\s|",\s*"){0,200}/iy;
/** Encoders wrap at 60 to 76 characters. Shorter rows could be words. */
const SHORTEST_ROW = 60;

/** Stands for each further line of data that has been named. */
export const CONTINUED = '⟨…⟩';

interface Data {
  start: number;
  end: number;
  name: string;
}

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

function dataAt(text: string, from: number): Data | null {
  const rows: { chunk: string; start: number; end: number }[] = [];
  for (let at = from; ;) {
    const start = at + matchAt(WRAP, text, at).length;
    const chunk = matchAt(CHUNK, text, start);
    if (chunk === '') break;
    at = start + chunk.length;
    rows.push({ chunk, start, end: at });
    if (chunk.length < SHORTEST_ROW || chunk.endsWith('=')) break;
  }
  // The last row may be a word that follows the data.
  for (const some of [rows, rows.slice(0, -1)]) {
    const [first, last] = [some[0], some.at(-1)];
    const encoded = some.map(({ chunk }) => chunk).join('');
    const bytes = Buffer.from(encoded, 'base64');
    const format = inertFormatOf(bytes);
    const isExact = () => bytes.toString('base64').startsWith(encoded);
    if (!first || !last || !format || !isExact()) continue;
    // The digest shows whether two pictures of one size are the same.
    const name = `⟨${format}, ${count(bytes.length, 'byte')}, ${digestOf(encoded).slice(0, 8)}⟩`;
    return { start: first.start, end: last.end, name };
  }
  return null;
}

/** The text with a name in place of its inert data. Every line keeps its number. */
export function nameData(path: string, text: string): string {
  if (!mayHoldData(path)) return text;
  const parts: string[] = [];
  let done = 0;
  for (const from of dataStarts(path, text)) {
    const data = from < done ? null : dataAt(text, from);
    if (!data) continue;
    const breaks = text.slice(data.start, data.end).match(/\r?\n/g) ?? [];
    parts.push(text.slice(done, data.start), data.name);
    parts.push(breaks.map((each) => each + CONTINUED).join(''));
    done = data.end;
  }
  return parts.join('') + text.slice(done);
}

/** The same, unless under a symlink's name that data could be something else, such as code. */
export function nameLinkedData(path: string, text: string, uses: readonly Use[]): string {
  const named = nameData(path, text);
  const isOtherwise = (use: Use) => use.kind === 'symlink' && nameData(use.path, text) !== named;
  return named !== text && uses.some(isOtherwise) ? text : named;
}
