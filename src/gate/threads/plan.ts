import type { Change } from '../../core/change/change.js';
import type { Finding } from '../../core/findings/finding.js';
import type { ReviewResult } from '../../core/verdict/result.js';
import type { Anchor, InlineComment, PostedComment } from '../../github/pulls/reviews.js';
import { inlineFindings, renderInline, renderSettled } from '../../report/markdown/inline.js';
import type { ReportContext } from '../../report/phrases.js';
import { anchorOf, cautiousAnchorOf, fitsSuggestion } from './anchors.js';
import { eraOf, marked, markerOf, readMarked, type ThreadMarker } from './markers.js';

export interface NewComment {
  comment: InlineComment;
  /** To post in its place if GitHub rejects the review's anchors. */
  cautious: InlineComment | null;
}

export interface CommentEdit {
  commentId: number;
  body: string;
  /** What the thread should become; null leaves it as people have set it. */
  resolved: boolean | null;
}

interface Thread extends PostedComment {
  text: string;
  marker: ThreadMarker;
}

/** Gives each thread to one finding at most, by the surest sign first. */
function pairUp(findings: Finding[], threads: Thread[], era: string | null): Map<Finding, Thread> {
  const signs: ((thread: Thread, marker: ThreadMarker, path: string) => boolean)[] = [
    ({ marker }, { id, fingerprint }) => marker.id === id && marker.fingerprint === fingerprint,
    // The ledger was lost, and the same code has a new id.
    (thread, { fingerprint }, path) =>
      thread.path === path && thread.marker.fingerprint === fingerprint,
    // The finding has come to quote other code.
    (thread, { id }, path) =>
      thread.path === path &&
      thread.marker.id === id &&
      (era ?? thread.marker.era) === thread.marker.era,
  ];
  const pairs = new Map<Finding, Thread>();
  const free = new Set(threads);
  for (const fits of signs) {
    for (const finding of findings.filter((each) => !pairs.has(each))) {
      const marker = markerOf(finding, era);
      const thread = [...free].find((each) => fits(each, marker, finding.path));
      if (!thread) continue;
      pairs.set(finding, thread);
      free.delete(thread);
    }
  }
  return pairs;
}

const openText = (finding: Finding, anchor: Anchor | null, { mode }: ReportContext): string =>
  renderInline(finding, {
    withSuggestion: anchor !== null && fitsSuggestion(finding, anchor),
    advisory: mode === 'advisory',
  });

function editOf(
  finding: Finding,
  thread: Thread,
  marker: ThreadMarker,
  context: ReportContext,
): CommentEdit[] {
  if (marked('', marker) === marked('', thread.marker)) return [];
  const open = finding.status === 'open';
  const text = open
    ? openText(finding, thread.anchor, context)
    : renderSettled(finding, thread.text);
  const resolved = open === (thread.marker.status === 'open') ? null : !open;
  return [{ commentId: thread.id, body: marked(text, marker), resolved }];
}

function newComment(
  finding: Finding,
  change: Change,
  marker: ThreadMarker,
  context: ReportContext,
): NewComment[] {
  const at = (anchor: Anchor): InlineComment => ({
    ...anchor,
    body: marked(openText(finding, anchor, context), marker),
  });
  const anchor = anchorOf(finding, change);
  const cautious = cautiousAnchorOf(finding, change);
  return anchor ? [{ comment: at(anchor), cautious: cautious && at(cautious) }] : [];
}

/** A finding with no place in the diff gets no inline comment; the summary has every one. */
export function planThreads(
  posted: PostedComment[],
  result: ReviewResult,
  change: Change | null,
  context: ReportContext,
): { fresh: NewComment[]; edits: CommentEdit[] } {
  const era = eraOf(result);
  const threads = posted.flatMap((comment) => {
    const read = readMarked(comment.body);
    return read ? { ...comment, ...read } : [];
  });
  const inline = inlineFindings(result);
  // Those that would otherwise be posted have the first claim on an old thread.
  const pairs = pairUp([...new Set([...inline, ...result.findings])], threads, era);
  const unposted = inline.filter((finding) => !pairs.has(finding));
  return {
    fresh: change
      ? unposted.flatMap((each) => newComment(each, change, markerOf(each, era), context))
      : [],
    edits: [...pairs].flatMap(([each, thread]) =>
      editOf(each, thread, markerOf(each, era), context),
    ),
  };
}
