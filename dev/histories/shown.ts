// Reads the diffs out of a prompt, as a model would.

export interface Row {
  line: number;
  text: string;
}

export interface ShownFile {
  /** What it is compared with: the base, or the head that was last read. */
  against: 'base' | 'earlier head';
  path: string;
  /** The same as `path`, unless it was renamed. */
  oldPath: string;
  added: Row[];
  removed: Row[];
}

const SECTIONS = new Map<string, ShownFile['against']>([
  ['## Diff', 'base'],
  ['## Since the last review', 'earlier head'],
]);

export function filesShown(prompt: string): ShownFile[] {
  const files: ShownFile[] = [];
  let against: ShownFile['against'] | undefined;
  for (const row of prompt.split('\n')) {
    if (row.startsWith('## ')) against = SECTIONS.get(row);
    if (!against) continue;
    const [, path, oldPath] = /^=== (\S+) \((?:renamed from ([^;)]+))?/.exec(row) ?? [];
    if (path) files.push({ against, path, oldPath: oldPath ?? path, added: [], removed: [] });
    const [, mark, line, text = ''] = /^([+-])(\d+)\| (.*)$/.exec(row) ?? [];
    if (mark) files.at(-1)?.[mark === '+' ? 'added' : 'removed'].push({ line: Number(line), text });
  }
  return files;
}

/** The rows of JSON in a role's instructions whose first key is `key`. */
export const listed = <Item>(instructions: string, key: string): Item[] =>
  instructions
    .split('\n')
    .filter((row) => row.startsWith(`{"${key}":`))
    .map((row) => JSON.parse(row) as Item);
