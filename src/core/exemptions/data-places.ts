// Where a text hands base64 to a decoder. Anywhere else, a program may do what it likes with it.
import { extensionOf } from '../change/paths.js';

/** A type that is handed to a decoder, and never run. */
const INERT_TYPE =
  /^(image\/(?!svg)|font\/|audio\/|video\/|application\/(x-font|font|octet-stream$)|(png|jpeg)$)/i;
const STYLE = /^(css|s[ac]ss|less|styl)$/;

const ADDRESS = /data:(?<type>[\w/+.-]{1,80})(?:;[\w=-]{1,40}){0,3};base64,/;
/** A script, a handler or a framework's expression, each to its end or to the text's. */
const CODE =
  /<(?:\w{1,20}:)?script\b[^]*?(?:<\/(?:\w{1,20}:)?script[\s>]|$)|(?<=[\s"'/])(?:on|[@:]|[vx]-|srcdoc)[\w:.-]{0,60}\s*=\s*(?:"[^"]*|'[^']*|\{[^}]*)/;
const FENCED = /(?<![^\n]) *(?<fence>`{3,}(?=[^`\n]*\n)|~{3,})[^]*?(?:\n *\k<fence>|$)/;
const landmarks = (...patterns: RegExp[]) =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'gi');
const IN_MARKUP = landmarks(ADDRESS, CODE);
const IN_MARKDOWN = landmarks(ADDRESS, CODE, FENCED);

/** What leads up to an address that is shown: in a tag, a style, Markdown or reStructuredText. */
const SHOWS =
  /(?:[\s"':-](?:src|srcset|href|poster|background|content)\s*=\s*["']?|\burl\(\s*(?:["']|&quot;|&#39;)?|\][(:]\s*<?|(?:image|figure)::|<(?:image|icon|logo)\b[^<>]*>)\s*$/i;

function startsInMarkup(text: string, isMarkdown: boolean, isStyle = false): number[] {
  return [...text.matchAll(isMarkdown ? IN_MARKDOWN : IN_MARKUP)].flatMap(
    ({ 0: found, index, groups }) =>
      INERT_TYPE.test(groups?.type ?? '') &&
      (isStyle || SHOWS.test(text.slice(Math.max(0, index - 120), index)))
        ? index + found.length
        : [],
  );
}

/** A JSON string, or a list of them, which a notebook joins. */
interface Value {
  keys: string[];
  /** Where each object or list around it opens. */
  within: number[];
  start: number;
  end: number;
  text: string;
}

const JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[[\]{}]/g;

/** Throws if the text is no JSON. */
function valuesIn(json: string): Value[] {
  JSON.parse(json.replace(/^\ufeff/, ''));
  const values: Value[] = [];
  const open: { at: number; key: string | null; value?: Value | undefined }[] = [];
  for (const { 0: token, 1: literal, 2: colon, index } of json.matchAll(JSON_TOKEN)) {
    const inner = open.at(-1);
    if (literal === undefined) {
      if ('[{'.includes(token)) open.push({ at: index, key: null });
      else open.pop();
    } else if (inner && open.length < 20) {
      const text = JSON.parse(literal) as string;
      if (colon) {
        [inner.key, inner.value] = [text, undefined];
        continue;
      }
      if (!inner.value) {
        const objects = open.filter(({ key }) => key !== null);
        const [keys, within] = [objects.map(({ key }) => key ?? ''), objects.map(({ at }) => at)];
        inner.value = { keys, within, start: index + 1, end: 0, text: '' };
        values.push(inner.value);
      }
      inner.value.text += text;
      inner.value.end = index + token.length;
    }
  }
  return values;
}

const CELL = /^(worksheets\0)?cells$/;
const BUNDLE = /(^|\0)(outputs(\0data)?|attachments\0[^\0]*)$/;
const MARKUP_OUTPUT = /^(text\/(html|markdown)|image\/svg\+xml|html)$/;

const endsOf = (text: string): number[] =>
  [...text.matchAll(/;base64,/gi)].map(({ 0: found, index }) => index + found.length);

/** Goes by the notebook's structure, as its keys may stand in any order and be spelt with escapes. */
function startsInNotebook(json: string): number[] {
  const values = valuesIn(json).map((value) => ({
    ...value,
    key: value.keys.at(-1) ?? '',
    parent: value.keys.slice(0, -1).join('\0'),
  }));
  const cellTypes = new Map(
    values
      .filter(({ key }) => key === 'cell_type')
      .map(({ within, text }) => [within.at(-1), text]),
  );
  return values.flatMap(({ key, parent, within, start, end, text }) => {
    const isOutput = BUNDLE.test(parent);
    if (isOutput && INERT_TYPE.test(key)) return start;
    const isMarkdown = isOutput
      ? key === 'text/markdown'
      : key === 'source' && CELL.test(parent) && cellTypes.get(within.at(-1)) === 'markdown';
    if (!isMarkdown && !(isOutput && MARKUP_OUTPUT.test(key))) return [];
    // An address is found in the decoded text, and by its turn in the file.
    const [decoded, written] = [endsOf(text), endsOf(json.slice(start, end))];
    if (decoded.length !== written.length) return [];
    const shown = new Set(startsInMarkup(text, isMarkdown));
    return written.filter((_, turn) => shown.has(decoded[turn] ?? -1)).map((at) => start + at);
  });
}

/** Where an encoded value of an inert type may start, outside of all that is code, in order. */
export function dataStarts(path: string, text: string): number[] {
  const extension = extensionOf(path);
  if (extension !== 'ipynb')
    return startsInMarkup(text, /^(md|markdown)$/.test(extension), STYLE.test(extension));
  try {
    return startsInNotebook(text);
  } catch {
    // Nothing tells a broken notebook's outputs from its code.
    return [];
  }
}
