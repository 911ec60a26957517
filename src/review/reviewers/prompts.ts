import { readFileSync } from 'node:fs';
import type { ChangedFile } from '../../core/change/change.js';
import { isProse } from '../../core/exemptions/documentation.js';
import type { Policy } from '../../core/policy.js';
import type { Shard } from '../../core/reading/shards.js';
import { reviewerNamed, TRIAGE, VERIFIER } from '../../core/reviewers/table.js';

const read = (file: URL) => readFileSync(file, 'utf8').trim();

export const ANSWER = 'answer';

// The bundler finds a file only by a literal path.
const OTHER_ROLES: Record<string, URL> = {
  [TRIAGE]: new URL('./prompts/triage.md', import.meta.url),
  [VERIFIER]: new URL('./prompts/verifier.md', import.meta.url),
};

/** The rules common to every role. */
export const systemPrompt = (): string => read(new URL('./prompts/system.md', import.meta.url));

export const requirementsMandate = (): string =>
  read(new URL('./prompts/mandate.md', import.meta.url));

export const rereviewRules = (): string => read(new URL('./prompts/rereview.md', import.meta.url));

/** The block that gives a conversation its role: the role line, its prompt, then `sections`. */
export function roleBlock(role: string, policy: Policy, sections: readonly string[]): string {
  return [`Role: ${role}`, promptOf(role, policy), ...sections.filter(Boolean)].join('\n\n');
}

function promptOf(role: string, policy: Policy): string {
  const custom = policy.reviewers.find(({ name }) => name === role);
  if (custom) {
    const opening = read(new URL('./prompts/custom.md', import.meta.url));
    return `${opening}\n\nIts files: ${custom.paths.join(', ')}\n\n${custom.prompt}`;
  }
  const prompt = reviewerNamed(role)?.prompt ?? OTHER_ROLES[role];
  if (!prompt) throw new Error(`No prompt is written for the role "${role}".`);
  return read(prompt);
}

/** The remark that makes a file a document, whatever its name. */
export const WHOLE_DOCUMENT = 'a document, shown whole';

const isDocument = (file: ChangedFile): boolean =>
  file.remarks.includes(WHOLE_DOCUMENT) || isProse(file);

/** How to judge a plan. Empty unless the release profile is reading prose. */
export const documentPrompt = (shard: Shard, { profile }: Policy): string =>
  profile === 'release' && shard.some(({ file }) => isDocument(file))
    ? read(new URL('./prompts/document.md', import.meta.url))
    : '';

/** Apart from `roleBlock`, since a policy's own reviewer may have the same name. */
export const answerBlock = (sections: readonly string[]): string =>
  [`Role: ${ANSWER}`, read(new URL('./prompts/answer.md', import.meta.url)), ...sections].join(
    '\n\n',
  );
