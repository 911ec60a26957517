import { readdirSync, readFileSync } from 'node:fs';
import { nodesOf } from '../report/results.js';

export const read = (path) => readFileSync(path, 'utf8');

export const filesUnder = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);

/** Every page of the manual, with its Markdown nodes. */
export const PAGES = new Map(
  [
    'README.md',
    'CONTRIBUTING.md',
    'AGENTS.md',
    'SECURITY.md',
    ...filesUnder('dev', 'README.md'),
    ...filesUnder('docs', '.md'),
  ].map((path) => [path, nodesOf(read(path))]),
);

export const nodesIn = (path, ...types) =>
  PAGES.get(path).filter(({ type }) => types.includes(type));

export const textOf = (node) => node.value ?? (node.children ?? []).map(textOf).join('');
