// Reviewers keep silent about a break that the author declares, so their reading rests on those words.
import { askedIn, askedInTitle } from '../asked.js';
import { splitLines } from '../change/tree.js';
import { digestOf } from '../digest.js';
import type { Ledger } from '../ledger.js';
import type { Requirements } from '../requirements.js';
import { COMPATIBILITY, CODE } from '../reviewers/table.js';

const BREAK = /\bbreak|incompatib|^\w+(?:\([^()]*\))?!:/i;
const LOSS = /\b(?:no longer|any ?more|remov|drop|renam|deprecat|now (?:requir|need|reject))/i;
const HEADING = /^\s*(?:#{1,6}\s|\*\*[^*]+\*\*:?\s*$)/;
const BOX = /^[\s>*+\-\d.)]*\[([ xX])\]/;
const MOST_KEPT = 20;

function declaringLines(text: string): string[] {
  let isUnderBreak = false;
  return splitLines(text).filter((line) => {
    if (HEADING.test(line)) isUnderBreak = BREAK.test(line);
    // Most boxes only track progress, and an empty one declares nothing.
    const box = BOX.exec(line)?.[1];
    if (box !== undefined) return box !== ' ' && (isUnderBreak || BREAK.test(line));
    return isUnderBreak || BREAK.test(line) || LOSS.test(line);
  });
}

function digestsIn({ sources, authorsNote }: Requirements): string[] {
  const lines = [authorsNote, ...sources.flatMap(({ title, text }) => [title, text])]
    .flatMap((text) => declaringLines(askedInTitle(text)))
    .map(askedIn)
    .filter(Boolean);
  const all = [...new Set(lines)].map((line) => digestOf(line));
  return all.length > MOST_KEPT ? [digestOf(all)] : all;
}

/** Notes what may declare a break today. If any of that has gone, those who look for breaks start afresh. */
export function withDeclarations(ledger: Ledger, requirements: Requirements): Ledger {
  const { declared: earlier = [], reading, ...rest } = ledger;
  const declared = digestsIn(requirements);
  const isWithdrawn = earlier.some((digest) => !declared.includes(digest));
  const rereads = (name: string) => isWithdrawn && [CODE.name, COMPATIBILITY.name].includes(name);
  return {
    ...rest,
    ...(declared.length > 0 && { declared }),
    reading: reading && {
      ...reading,
      roles: reading.roles.map((role) =>
        rereads(role.name) ? { ...role, read: '', passed: '' } : role,
      ),
    },
  };
}
