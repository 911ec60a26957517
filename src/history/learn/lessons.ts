// A model proposes lessons. These rules say which are kept, and how they stand in REVIEW.md.
import { folderOf, isInside } from '../../core/change/paths.js';
import { codeSpan, link, prose } from '../../report/markdown/syntax.js';
import { recurs, type DecidedFinding } from './cases.js';
import type { Proposal } from './question.js';

export interface Lesson {
  text: string;
  paths: string[];
  cases: DecidedFinding[];
}

export type WhyNotKept = 'once' | 'security';

export const REFUSALS: Record<WhyNotKept, string> = {
  once: 'it does not recur in two pull requests',
  security: 'it touches on security',
};

const HEADING = '## Lessons from past reviews';

/** A net under the model's own judgement. A sound lesson that it catches can be written by hand. */
const SECURITY_WORD =
  /secur|vulnerab|exploit|inject|\b(?:xss|csrf|ssrf|xxe|cors|idor|cve|tls|ssl|jwt|eval)\b|cross.site|travers|saniti[sz]|escap|untrusted|deseriali[sz]|\b(?:un)?auth(?:n|z|entic|ori[sz]|\b)|access.control|permission|privileg|secret|password|credential|crypt|certificate|signature/i;

/** The cases' own folders, less those inside another. A file at the root stands for itself. */
function scopeOf(cases: readonly DecidedFinding[]): string[] {
  const folders = [...new Set(cases.map(({ path }) => folderOf(path)))].filter(Boolean);
  const outermost = folders.filter((own) => !folders.some((other) => isInside(own, other)));
  const atRoot = cases.map(({ path }) => path).filter((path) => folderOf(path) === '');
  return [...new Set([...outermost.map((folder) => `${folder}/`), ...atRoot])].sort();
}

export function weighProposals(proposals: readonly Proposal[], known: readonly DecidedFinding[]) {
  const lessons: Lesson[] = [];
  const refused: { text: string; cause: WhyNotKept }[] = [];
  for (const { text, cases: names, touchesSecurity } of proposals) {
    const cases = known.filter(({ name }) => names.includes(name));
    if (touchesSecurity || SECURITY_WORD.test(text)) refused.push({ text, cause: 'security' });
    else if (!recurs(cases)) refused.push({ text, cause: 'once' });
    else lessons.push({ text, paths: scopeOf(cases), cases });
  }
  return { lessons, refused };
}

const linkTo = ({ name, pull }: DecidedFinding): string => link(name, pull.url);

/** Whether a lesson in `guidelines` already rests on it. */
export const isTaught = (each: DecidedFinding, guidelines: string): boolean =>
  guidelines.includes(linkTo(each));

export const lessonLine = ({ text, paths, cases }: Lesson): string =>
  `- In ${paths.map(codeSpan).join(', ')}: ${prose(text)} (${cases.map(linkTo).join(', ')})`;

/** What goes after `existing`, in its own line endings. Nothing that is there is rewritten. */
export function addition(existing: string, lessons: readonly Lesson[]): string {
  const text = existing.replaceAll('\r\n', '\n');
  const underOurs =
    text
      .match(/^#{1,6} .*/gm)
      ?.at(-1)
      ?.trim() === HEADING;
  const lines = [
    ...(text === '' || text.endsWith('\n') ? [] : ['']),
    ...(underOurs || text === '' || text.endsWith('\n\n') ? [] : ['']),
    ...(underOurs ? [] : [HEADING, '']),
    ...lessons.map(lessonLine),
    '',
  ];
  return lines.join(existing.includes('\r\n') ? '\r\n' : '\n');
}
