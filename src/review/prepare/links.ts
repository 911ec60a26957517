import type { ChangedFile, Entry } from '../../core/change/change.js';
import { isAgentFile } from '../../core/change/paths.js';
import type { Tree } from '../../core/change/tree.js';
import { folded, Links } from '../../core/exemptions/links.js';
import { groupBy } from '../../core/group.js';

/** The symlinks of a commit, and what its agents' instructions import, directly or in turn. */
export async function readLinks(tree: Tree, signal?: AbortSignal): Promise<Links> {
  const entries = await tree.list();
  const symlinks: [string, string][] = [];
  for (const { path, kind } of entries) {
    if (kind === 'symlink') symlinks.push([path, (await tree.read(path)) ?? '']);
  }
  const links = new Links(symlinks);
  const paths = entries.map(({ path }) => path);
  const byFolded = groupBy(paths, folded);
  const filesAt = (end: string | null) => byFolded.get(folded(end ?? '')) ?? [];

  for (const { path: real, kind } of entries) {
    const names =
      kind === 'symlink'
        ? []
        : [real, ...links.usesOf(real).flatMap((use) => (use.kind === 'symlink' ? use.path : []))];
    for (const instructions of names.filter(isAgentFile)) {
      // A set's loop also visits what is added on the way, and each path once.
      const pending = new Set([instructions]);
      for (const from of pending) {
        signal?.throwIfAborted();
        const text = (await tree.read(from === instructions ? real : from)) ?? '';
        for (const path of links.addImports(instructions, from, text).flatMap(filesAt))
          pending.add(path);
      }
    }
  }
  return links;
}

/** What a symlink or a submodule stands for, which its one line does not say. Null for a file. */
export async function standsFor(
  { head, base }: ChangedFile,
  tree: Tree,
  links: Links,
): Promise<string | null> {
  const entry = head ?? base;
  if (entry?.kind === 'submodule') {
    const url = urlOf(entry, (await tree.read('.gitmodules')) ?? '');
    return `stands for a commit of ${url ?? 'another repository'}, whose code cannot be shown`;
  }
  if (entry?.kind !== 'symlink') return null;
  const end = links.resolve(entry.path);
  if (end === null) return 'leads out of the repository, or round in a loop';
  if (end === '') return 'stands for the whole repository';
  const entries = await tree.list();
  const target = entries.find(({ path }) => path === end || end.startsWith(`${path}/`));
  if (target?.kind === 'submodule') return `leads into the submodule ${target.path}`;
  if (target?.path === end)
    return `stands for the ${(await tree.read(end)) === null ? 'binary ' : ''}file ${end}`;
  return entries.some(({ path }) => path.startsWith(`${end}/`))
    ? `stands for the folder ${end}`
    : 'leads to nothing in the repository';
}

/** Without the parts that can hold a credential, since remarks are not masked. */
function urlOf({ path }: Entry, gitmodules: string): string | undefined {
  const valueOf = (section: string, key: string) =>
    new RegExp(`^[ \\t]*${key}[ \\t]*=(.*)`, 'm').exec(section)?.[1]?.trim();
  const section = gitmodules.split(/^[ \t]*\[/m).find((each) => valueOf(each, 'path') === path);
  const url = valueOf(section ?? '', 'url');
  // Parsers disagree on where the host of such an address starts.
  return url === undefined || /[\\?#\s]|\/\/.*@/.test(url) ? undefined : url;
}
