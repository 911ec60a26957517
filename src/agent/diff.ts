// A changed file as a model is shown it.
import { inline } from './data.js';
import type { ChangedFile, DiffLine } from '../core/change/change.js';
import { spellOut } from '../core/findings/location/quotes.js';
import { SHARD_CHARACTERS } from '../core/reading/shards.js';

/** "src/a.ts (renamed from src/b.ts; now executable)". */
export function fileHeading(
  { path, status, base, head, remarks }: ChangedFile,
  more: readonly string[] = [],
): string {
  const kind = (head ?? base)?.kind;
  const facts = [
    status === 'renamed' ? `renamed from ${base?.path ?? ''}` : status,
    ...(base && head && base.kind !== head.kind
      ? [`was ${base.kind}, now ${head.kind}`]
      : kind === 'file'
        ? []
        : [kind]),
    ...remarks,
    ...more,
  ];
  return inline(`${path} (${facts.join('; ')})`);
}

/** Whether a file's heading adds nothing to its lines, and so is nothing to quote. */
export const linesTellAll = ({ status, base, head, remarks, hunks }: ChangedFile): boolean =>
  hunks.length > 0 &&
  remarks.length === 0 &&
  status !== 'renamed' &&
  (base?.kind ?? 'file') === (head?.kind ?? 'file');

const MARKS = { added: '+', removed: '-', context: ' ' };

export const renderLine = ({ kind, text, baseLine, headLine }: DiffLine): string =>
  `${MARKS[kind]}${headLine ?? baseLine ?? ''}| ${spellOut(text)}`;

export const fileDiffRows = (file: ChangedFile): string[] => [
  `=== ${fileHeading(file)}`,
  ...file.hunks.flatMap((hunk) => ['…', ...hunk.lines.map(renderLine)]),
];

/** For an agent that need not read every line: a file that does not fit is only named. */
export function renderChange(files: readonly ChangedFile[]): string {
  let room = SHARD_CHARACTERS;
  const shown = files.map((file) => {
    const whole = fileDiffRows(file).join('\n');
    if (whole.length > room)
      return `=== ${fileHeading(file)}: not shown; use read_file with side "diff"`;
    room -= whole.length;
    return whole;
  });
  return shown.join('\n\n');
}
