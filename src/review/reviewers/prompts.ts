import { readFileSync } from 'node:fs';
import type { Policy } from '../../core/policy.js';

const read = (file: URL) => readFileSync(file, 'utf8').trim();

// The bundler finds a file only by a literal path.
const PROMPTS: Record<string, () => string> = {
  requirements: () => read(new URL('./prompts/requirements.md', import.meta.url)),
  code: () => read(new URL('./prompts/code.md', import.meta.url)),
  security: () => read(new URL('./prompts/security.md', import.meta.url)),
  tests: () => read(new URL('./prompts/tests.md', import.meta.url)),
  reliability: () => read(new URL('./prompts/reliability.md', import.meta.url)),
  frontend: () => read(new URL('./prompts/frontend.md', import.meta.url)),
  data: () => read(new URL('./prompts/data.md', import.meta.url)),
  infrastructure: () => read(new URL('./prompts/infrastructure.md', import.meta.url)),
  performance: () => read(new URL('./prompts/performance.md', import.meta.url)),
  ai: () => read(new URL('./prompts/ai.md', import.meta.url)),
  triage: () => read(new URL('./prompts/triage.md', import.meta.url)),
  verifier: () => read(new URL('./prompts/verifier.md', import.meta.url)),
};

/** The rules common to every role. */
export const systemPrompt = (): string => read(new URL('./prompts/system.md', import.meta.url));

export const requirementsMandate = (): string =>
  read(new URL('./prompts/mandate.md', import.meta.url));

export const rereviewRules = (): string => read(new URL('./prompts/rereview.md', import.meta.url));

/** The block that gives a conversation its role: the role line, its brief, then `sections`. */
export function roleBlock(role: string, policy: Policy, sections: readonly string[]): string {
  return [`Role: ${role}`, promptOf(role, policy), ...sections.filter(Boolean)].join('\n\n');
}

function promptOf(role: string, policy: Policy): string {
  const custom = policy.reviewers.find(({ name }) => name === role);
  if (custom) {
    const opening = read(new URL('./prompts/custom.md', import.meta.url));
    return `${opening}\n\nIts files: ${custom.paths.join(', ')}\n\n${custom.brief}`;
  }
  const prompt = PROMPTS[role];
  if (!prompt) throw new Error(`No brief is written for the role "${role}".`);
  return prompt();
}
