// What a commit's message says about earlier changes.
import type { Clue } from './case.js';
import type { LoggedCommit } from './changes.js';

type Message = Pick<LoggedCommit, 'subject' | 'body'>;

export interface ChangeReference {
  /** `#12`, or the start of a commit's id. */
  to: string;
  clue: Extract<Clue, 'named' | 'mentioned'>;
}

const FAULT =
  /\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|bugs?|regress\w*|revert\w*|broke\w*|crash\w*|panic\w*|leak\w*|deadlock\w*|race|incorrect\w*|wrong\w*|restor\w+|repair\w*|correct|prevent|avoid|accidental\w*|unbreak)\b/i;
const TROUBLE = /\b(?:fail\w*|errors?|break\w*|missing|no longer|forgot\w*|follow[- ]?up)\b/i;
const CAUSE =
  /\b(?:regress\w*|introduc\w+|broke\w*|breaks?|caus(?:ed|es|ing)|culprit|bisect\w*|accidental\w*|inadvertent\w*|unintention\w*|mistaken\w*|fallout|overlooked|oversight)\b/i;
const CHORE =
  /^(?:docs?|tests?|ci|style)\b[^:]{0,30}:|\b(?:typos?|spelling|flak[ey]\w*|lint|changelog)\b/i;
/** These quote other projects' release notes, or list our own changes. */
const LISTING =
  /^(?:\w+\(deps[\w-]*\)|(?:\w+: )?(?:bump|update) \S+ (?:from \S+ )?to v?\d|(?:chore: )?(?:release|version) (?:v?\d|packages))/i;

const REFERENCE =
  /(?:https?:\/\/[\w.:-]+\/[\w.-]+\/(?<linked>[\w.-]+)\/(?:-\/)?(?:(?:pull|issues|merge_requests)\/(?<page>\d+)|commit\/(?<commit>[\da-f]{7,64}))\S*)|https?:\/\/\S+|(?:(?<![\w.-])[\w.-]+\/(?<named>[\w.-]+)#|(?<!&)#|\bgh-|\bPR |(?<!\w)!)(?<number>\d+)\b|\b(?<id>[\da-f]{7,64})\b/gi;

const MOST_CHARACTERS = 8000;
/** How far from a reference a word still speaks of it. */
const REACH = 100;

/** Whether the subject promises to mend the product. */
export const isFix = (subject: string): boolean =>
  FAULT.test(subject) && !CHORE.test(subject) && !LISTING.test(subject);

const isRevert = (subject: string): boolean => /^(?:\S+ )?revert/i.test(subject);

/** Whether anything is left without what git and the host write themselves. */
const givesReason = ({ subject, body }: Message): boolean =>
  /\b(?:to fix|because|due to)\b/i.test(subject.replace(/".*"/, '')) ||
  /\p{L}{3}/u.test(
    body.replace(
      /This reverts commit \w+|^Reverts \S+$|^[\w-]+-(?:by|id):.*|^\W*Revert ".*/gim,
      '',
    ),
  );

/** The text around a reference, within its sentence. */
function surroundings(text: string, start: number, end: number): [string, string] {
  const stop = /[.!?]\s|\n\s*\n/;
  return [
    text
      .slice(Math.max(0, start - REACH), start)
      .split(stop)
      .at(-1) ?? '',
    text.slice(end, end + REACH).split(stop)[0] ?? '',
  ];
}

/**
 * What a message refers to, if it speaks of a fault. `names` are the repository's own: with any,
 * a reference to another repository is left out.
 */
export function referencesIn(message: Message, names: readonly string[]): ChangeReference[] {
  const { subject, body } = message;
  const text = `${subject}\n\n${body}`.slice(0, MOST_CHARACTERS);
  if (LISTING.test(subject) || ![FAULT, TROUBLE, CAUSE].some((words) => words.test(text)))
    return [];
  const minor = CHORE.test(subject) || (isRevert(subject) && !givesReason(message));

  return [...text.matchAll(REFERENCE)].flatMap(
    ({ groups = {}, index, 0: whole }): ChangeReference[] => {
      const repository = (groups.linked ?? groups.named)?.toLowerCase();
      if (repository !== undefined && names.length > 0 && !names.includes(repository)) return [];
      const number = groups.page ?? groups.number;
      const to = number === undefined ? (groups.commit ?? groups.id)?.toLowerCase() : `#${number}`;
      if (to === undefined) return [];
      const [before, after] = surroundings(text, index, index + whole.length);
      if (/cherry[- ]picked from(?: commit)?\s*$|backport of\s*$/i.test(before)) return [];
      const blames =
        CAUSE.test(`${before} ${after}`) ||
        /\brevert/i.test(before) ||
        (number === undefined && /\bfixes:?\s*(?:commit\s*)?$/i.test(before)) ||
        (FAULT.test(subject) && /\b(?:since|after)\s+(?:commit\s+)?$/i.test(before));
      return [{ to, clue: blames && !minor ? 'named' : 'mentioned' }];
    },
  );
}
