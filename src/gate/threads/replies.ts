// What people wrote under our inline comments, and which of it was meant for us.
import { shownFinding } from '../../core/findings/life.js';
import type { Ledger } from '../../core/ledger.js';
import type { GitHub } from '../../github/client.js';
import { readThreads, type PullComment } from '../../github/pulls/conversation.js';
import type { PullRequest } from '../../github/pulls/pull-requests.js';
import { proseOf } from '../../intake/markdown.js';
import { markerOf, readMarked } from './markers.js';

/** A comment on the pull request's page or, with `thread`, under a finding. */
export interface Message extends PullComment {
  thread?: {
    /** Of the comment that starts it. */
    id: number;
    /** Null when the thread no longer says for certain which finding it is about. */
    finding: string | null;
    /** The replies before this one. */
    earlier: PullComment[];
  };
}

function findingOf({ body, edited }: PullComment, ledger: Ledger): string | null {
  // Any writer can edit our comment, and so aim a maintainer's waiver at another finding.
  const marker = edited === 'by-another' ? undefined : readMarked(body)?.marker;
  const finding = ledger.findings.find(({ id }) => id === marker?.id);
  if (!marker || !finding) return null;
  // Ids start again when the ledger is lost, which can happen without a trace.
  const { fingerprint } = markerOf(shownFinding(finding), null);
  return fingerprint === marker.fingerprint ? finding.id : null;
}

/** It makes no request where there can be no thread. */
export async function readReplies(
  github: GitHub,
  { number, hasThreads }: Pick<PullRequest, 'number' | 'hasThreads'>,
  ledger: Ledger,
): Promise<Message[]> {
  if (ledger.findings.length === 0 && !hasThreads) return [];
  return (await readThreads(github, number)).flatMap(([first, ...replies]) => {
    if (!first?.ours) return [];
    const about = { id: first.id, finding: findingOf(first, ledger) };
    return replies.map((reply, at) => ({
      ...reply,
      thread: { ...about, earlier: replies.slice(0, at) },
    }));
  });
}

const MENTION = /(?:^|[\s(])@(?!quorum\b|github-actions\b)[a-z\d]/i;

/** A plain reply is ours to answer unless it names someone, or follows someone else's words. */
export function isMeantForUs({ body, author, thread }: Message): boolean {
  if (!thread || MENTION.test(proseOf(body))) return false;
  const since = thread.earlier.slice(thread.earlier.findLastIndex(({ ours }) => ours) + 1);
  return since.every((each) => each.author === author);
}
