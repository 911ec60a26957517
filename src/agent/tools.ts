import type { Static } from 'typebox';
import { findFile, type Change } from '../core/change/change.js';
import { splitLines, type Trees } from '../core/change/tree.js';
import { spellOut } from '../core/findings/location/quotes.js';
import { shorten } from '../core/wording.js';
import type { ToolDefinition, ToolRunner } from '../model/task.js';
import { fileDiffRows } from './diff.js';
import { asData, inline } from './data.js';
import { Searches } from './searches.js';

const MOST = { rows: 400, characters: 24_000, rowLength: 1000, matches: 60 };

const READ_FILE = {
  type: 'object',
  properties: {
    path: { type: 'string', description: "From the repository's root." },
    side: {
      type: 'string',
      enum: ['head', 'base', 'diff'],
      description: 'After the change (default), before it, or its changed lines.',
    },
    startLine: { type: 'integer', description: 'Default 1.' },
    endLine: { type: 'integer' },
  },
  required: ['path'],
  additionalProperties: false,
} as const;

const GREP = {
  type: 'object',
  properties: {
    pattern: { type: 'string', description: 'A regular expression. Letter case counts.' },
    glob: { type: 'string', description: 'Only in these files, such as src/** or *.go.' },
    side: { type: 'string', enum: ['head', 'base'] },
  },
  required: ['pattern'],
  additionalProperties: false,
} as const;

const GLOB = {
  type: 'object',
  properties: {
    pattern: {
      type: 'string',
      description: 'Such as src/**/*.ts. Without a slash it matches at any depth.',
    },
    side: {
      type: 'string',
      enum: ['head', 'base', 'diff'],
      description: 'With diff, only changed files.',
    },
  },
  required: ['pattern'],
  additionalProperties: false,
} as const;

export const READING_TOOLS: ToolDefinition[] = [
  {
    name: 'read_file',
    description: `Reads up to ${MOST.rows} numbered lines of a file.`,
    inputSchema: READ_FILE,
  },
  { name: 'grep', description: 'Finds matching lines in the repository.', inputSchema: GREP },
  { name: 'glob', description: 'Lists the files whose paths match.', inputSchema: GLOB },
];

interface Readable {
  change: Change;
  trees: Trees;
}

/**
 * For one conversation. The agent loop has checked each input against its schema. Results and errors
 * only state facts, as a model takes an instruction inside one for an injection.
 */
export const readingRunners = (
  prepared: Readable,
  searches = new Searches(),
): Record<string, ToolRunner> => ({
  read_file: (input) => readFile(input as Static<typeof READ_FILE>, prepared),
  grep: (input) => grep(input as Static<typeof GREP>, prepared, searches),
  glob: (input) => glob(input as Static<typeof GLOB>, prepared, searches),
});

async function readFile(
  input: Static<typeof READ_FILE>,
  { change, trees }: Readable,
): Promise<string> {
  const { side = 'head', startLine = 1, endLine = 0 } = input;
  const path = input.path.replace(/^\.?\//, '');
  let rows: string[];
  if (side === 'diff') {
    const file = findFile(change, path);
    if (!file) throw new Error(`The change does not touch ${inline(path)}.`);
    rows = fileDiffRows(file);
  } else {
    const text = await trees[side].read(path);
    if (text === null) throw new Error(`There is no text file ${inline(path)} at the ${side}.`);
    rows = splitLines(text).map((line, index) => ` ${index + 1}| ${spellOut(line)}`);
  }
  const start = Math.max(1, startLine);
  const wanted = rows.slice(start - 1, endLine >= start ? endLine : undefined);
  if (wanted.length === 0) return `It has ${rows.length} lines.`;
  return page(wanted, (shown) => `Not shown: from line ${start + shown}, of ${rows.length}.`);
}

async function grep(
  { pattern, glob = '', side = 'head' }: Static<typeof GREP>,
  { trees }: Readable,
  searches: Searches,
): Promise<string> {
  const paths = glob === '' ? null : new Set(await searches.glob(glob, await trees[side].list()));
  const within = (path: string) => paths?.has(path) ?? true;
  // The first search masks every file. A model's patterns are not charged for that.
  await trees[side].grep({ patterns: [], limit: 0 });
  const { matches, truncated } = await searches.run(pattern, () =>
    trees[side].grep({ patterns: [pattern], within, limit: MOST.matches }),
  );
  if (matches.length === 0) return 'No line matches.';
  const rows = matches.map(
    ({ path, line, text }) => ` ${inline(path)}:${line}| ${spellOut(shorten(text, 300))}`,
  );
  const more = 'More lines match than are shown.';
  const shown = page(rows, () => more);
  return truncated && !shown.endsWith(more) ? `${shown}\n${more}` : shown;
}

async function glob(
  { pattern, side = 'head' }: Static<typeof GLOB>,
  { change, trees }: Readable,
  searches: Searches,
): Promise<string> {
  const entries = side === 'diff' ? change.files : await trees[side].list();
  const paths = await searches.glob(pattern, entries);
  if (paths.length === 0) return 'No file matches.';
  return page(
    paths.map((path) => `- ${inline(path)}`),
    (shown) => `${paths.length - shown} more match, and are not shown.`,
  );
}

function page(rows: readonly string[], more: (shown: number) => string): string {
  let room = MOST.characters;
  const shown = rows
    .slice(0, MOST.rows)
    .map((row) => shorten(row, MOST.rowLength))
    .filter((row) => (room -= row.length + 1) >= 0);
  return asData(shown.join('\n')) + (shown.length < rows.length ? `\n${more(shown.length)}` : '');
}
