// What tools write into a description: summaries made from the diff, badges, and tables of a stack.
import { codeIn, commentsIn, withoutComments } from '../markdown.js';

const TOOL_MARKER =
  /auto[- _]?generated|generated (?:by|summary|description)|\bai[- _](?:pr[- _])?(?:summary|description)|coderabbit|cursor_|bugbot|ellipsis|greptile|korbit|sourcery|qodo|pr[-_]agent|copilot|devin|macroscope|reviewable|gitbutler|graphite|(?<![a-z])stack(?![- _]?trace)(?:ed|s)?(?![a-z])/gi;
const CLOSING = /^<!--\s*(?:\/|end(?![a-z]))|(?<![a-z])(?:end|stop|bottom)\s*-->$/i;
/** A template's hint to the author is longer, and may well mention a tool. */
const LONGEST_MARKER = 120;
/** A marker that may open and close alike. A hint that a template repeats is neither. */
const TWIN = /^<!--\s*\S+\s*-->$|generated/i;
const MOST_OPEN = 20;

const STACK_ROWS = String.raw`(?:\n+[ \t]*(?:[-*+]|\d+\.) [^\n#]{0,20}(?:#|https://\S{1,200}/pull/)\d{1,9}[^\p{L}\n]*$)+`;
/** Tools that leave no marker are known by their own words, and end where those do: a summary
 * at a heading, a rule, or a line that links an issue. */
const UNMARKED = [
  /^#{1,3} Summary by (?:Sourcery|CodeRabbit|cubic|Bito)[ \t]*$(?:\n(?!#{1,2} |(?:-{3,}|\*{3,})[ \t]*$|[a-z ]{3,20}:? (?:[\w./-]{0,200}#|https:\S{1,300}\/issues\/)\d).*)*/gim,
  new RegExp(
    String.raw`^(?:Stack from \[ghstack\].*|Stack created with \[Sapling\].*|[*#_ ]{0,6}Stack(?:ed PRs)?[*_: ]{0,4})${STACK_ROWS}`,
    'gimu',
  ),
  /^.{0,6}Part of a stack created by \[spr\].*|^\[\/\/\]: # \(BEGIN SAPLING FOOTER\)$/gm,
];

interface Marker {
  start: number;
  text: string;
  /** Its words that belong to a tool. */
  names: string[];
}

/** The opening that `marker` ends: of those that share the most names with it, the latest. */
function openingOf(marker: Marker, open: readonly Marker[]): Marker | undefined {
  if (!CLOSING.test(marker.text))
    return TWIN.test(marker.text) ? open.findLast(({ text }) => text === marker.text) : undefined;
  const shared = ({ names }: Marker) => names.filter((name) => marker.names.includes(name)).length;
  return open
    .filter((each) => shared(each) > 0)
    .sort((a, b) => shared(a) - shared(b))
    .at(-1);
}

/** A marker that its own tool does not close hides nothing: what follows may be the author's. */
function withoutMarked(text: string): string {
  const sections: { start: number; end: number }[] = [];
  let open: Marker[] = [];
  for (const comment of commentsIn(text)) {
    const words = comment.text.length > LONGEST_MARKER ? null : comment.text.match(TOOL_MARKER);
    if (!words) continue;
    const names = words.map((word) => word.toLowerCase().replace(/[- _]/g, ''));
    const marker = { ...comment, names };
    const opening = openingOf(marker, open);
    if (opening) {
      while ((sections.at(-1)?.start ?? -1) > opening.start) sections.pop();
      sections.push({ start: opening.start, end: marker.start + marker.text.length });
      open = open.slice(0, open.indexOf(opening));
    } else if (!CLOSING.test(marker.text)) open = [...open.slice(1 - MOST_OPEN), marker];
  }
  const after = sections.map(({ end }, at) => text.slice(end, sections[at + 1]?.start));
  return text.slice(0, sections[0]?.start) + after.join('');
}

/** A tool's words inside code are the author's example. */
function withoutUnmarked(text: string, section: RegExp): string {
  const code = codeIn(text);
  return text.replace(section, (found, at: number) =>
    code.some(({ start, end }) => start <= at && at < end) ? found : '',
  );
}

/** The part of a description that people wrote and can see. */
export function authorsWords(description: string): string {
  const visible = withoutComments(withoutMarked(description.replace(/\r\n?/g, '\n')));
  const own = UNMARKED.reduce(withoutUnmarked, visible).trim();
  const whole = withoutComments(description);
  // Tools set their section off with a rule.
  return own === whole ? own : own.replace(/(?:^|\n)(?:-{3,20}|\*{3,20}|<hr ?\/?>)$/, '').trim();
}
