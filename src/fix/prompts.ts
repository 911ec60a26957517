import { readFileSync } from 'node:fs';
import { asData, quoted, section } from '../agent/data.js';
import type { Objection } from './loop.js';

// The bundler finds a file only by a literal path.
const PROMPTS = {
  fixing: () => readFileSync(new URL('./prompts/fixing.md', import.meta.url), 'utf8'),
  planner: () => readFileSync(new URL('./prompts/planner.md', import.meta.url), 'utf8'),
  engineer: () => readFileSync(new URL('./prompts/engineer.md', import.meta.url), 'utf8'),
  'test-engineer': () =>
    readFileSync(new URL('./prompts/test-engineer.md', import.meta.url), 'utf8'),
  adversary: () => readFileSync(new URL('./prompts/adversary.md', import.meta.url), 'utf8'),
  drafting: () => readFileSync(new URL('./prompts/drafting.md', import.meta.url), 'utf8'),
  producer: () => readFileSync(new URL('./prompts/producer.md', import.meta.url), 'utf8'),
  reviewer: () => readFileSync(new URL('./prompts/reviewer.md', import.meta.url), 'utf8'),
};

export const promptFor = (name: keyof typeof PROMPTS): string => PROMPTS[name]().trim();

export const roleBlockFor = (role: keyof typeof PROMPTS, ...sections: string[]): string =>
  [`Role: ${role}`, promptFor(role), ...sections].filter(Boolean).join('\n\n');

export const textSection = (heading: string, text: string): string =>
  section(heading, text === '' ? '' : asData(quoted(text)));

export const objectionsSection = (heading: string, objections: readonly Objection[]): string =>
  textSection(
    heading,
    objections.map(({ from, title, detail }) => `From ${from}: ${title}\n${detail}`).join('\n\n'),
  );
