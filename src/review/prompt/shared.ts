import { asData, inline, quoted, section } from '../../agent/data.js';
import { fileHeading } from '../../agent/diff.js';
import { countChangedLines, pathsOf } from '../../core/change/change.js';
import { matchPaths } from '../../core/change/paths.js';
import { appliesTo } from '../../core/guideline.js';
import type { Rules } from '../../core/policy.js';
import type { Shard } from '../../core/reading/shards.js';
import type { Requirements } from '../../core/requirements.js';
import { count } from '../../core/wording.js';
import type { PreparedChange } from '../prepare/prepare.js';
import { documentPrompt } from '../reviewers/prompts.js';
import { renderDiff } from './diff.js';
import { renderOrigins, renderRelated } from './related.js';

const MOST_FILES_LISTED = 150;
const RULINGS =
  '\n\nEach `issue-comment` is by a maintainer, and the latest comes first. Where one decides something, it overrules the issue and earlier comments: what it drops or puts off is not asked for, and what it adds or changes is. Questions, ideas and what it only quotes decide nothing. A finding whose requirement a comment drops is settled: quote the words that drop it.';
const SINCE =
  'The exact difference from the head that was last reviewed. A `-` line stood in that head, under that number, and is gone. `read_file` with `side: "diff"` shows the whole change to any file.\n\n';

/** What every reviewer of a shard reads, and so what is paid for once. */
export async function sharedText(shard: Shard, prepared: PreparedChange): Promise<string> {
  const [related, origins] = await Promise.all([prepared.findRelated(), prepared.findOrigins()]);
  const paths = [...new Set(shard.flatMap(({ file }) => pathsOf(file)))];
  const againstBase = shard.filter(({ against }) => against === 'base');
  const scope =
    againstBase.length === prepared.pieces.length
      ? ''
      : 'This is one part of the change, and the rest is read separately. Report on this part. `read_file` with `side: "diff"` shows the change to any other file.\n\n';
  const render = async (opening: string, pieces: Shard) =>
    pieces.length === 0
      ? ''
      : opening + asData(await renderDiff(pieces, prepared, { surroundings: true }));
  const since = shard.filter(({ against }) => against !== 'base');
  return [
    `Today is ${prepared.now.slice(0, 10)}.`,
    section('Judging a plan', documentPrompt(shard, prepared.rules.policy)),
    section('Repository guidelines', guidelinesFor(paths, prepared.rules)),
    section('Requirements', requirementsText(prepared.requirements)),
    section('Files in the change', fileList(prepared)),
    section('Diff', await render(scope, againstBase)),
    section('Since the last review', await render(SINCE, since)),
    section('History of removed lines', renderOrigins(paths, origins, prepared.mask)),
    section('Related code', await renderRelated(paths, related, prepared.trees.head)),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function guidelinesFor(paths: readonly string[], { guidelines, policy }: Rules): string {
  return [
    ...guidelines
      .filter((guideline) => appliesTo(guideline, paths))
      .map(({ path, folder, globs, text }) => {
        const scope = [
          folder && ` in ${inline(folder)}/`,
          globs && ` that match ${inline(globs.join(', '))}`,
        ].join('');
        return `From ${inline(path)}${scope && `, for files${scope}`}:\n${quoted(text)}`;
      }),
    ...policy.instructions
      .filter((instruction) => paths.some(matchPaths(instruction.paths)))
      .map(
        (instruction) =>
          `For ${inline(instruction.paths.join(', '))}:\n${quoted(instruction.text)}`,
      ),
  ].join('\n\n');
}

function requirementsText({ sources, authorsNote, partial }: Requirements): string {
  if (sources.length === 0) return '';
  const texts = sources.map(({ kind, label, title, text }) =>
    [`=== ${kind}: ${inline(label)}`, quoted(title), quoted(text)].filter(Boolean).join('\n'),
  );
  if (authorsNote !== '')
    texts.push(`=== the author's account, which is no requirement\n${quoted(authorsNote)}`);
  const extent = partial
    ? '\n\nThis change is meant to do only a part of what the issues ask. What it leaves for later is not missing.'
    : '';
  const rulings = sources.some(({ kind }) => kind === 'issue-comment') ? RULINGS : '';
  return asData(texts.join('\n\n')) + rulings + extent;
}

function fileList({ change, setAside }: PreparedChange): string {
  const rows = change.files.slice(0, MOST_FILES_LISTED).map((file) => {
    const reason = setAside.get(file.path);
    return `- ${fileHeading(file)}: ${reason === undefined ? count(countChangedLines([file]), 'line') : `not shown, ${inline(reason)}`}`;
  });
  const rest = change.files.length - rows.length;
  return (
    asData(rows.join('\n')) +
    (rest > 0 ? `\n\n${rest} more: \`glob\` with \`side: "diff"\` lists them.` : '')
  );
}
