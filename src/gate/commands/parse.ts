import { shorten } from '../../core/wording.js';
import { proseOf, withoutComments } from '../../intake/markdown.js';

export type Verb = 'review' | 'ask' | 'dispute' | 'waive' | 'override' | 'budget';

/** A `sha` is in lower case and may be abbreviated. A `reason` may be empty. */
export type Command =
  | { kind: 'review'; full: boolean; sha: string | null }
  | { kind: 'dispute' | 'waive'; finding: string; reason: string }
  | { kind: 'override'; sha: string; reason: string }
  | { kind: 'budget'; usd: number }
  /** A `plain` one is a reply with no command, which may turn out to be an argument or small talk. */
  | { kind: 'ask'; finding: string; reason: string; plain?: true }
  | { kind: 'help' }
  /** It would be a command at the start of a line, outside code. */
  | { kind: 'misplaced'; line: string }
  | { kind: 'malformed'; verb: Verb }
  | { kind: 'unknown'; word: string };

/** A command that changes the ledger if it is granted. */
export type LedgerCommand = Exclude<
  Command,
  { kind: 'ask' | 'help' | 'misplaced' | 'malformed' | 'unknown' }
>;

export type Ask = Extract<Command, { kind: 'ask' }>;

export const changesLedger = (command: Command): command is LedgerCommand =>
  !['ask', 'help', 'misplaced', 'malformed', 'unknown'].includes(command.kind);

export type Mask = (text: string) => string;

const LONGEST_REASON = 1000;
const LONGEST_WORD = 40;

/** Four spaces or a tab would make the line code. */
const OPENING = /^( {0,3})\/quorum:?(?=\s|$)/gim;
const SHA = /^`?([\da-f]{7,64})`?[:,.]?$/i;
const FINDING = /^`?q([1-9]\d{0,5})`?[:,.]?$/i;
/** Below 1,000, so that a slip of the finger cannot lift the caps altogether. */
const DOLLARS = /^`?\$?(\d{1,3}(?:\.\d\d?)?)`?[:,.]?$/;
const ANOTHER_FINDING = /^(?:and |finding )?[`*_#([]{0,3}q\d+(?![a-z\d])/i;

function firstWord(text: string): [word: string, rest: string] {
  const trimmed = text.trim();
  const end = trimmed.search(/\s|$/);
  return [trimmed.slice(0, end), trimmed.slice(end).trim()];
}

const shaIn = (word: string): string | null => SHA.exec(word)?.[1]?.toLowerCase() ?? null;

/** Masked before it is cut, since half a secret would not be recognised. */
const reasonIn = (text: string, mask: Mask): string =>
  shorten(mask(text.replace(/^[-–—:](?:\s+|$)/, '')), LONGEST_REASON);

/** Only its own line counts: what follows is conversation. */
function reviewIn(text: string): Command {
  const [line = ''] = text.trim().split('\n', 1);
  const words = line.trim().split(/\s+/).slice(1);
  const [named, ...extra] = words.filter((word) => !/^full[.!]?$/i.test(word));
  const sha = named === undefined ? null : shaIn(named);
  if (extra.length > 0 || (named !== undefined && sha === null))
    return { kind: 'malformed', verb: 'review' };
  return { kind: 'review', full: words.length > (sha === null ? 0 : 1), sha };
}

function commandIn(text: string, mask: Mask, about: string | null): Command {
  const [word, rest] = firstWord(text);
  const verb = word.toLowerCase().replace(/[:.!]$/, '');
  const [subject, reason] = firstWord(rest);
  switch (verb) {
    case '':
    case 'help':
      return { kind: 'help' };
    case 'review':
      return reviewIn(text);
    case 'ask':
    case 'dispute':
    case 'waive': {
      const number = FINDING.exec(subject)?.[1];
      if (about !== null && !ANOTHER_FINDING.test(rest))
        return { kind: verb, finding: about, reason: reasonIn(rest, mask) };
      // "Q3, Q4" must not look granted when only the first was.
      if (number === undefined || ANOTHER_FINDING.test(reason)) return { kind: 'malformed', verb };
      return { kind: verb, finding: `Q${number}`, reason: reasonIn(reason, mask) };
    }
    case 'override': {
      const sha = shaIn(subject);
      if (sha === null) return { kind: 'malformed', verb };
      return { kind: verb, sha, reason: reasonIn(reason, mask) };
    }
    case 'budget': {
      const usd = Number(DOLLARS.exec(subject)?.[1]);
      return usd > 0 ? { kind: verb, usd } : { kind: 'malformed', verb };
    }
    default:
      return { kind: 'unknown', word: shorten(mask(word), LONGEST_WORD) };
  }
}

/** The commands that a comment gives in its author's own voice. Each runs on to the next.
 * Under a finding, `about` is its id, which a command may then leave out. */
export function parseCommands(
  body: string,
  mask: Mask = (text) => text,
  about: string | null = null,
): Command[] {
  const text = body.replace(/\r\n?/g, '\n').replace(/[\0\u2028\u2029]/g, '\uFFFD');
  // A reason keeps its code, so the prose only tells which openings count: each is labelled
  // with its place, and those whose label survives are outside code and HTML comments.
  const labelled = text.replace(OPENING, (_, indent: string, at: number) => `${indent}\0${at}:`);
  const spoken = new Set(
    proseOf(labelled)
      .split('\0')
      .slice(1)
      .map((part) => parseInt(part, 10)),
  );
  const openings = [...text.matchAll(OPENING)].filter(({ index }) => spoken.has(index));
  return openings.map(({ 0: opening, index }, at) =>
    commandIn(
      withoutComments(text.slice(index + opening.length, openings[at + 1]?.index)),
      mask,
      about,
    ),
  );
}

export const plainReply = (body: string, mask: Mask, finding: string): Command => ({
  kind: 'ask',
  finding,
  reason: reasonIn(withoutComments(body), mask),
  plain: true,
});

const NEARLY = String.raw`(\/quorum:? +(?:review|ask|dispute|waive|override|budget|help)\b[^\n\x60]*)`;
const PASTED = new RegExp(String.raw`^(?:\x60{3}\w*\n|\x60{1,3})${NEARLY}`, 'i');
const ON_A_LINE_OF_ITS_OWN = new RegExp(String.raw`^\x60${NEARLY}\x60\.?$`, 'im');
const MID_LINE = new RegExp(String.raw`\S[ \t]${NEARLY}`, 'i');

/** A command that was pasted with its backticks, or follows other words. Talk about one is neither. */
export function nearMissIn(body: string, mask: Mask = (text) => text): Command[] {
  const text = withoutComments(body);
  const line = (
    PASTED.exec(text) ??
    (text.includes('```') ? null : ON_A_LINE_OF_ITS_OWN.exec(text)) ??
    MID_LINE.exec(proseOf(text).replace(/^(?: {4}|\t).*/gm, ''))
  )?.[1];
  return line === undefined ? [] : [{ kind: 'misplaced', line: reasonIn(line.trim(), mask) }];
}

export const USAGE: Record<Verb, string> = {
  review: '`/quorum review [full] [<sha>]`',
  ask: '`/quorum ask <finding> <question>`',
  dispute: '`/quorum dispute <finding> <reason>`',
  waive: '`/quorum waive <finding> <reason>`',
  override: '`/quorum override <sha> <reason>`',
  budget: '`/quorum budget <usd>`',
};
