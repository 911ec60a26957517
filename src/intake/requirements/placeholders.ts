import { withoutPictures } from '../../core/asked.js';
import { withoutReferences } from './references.js';
import { TICKET_LINK } from './ticket-keys.js';

/** Words that say nothing, however many of them are put together. */
const FILLER = new Set(
  `a add added an and asdf bug bugfix bugs change changed changes chore cleanup code commit
  description do draft edit edits feat feature file files first fix fixed fixes foo hotfix in init
  initial issue issues merge minor misc more my n na new no none not patch pr progress provided pull
  quick request response see small some stuff tbd temp test testing the things title tmp todo tweak
  tweaks untitled update updated updates various wip work x xxx`.split(/\s+/),
);

/** What GitHub's editor writes when the author writes nothing. */
const AUTOMATIC =
  /^(?:add files via upload|(?:update|create|delete) (?:\S*\.[a-z]\w*|\w*file|readme|license))$/i;
const TICKET = /^\W*[A-Z]{2,10}-\d+\W*$/;

/** Whether a title or a line says nothing that a change could be judged against. */
export function isPlaceholder(text: string): boolean {
  const said = text.replace(TICKET_LINK, '').trim();
  if (AUTOMATIC.test(said) || TICKET.test(said)) return true;
  const words = withoutReferences(said)
    .toLowerCase()
    .match(/[\p{L}\p{M}]+/gu);
  return words === null || words.every((word) => FILLER.has(word));
}

/** GitHub offers "Feature/add retry" as the title for the branch feature/add-retry. */
export function isBranchName(title: string, branch: string): boolean {
  const spaced = (text: string) => text.replace(/[-_\s]+/g, ' ').trim();
  return spaced(title).toLowerCase() === spaced(branch).toLowerCase();
}

export const HEADING = /^#{1,6}(?: |$)/;
/** How a report points to its picture, or says no more than that something is wrong. */
const POINTING =
  /\b(?:above|attached|below|broken|does ?n[o'’]?t|error|help|here|image|is|it|look|picture|please|problem|recording|report|screen ?shots?|this|urgent|video|working|works|wrong)\b/gi;
const COURTESY = /^(?:thanks?(?: you)?|thx|bump|ping|lgtm|on it|me too|same here)?$/i;

/** Whether an issue's title or body has words that a change could be judged against. */
export const statesSomething = (markdown: string): boolean =>
  withoutPictures(markdown)
    .split('\n')
    .some((line) => !HEADING.test(line) && !isPlaceholder(line.replace(POINTING, '')));

/** A short comment can be a ruling, as "No." is, so only courtesies are left out. */
export const isSmallTalk = (comment: string): boolean =>
  COURTESY.test(
    (
      withoutPictures(comment)
        .replace(/@[\w-]+|\+1\b/g, '')
        .match(/[\p{L}\p{N}]+/gu) ?? []
    ).join(' '),
  );
