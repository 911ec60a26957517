import { readFileSync } from 'node:fs';
import { formatted } from '../formatted.js';
import { referenceTables } from './reference.js';

function fill(path: string, page: string, name: string, content: string): string {
  const opening = `<!-- ${name}: written by \`npm run docs\` -->`;
  const start = page.indexOf(opening);
  const end = page.indexOf('<!-- end -->', start);
  if (start < 0 || end < 0) throw new Error(`${path} needs ${opening} and then <!-- end -->.`);
  return `${page.slice(0, start)}${opening}\n\n${content}\n\n${page.slice(end)}`;
}

/** Each page that has generated parts, as it should read now. */
export async function generatedPages(): Promise<{ path: string; text: string }[]> {
  const workflow = `\`\`\`yaml\n${readFileSync('workflows/private.yml', 'utf8')}\`\`\``;
  const pages = { 'README.md': { workflow }, ...referenceTables() };
  return Promise.all(
    Object.entries(pages).map(async ([path, parts]) => {
      const page = Object.entries(parts).reduce(
        (text, [name, content]) => fill(path, text, name, content),
        readFileSync(path, 'utf8'),
      );
      return { path, text: await formatted(path, page) };
    }),
  );
}
