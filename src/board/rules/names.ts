import { refuse } from './refusal.js';

/** The member that Quorum's own panel posts and votes as. */
export const PANEL = 'quorum';
/** Who the history credits with a command line, and with what the rules do by themselves. */
export const PERSON = 'person';
export const BOARD = 'board';

const NAME = /^[a-z0-9][a-z0-9._-]{0,39}$/i;

/** Equal for two names that a reader could take for each other. */
export const likenessOf = (name: string): string =>
  name.replace(/[._-]/g, '').replaceAll('0', 'o').replaceAll('1', 'l').replaceAll('rn', 'm');

/** The one spelling of a name that may sit in a quorum. */
export function memberName(text: string): string {
  if (!NAME.test(text.trim()))
    refuse(
      'A name is 1 to 40 ASCII letters, digits, dots, hyphens or underscores, and starts with a letter or digit. Choose one like "codex".',
    );
  const name = text.trim().toLowerCase();
  if (name !== PANEL && [PANEL, PERSON, BOARD].includes(likenessOf(name)))
    refuse(`"${name}" is reserved or looks like a reserved name. Choose another.`);
  return name;
}

/** The one spelling of a name that a client may act under. */
export function authorName(text: string): string {
  const name = memberName(text);
  if (name === PANEL)
    refuse(`Only the panel acts as "${PANEL}", through review_change. Use your own name.`);
  return name;
}

export function checkDistinct(name: string, alike: string | undefined): void {
  if (alike !== undefined && alike !== name)
    refuse(
      `"${name}" looks like the member "${alike}". Use that name, or a clearly different one.`,
    );
}
