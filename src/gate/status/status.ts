import type { IncompleteCause, ReviewResult } from '../../core/verdict/result.js';
import type { GitHub } from '../../github/client.js';
import { readStatuses, type CommitStatus } from '../../github/statuses.js';
import { headline } from '../../report/headline.js';
import type { ReportContext } from '../../report/phrases.js';
import { forPerson, hexDigest, stamped, stampsIn, type Stamp } from './stamps.js';

export const CONTEXT = 'quorum/verdict';

/** The commit that was reviewed, and its pull request, of which a failed run may know no more. */
export interface Target {
  number: number;
  headSha: string;
  baseBranch?: string;
  /** The branch that chose the policy's rules, if one did. */
  landing?: string | undefined;
  author?: string | null;
  draft?: boolean;
}

/** Our stamps on a commit, newest first. */
export const readStamps = async (github: GitHub, sha: string, us: string): Promise<Stamp[]> =>
  stampsIn(await readStatuses(github, sha, CONTEXT), us);

/** A status's link: to `page` or else the run, and stamped as undecided unless `stamp` says more. */
export const linkFor = (
  { number, baseBranch = '', landing }: Target,
  { runUrl, repositoryUrl }: ReportContext,
  stamp: Partial<Stamp> = {},
  page: string | null = null,
): string =>
  stamped(page ?? runUrl ?? `${repositoryUrl}/pull/${number}`, {
    number,
    base: hexDigest(baseBranch),
    ...(landing && { landing: hexDigest(landing) }),
    verdict: 'wait',
    report: '',
    seal: null,
    ...stamp,
  });

const PASSING: (IncompleteCause | undefined)[] = ['outage', 'cancelled', 'superseded', 'overtaken'];
const SETUP: typeof PASSING = ['policy', 'setup'];
const LASTING: typeof PASSING = ['budget', 'hold'];

/** The link, marked if the review is incomplete and trying again would not complete it. */
export function withOutlook(link: string, { complete, reasons }: ReviewResult): string {
  const has = (causes: typeof PASSING) => reasons.some(({ cause }) => causes.includes(cause));
  if (complete) return link;
  if (has(LASTING)) return forPerson(link);
  if (has(SETUP)) return forPerson(link, 'setup');
  return has(PASSING) ? link : forPerson(link);
}

/** With a `target`, it also takes back that pull request's pass for any other with the same head. */
export const statusSaying = (
  state: CommitStatus['state'],
  description: string,
  context: ReportContext,
  target?: Target,
): CommitStatus => ({
  context: CONTEXT,
  state,
  description,
  url: target ? linkFor(target, context) : context.runUrl,
});

/** The headline, for places that pass in advisory mode and so must say why. */
export const titleOf = (result: ReviewResult, { mode }: ReportContext): string =>
  mode === 'advisory' ? `Advisory, does not gate. ${headline(result)}` : headline(result);

function stateOf(
  { verdict, complete }: ReviewResult,
  { mode }: ReportContext,
): CommitStatus['state'] {
  if (mode === 'advisory' || verdict === 'APPROVED') return 'success';
  return complete ? 'failure' : 'error';
}

export const verdictStatus = (result: ReviewResult, context: ReportContext): CommitStatus =>
  statusSaying(stateOf(result, context), titleOf(result, context), context);
