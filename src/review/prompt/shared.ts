import type { Brief } from '../../core/brief.js';
import { countChangedLines, pathsOf } from '../../core/change.js';
import { matchPaths } from '../../core/path-patterns.js';
import type { Rules } from '../../core/policy.js';
import type { Shard } from '../../core/reading/shards.js';
import { count } from '../../core/wording.js';
import type { Material } from '../material.js';
import type { Related } from '../related.js';
import { renderDiff } from './diff.js';
import { documentBrief } from './document.js';
import { headingOf } from './heading.js';
import { fence, inline, quoted, section } from './fence.js';
import { renderRelated } from './related.js';

const MOST_FILES_LISTED = 150;
const SINCE =
  'The exact difference from the head that was last reviewed. A `-` line stood in that head, under that number, and is gone. `read_file` with `side: "diff"` shows the whole change to any file.\n\n';

/** What every reviewer of a shard reads, and so what is paid for once. */
export async function sharedText(
  shard: Shard,
  material: Material,
  related: ReadonlyMap<string, Related>,
): Promise<string> {
  const paths = [...new Set(shard.flatMap(({ file }) => pathsOf(file)))];
  const againstBase = shard.filter(({ against }) => against === 'base');
  const scope =
    againstBase.length === material.pieces.length
      ? ''
      : 'This is one part of the change, and the rest is read separately. Report on this part. `read_file` with `side: "diff"` shows the change to any other file.\n\n';
  const render = async (opening: string, pieces: Shard) =>
    pieces.length === 0
      ? ''
      : opening + fence(await renderDiff(pieces, material, { surroundings: true }));
  const since = shard.filter(({ against }) => against !== 'base');
  return [
    `Today is ${material.now.slice(0, 10)}.`,
    section('Judging a plan', documentBrief(shard, material.rules.policy)),
    section('Repository guidelines', guidelinesFor(paths, material.rules)),
    section('Brief', briefText(material.brief)),
    section('Files in the change', fileList(material)),
    section('Diff', await render(scope, againstBase)),
    section('Since the last review', await render(SINCE, since)),
    section('Related code', await renderRelated(paths, related, material.trees.head)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function guidelinesFor(paths: readonly string[], { guidelines, policy }: Rules): string {
  const within = (folder: string) =>
    folder === '' || paths.some((path) => path.startsWith(`${folder}/`));
  return [
    ...guidelines
      .filter(({ folder }) => within(folder))
      .map(
        ({ path, folder, text }) =>
          `From ${inline(path)}${folder && `, for files in ${inline(folder)}/`}:\n${quoted(text)}`,
      ),
    ...policy.instructions
      .filter((instruction) => paths.some(matchPaths(instruction.paths)))
      .map(
        (instruction) =>
          `For ${inline(instruction.paths.join(', '))}:\n${quoted(instruction.text)}`,
      ),
  ].join('\n\n');
}

function briefText({ sources, authorsNote, partial }: Brief): string {
  if (sources.length === 0) return '';
  const texts = sources.map(({ kind, label, title, text }) =>
    [`=== ${kind}: ${inline(label)}`, quoted(title), quoted(text)].filter(Boolean).join('\n'),
  );
  if (authorsNote !== '')
    texts.push(`=== the author's account, which is no requirement\n${quoted(authorsNote)}`);
  const extent = partial
    ? '\n\nThis change is meant to do only a part of what the issues ask. What it leaves for later is not missing.'
    : '';
  return fence(texts.join('\n\n')) + extent;
}

function fileList({ change, setAside }: Material): string {
  const rows = change.files.slice(0, MOST_FILES_LISTED).map((file) => {
    const reason = setAside.get(file.path);
    return `- ${headingOf(file)}: ${reason === undefined ? count(countChangedLines([file]), 'line') : `not shown, ${inline(reason)}`}`;
  });
  const rest = change.files.length - rows.length;
  return (
    fence(rows.join('\n')) +
    (rest > 0 ? `\n\n${rest} more: \`glob\` with \`side: "diff"\` lists them.` : '')
  );
}
