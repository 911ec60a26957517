// Which edits change what was asked, and which only change how it looks or how far it has come.
import { digestOf } from './digest.js';

interface Texts {
  partial: boolean;
  sources: readonly { title: string; text: string }[];
}

interface Digested {
  requirementsDigest: string;
}

const TICK = /^([ \t>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+){0,5})\[[xX]\](?=\s|$)/gm;
const DRAFT_MARK = /^(?:[[(](?:wip|draft)[\])]:?|(?:wip|draft):)\s*/i;
const PICTURE =
  /!\[[^[\]\n]{0,300}\](?:\([^()\n]{0,2000}\)|\[[^[\]\n]{0,100}\])|<\/?(?:img|video|picture|source)\b[^<>]{0,2000}>|^https:\/\/(?:[\w.-]{1,100}\/user-attachments\/assets\/\S+|\S{1,2000}\.(?:png|jpe?g|gif|webp|mp4|mov|webm))[ \t]*$/gim;
/** What may be the point of a sentence: an address that is no upload, or a tag that shows nothing. */
const MENTION =
  /^https:(?!\/\/[^/]+(?:\/user-attachments|\.githubusercontent\.com)\/)|^<(?:img|video|source)\b(?![^]*\bsrc(?:set)?=)/i;
const INDENTED = /^(?: {4}|\t)/;
/** A fenced block or a code span. The group keeps it in the result of `split`. */
const CODE = /(^[ \t]*(?:```[^]*?(?:```|$(?![^]))|~~~[^]*?(?:~~~|$(?![^])))|`[^`\n]+`)/m;

const outsideCode = (text: string, edit: (prose: string) => string): string =>
  text
    .split(CODE)
    .map((part, at) => (at % 2 === 0 ? edit(part) : part))
    .join('');

const unticked = (text: string): string => text.replace(TICK, '$1[ ]');

/** No reviewer is shown a picture or a recording, so one asks for nothing. */
export const withoutPictures = (text: string): string =>
  outsideCode(text, (prose) => prose.replace(PICTURE, ''));

/** Taking a picture for words costs one review. Taking words for a picture would skip one. */
const withoutSurePictures = (text: string): string =>
  outsideCode(text, (prose) =>
    prose.replace(/.+/g, (line) =>
      INDENTED.test(line)
        ? line
        : line.replace(PICTURE, (found) => (MENTION.test(found) ? found : '')),
    ),
  );

/** Two texts ask for the same when this is equal. Every word counts, and all that is in code. */
export const askedIn = (text: string): string =>
  outsideCode(withoutSurePictures(text), (prose) =>
    unticked(prose)
      .split('\n')
      .map((line, at, lines) => (at === lines.length - 1 ? line : line.trimEnd()))
      .join('\n')
      .replace(/\n{3,}/g, '\n\n'),
  ).trim();

export const askedInTitle = (title: string): string => title.trim().replace(DRAFT_MARK, '');

export const requirementsDigestOf = ({ partial, sources }: Texts): string =>
  digestOf(
    partial,
    sources.map(({ title, text }) => [
      askedInTitle(title),
      text === title ? askedInTitle(text) : askedIn(text),
    ]),
  );

/** The first release stored a digest of the text as written. If that still fits, nothing was edited. */
export function withCurrentDigest<Ledger extends Digested & { findings: Digested[] }>(
  ledger: Ledger,
  requirements: Texts,
): Ledger {
  const { partial, sources } = requirements;
  const asWritten = digestOf(
    partial,
    sources.map(({ title, text }) => [title, text]),
  );
  const requirementsDigest = requirementsDigestOf(requirements);
  const renewed = <Holder extends Digested>(holder: Holder): Holder =>
    holder.requirementsDigest === asWritten ? { ...holder, requirementsDigest } : holder;
  return { ...renewed(ledger), findings: ledger.findings.map(renewed) };
}
