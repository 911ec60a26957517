import type { ReviewResult } from '../core/result.js';
import type { Status } from '../github/statuses.js';
import type { ReportContext } from '../report/context.js';
import { headline } from '../report/headline.js';

const CONTEXT = 'quorum/verdict';

export const statusSaying = (
  state: 'pending' | 'error',
  description: string,
  { runUrl }: ReportContext,
): Status => ({ context: CONTEXT, state, description, url: runUrl });

/** The headline, for places that pass in advisory mode and so must say why. */
export const titleOf = (result: ReviewResult, { mode }: ReportContext): string =>
  mode === 'advisory' ? `Advisory, does not gate. ${headline(result)}` : headline(result);

function stateOf({ verdict, complete }: ReviewResult, { mode }: ReportContext): Status['state'] {
  if (mode === 'advisory' || verdict === 'APPROVED') return 'success';
  return complete ? 'failure' : 'error';
}

export const verdictStatus = (result: ReviewResult, context: ReportContext): Status => ({
  context: CONTEXT,
  state: stateOf(result, context),
  description: titleOf(result, context),
  url: context.runUrl,
});
