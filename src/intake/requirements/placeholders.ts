import { withoutReferences } from './sources/issues.js';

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
  const said = text.trim();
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
