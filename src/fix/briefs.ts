import { readFileSync } from 'node:fs';
import { fence, quoted, section } from '../review/prompt/fence.js';
import type { Objection } from './loop.js';

// The bundler finds a file only by a literal path.
const BRIEFS = {
  fixing: () => readFileSync(new URL('./briefs/fixing.md', import.meta.url), 'utf8'),
  planner: () => readFileSync(new URL('./briefs/planner.md', import.meta.url), 'utf8'),
  engineer: () => readFileSync(new URL('./briefs/engineer.md', import.meta.url), 'utf8'),
  'test-engineer': () =>
    readFileSync(new URL('./briefs/test-engineer.md', import.meta.url), 'utf8'),
  adversary: () => readFileSync(new URL('./briefs/adversary.md', import.meta.url), 'utf8'),
  drafting: () => readFileSync(new URL('./briefs/drafting.md', import.meta.url), 'utf8'),
  producer: () => readFileSync(new URL('./briefs/producer.md', import.meta.url), 'utf8'),
  reviewer: () => readFileSync(new URL('./briefs/reviewer.md', import.meta.url), 'utf8'),
};

export const briefFor = (name: keyof typeof BRIEFS): string => BRIEFS[name]().trim();

export const roleBlockFor = (role: keyof typeof BRIEFS, ...sections: string[]): string =>
  [`Role: ${role}`, briefFor(role), ...sections].filter(Boolean).join('\n\n');

export const textSection = (heading: string, text: string): string =>
  section(heading, text === '' ? '' : fence(quoted(text)));

export const objectionsSection = (heading: string, objections: readonly Objection[]): string =>
  textSection(
    heading,
    objections.map(({ from, title, detail }) => `From ${from}: ${title}\n${detail}`).join('\n\n'),
  );
