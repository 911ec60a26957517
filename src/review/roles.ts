import { readFileSync } from 'node:fs';
import type { Policy } from '../core/policy.js';

const read = (file: URL) => readFileSync(file, 'utf8').trim();

// The bundler finds a file only by a literal path.
const BRIEFS: Record<string, () => string> = {
  requirements: () => read(new URL('./briefs/requirements.md', import.meta.url)),
  code: () => read(new URL('./briefs/code.md', import.meta.url)),
  security: () => read(new URL('./briefs/security.md', import.meta.url)),
  tests: () => read(new URL('./briefs/tests.md', import.meta.url)),
  reliability: () => read(new URL('./briefs/reliability.md', import.meta.url)),
  frontend: () => read(new URL('./briefs/frontend.md', import.meta.url)),
  data: () => read(new URL('./briefs/data.md', import.meta.url)),
  infrastructure: () => read(new URL('./briefs/infrastructure.md', import.meta.url)),
  performance: () => read(new URL('./briefs/performance.md', import.meta.url)),
  ai: () => read(new URL('./briefs/ai.md', import.meta.url)),
  triage: () => read(new URL('./briefs/triage.md', import.meta.url)),
  verifier: () => read(new URL('./briefs/verifier.md', import.meta.url)),
};

/** The rules common to every role. */
export const systemPrompt = (): string => read(new URL('./briefs/system.md', import.meta.url));

export const requirementsMandate = (): string =>
  read(new URL('./briefs/mandate.md', import.meta.url));

export const rereviewRules = (): string => read(new URL('./briefs/rereview.md', import.meta.url));

/** The block that gives a conversation its role: the role line, its brief, then `sections`. */
export function roleBlock(role: string, policy: Policy, sections: readonly string[]): string {
  return [`Role: ${role}`, briefOf(role, policy), ...sections.filter(Boolean)].join('\n\n');
}

function briefOf(role: string, policy: Policy): string {
  const custom = policy.reviewers.find(({ name }) => name === role);
  if (custom) {
    const opening = read(new URL('./briefs/custom.md', import.meta.url));
    return `${opening}\n\nIts files: ${custom.paths.join(', ')}\n\n${custom.brief}`;
  }
  const brief = BRIEFS[role];
  if (!brief) throw new Error(`No brief is written for the role "${role}".`);
  return brief();
}
