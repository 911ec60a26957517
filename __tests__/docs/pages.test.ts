import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from '@jest/globals';
import { generatedPages } from '../../dev/docs/generated.js';
import { filesUnder, nodesIn, PAGES, read, textOf } from './pages.js';

const anchorsOf = (path) =>
  nodesIn(path, 'heading').map((heading) =>
    textOf(heading)
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (path) =>
  nodesIn(path, 'link', 'image', 'definition', 'html')
    .map(({ url, value }) => url ?? /src="(.*?)"/.exec(value)?.[1])
    .filter((url) => url && !/^https?:/.test(url));

it.each([...PAGES.keys()])('resolves every link of %s', (path) => {
  const broken = linksOf(path).filter((url) => {
    const [file, anchor] = url.split('#');
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

it('lists every page in the README', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(filesUnder('docs', '.md')));
});

it('holds what `npm run docs` writes', async () => {
  for (const { path, text } of await generatedPages()) expect(read(path)).toBe(text);
});

it('quotes only messages that the source still has', () => {
  const sources = filesUnder('src', '.ts').map(read);
  const messages = nodesIn('docs/troubleshooting.md', 'table')
    .flatMap(({ children: [, ...rows] }) => rows)
    .map(({ children: [cell] }) => textOf(cell));
  const gone = messages.filter((message) => {
    const parts = message.split('…').map((part) => part.replace(/[^\w ]/g, '\\$&'));
    const pattern = new RegExp(parts.join('.*'));
    return !sources.some((source) => pattern.test(source));
  });
  expect(messages).not.toEqual([]);
  expect(gone).toEqual([]);
});
