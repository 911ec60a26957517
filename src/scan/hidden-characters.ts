import { changedLines, type ChangedFile } from '../core/change/change.js';
import { isProse } from '../core/exemptions/documentation.js';
import { spellOut } from '../core/findings/location/quotes.js';
import { count, shorten } from '../core/wording.js';
import { scannerFinding, pinnedQuote, type ScannerFinding } from './finding.js';
import { inTranslatedText } from './translations.js';

const SUSPECT = /[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/u;
const DIRECTIONAL = /\p{Bidi_Control}/u;
const OVERRIDE = /[\u202d\u202e]/u;
const SMUGGLED = /[\u{e0000}-\u{e007f}]|\p{Variation_Selector}{3}/u;
const RIGHT_TO_LEFT = /(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{1e900}-\u{1e95f}]/u;

/** Invisible characters where writing needs them. */
const ORDINARY = new RegExp(
  [
    // The flag of a region, such as Scotland.
    /(?<=\u{1f3f4})[\u{e0061}-\u{e007a}]{2}[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{1,4}\u{e007f}/u,
    // Emoji: their presentation, keycaps and joined sequences.
    /(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?)\u200d(?=\p{Extended_Pictographic})/u,
    /(?<=[^\0-\x7f])(?<=[\p{S}\p{P}\p{Emoji}])\p{Variation_Selector}{1,2}(?!\p{Variation_Selector})/u,
    /(?<=[\d#*])\ufe0f(?=\u20e3)/u,
    /(?<=[\p{sc=Han}\p{sc=Mongolian}\p{sc=Myanmar}])(?:\p{Variation_Selector}|\u180e)/u,
    // Joiners and word breaks beside the scripts from Hebrew to Myanmar, Khmer and Mongolian.
    /(?<=[\u0590-\u109f\u1780-\u18af])[\u200b-\u200d]{1,2}/u,
    /[\u200b-\u200d](?=[\u0590-\u109f\u1780-\u18af])/u,
    // A hint of where to break a line, within Chinese, Japanese or Korean text.
    /(?<=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\uff01-\uff60])[\u200b\u2060](?=[\p{L}\p{N}\u3001-\u303f\uff01-\uff60])/u,
    /(?<=[\p{L}\p{N}])[\u200b\u2060](?=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}])/u,
    // A soft hyphen in a word.
    /(?<=\p{L})\u00ad(?=\p{L})/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);
const MARK = /[\u200e\u200f\u061c]/gu;
/** A closed isolate or embedding that stays within one string or comment. */
const BALANCED =
  /[\u2066-\u2068](?:(?!\*\/)[^\p{Bidi_Control}"'`]){0,500}\u2069|[\u202a\u202b](?:(?!\*\/)[^\p{Bidi_Control}"'`]){0,500}\u202c/gu;

/** What translators' tools leave in a text. A longer run could spell something. */
const TYPOGRAPHIC = /(?<!\p{DI})[\u00ad\u061c\u200b-\u200f\u2060\ufeff]{1,3}(?!\p{DI})/gu;

/** So many on a line can spell a program, which no reviewer can read. */
const LEAST_PAYLOAD = 16;

const spellsPayload = (text: string): boolean =>
  SMUGGLED.test(text) || (text.match(/\p{DI}/gu)?.length ?? 0) >= LEAST_PAYLOAD;

const KINDS = [
  {
    kind: 'directional',
    inCode: DIRECTIONAL,
    inProse: OVERRIDE,
    title: 'Bidirectional control characters change how this text is shown',
    harm: 'They reorder text on screen, so what a person reads can differ from what runs.',
  },
  {
    kind: 'invisible',
    inCode: new RegExp(`(?!${DIRECTIONAL.source})${SUSPECT.source}`, 'u'),
    inProse: SMUGGLED,
    title: 'Invisible characters are hidden in this text',
    harm: 'They can make two names look alike, or carry code or instructions that nobody sees.',
  },
];

/** The line with its ordinary invisible characters blanked, so that offsets stay as they are. */
function withoutOrdinary(path: string, text: string, line: number): string {
  const blank = (found: string) => ' '.repeat(found.length);
  const unwrap = (span: string) => ` ${span.slice(1, -1)} `;
  const unwrapped = (words: string) => words.replace(BALANCED, unwrap).replace(BALANCED, unwrap);
  const rest = (line === 1 ? text.replace(/^\ufeff/, blank) : text).replace(ORDINARY, blank);
  return inTranslatedText(
    path,
    RIGHT_TO_LEFT.test(text) ? unwrapped(rest.replace(MARK, blank)) : rest,
    (words) => unwrapped(words).replace(TYPOGRAPHIC, blank),
  );
}

/** `spellOut` leaves selectors and fillers alone, as they are marks and letters. */
const reveal = (text: string): string =>
  spellOut(text).replace(
    new RegExp(SUSPECT, 'gu'),
    (found) => `⟨U+${(found.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}⟩`,
  );

function findingsIn(file: ChangedFile): ScannerFinding[] {
  const suspects = changedLines(file)
    .filter(({ kind, text }) => kind === 'added' && SUSPECT.test(text))
    .map(({ text, headLine }) => {
      const line = headLine ?? 0;
      return { text, line, rest: withoutOrdinary(file.path, text, line) };
    });
  if (suspects.length === 0) return [];
  return KINDS.flatMap(({ kind, inCode, inProse, title, harm }) => {
    const pattern = isProse(file) ? inProse : inCode;
    const lines = suspects.filter(({ rest }) => pattern.test(rest));
    const [first] = lines;
    if (!first) return [];
    const from = Math.max(0, first.rest.search(pattern) - 60);
    const excerpt = first.text.slice(from, from + 400).replace(/^[\uDC00-\uDFFF]|^[ \t]+/, '');
    return scannerFinding('hidden-characters', {
      path: file.path,
      line: first.line,
      quote: pinnedQuote(
        (lines.length > 1 ? `(first of ${lines.length} lines) ` : '') +
          shorten(reveal(excerpt), 240),
        kind,
        lines.map(({ text }) => text),
      ),
      severity: 'high',
      canRun: !isProse(file) && lines.some(({ rest }) => spellsPayload(rest)),
      category: 'hidden-characters',
      title,
      explanation: `${harm} Found on ${count(lines.length, 'added line')} of this file.`,
      clearsWhen: 'The characters are removed, or written as escape sequences.',
    });
  });
}

/** Characters on added lines that make a text read differently to a person and to a machine. */
export const hiddenCharacters = (files: readonly ChangedFile[]): ScannerFinding[] =>
  files.flatMap(findingsIn);
