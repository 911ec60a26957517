// What tools write into a description: summaries made from the diff, badges, and tables of a stack.
import { commentsIn, withoutComments } from '../markdown.js';

const TOOL_MARKER =
  /auto[- _]?generated|generated (?:by|summary|description)|\bai[- _](?:pr[- _])?(?:summary|description)|coderabbit|cursor_|bugbot|ellipsis|greptile|korbit|sourcery|qodo|pr[-_]agent|copilot|devin|macroscope|reviewable|gitbutler|graphite|(?<![a-z])stack(?![- _]?trace)(?:ed|s)?(?![a-z])/i;
const CLOSING = /^<!--\s*(?:\/|end(?![a-z]))|(?<![a-z])(?:end|stop|bottom)\s*-->$/i;
/** A template's hint to the author is longer, and may well mention a tool. */
const LONGEST_MARKER = 120;

const STACK_ROWS = String.raw`(?:\n+[ \t]*(?:[-*+]|\d+\.) [^\n#]{0,20}(?:#|https://\S{1,200}/pull/)\d{1,9}[^\p{L}\n]*$)+`;
/** Tools that leave no marker are known by their own words, and end where those do. */
const UNMARKED = [
  /^#{1,3} Summary by (?:Sourcery|CodeRabbit|cubic|Bito)[ \t]*$(?:\n(?!#{1,2} ).*)*/gim,
  new RegExp(
    String.raw`^(?:Stack from \[ghstack\].*|Stack created with \[Sapling\].*|[*#_ ]{0,6}Stack(?:ed PRs)?[*_: ]{0,4})${STACK_ROWS}`,
    'gimu',
  ),
  /^.{0,6}Part of a stack created by \[spr\].*|^\[\/\/\]: # \(BEGIN SAPLING FOOTER\)$/gm,
];

/** A marker that nothing closes hides nothing: what follows it may be the author's. */
function withoutMarked(text: string): string {
  let kept = '';
  let done = 0;
  let opening: { start: number; text: string } | null = null;
  for (const comment of commentsIn(text)) {
    if (comment.text.length > LONGEST_MARKER || !TOOL_MARKER.test(comment.text)) continue;
    const isClosing = CLOSING.test(comment.text);
    if (opening && (isClosing || comment.text === opening.text)) {
      kept += text.slice(done, opening.start);
      done = comment.start + comment.text.length;
      opening = null;
    } else if (!isClosing) opening = comment;
  }
  return kept + text.slice(done);
}

/** The part of a description that people wrote and can see. */
export function authorsWords(description: string): string {
  const visible = withoutComments(withoutMarked(description.replace(/\r\n?/g, '\n')));
  const own = UNMARKED.reduce((text, section) => text.replace(section, ''), visible).trim();
  const whole = withoutComments(description);
  // Tools set their section off with a rule.
  return own === whole ? own : own.replace(/(?:^|\n)(?:-{3,20}|\*{3,20}|<hr ?\/?>)$/, '').trim();
}
