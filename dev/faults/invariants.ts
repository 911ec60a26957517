import type { Injection, Service } from './faults.js';
import type { Performance } from './stage.js';
import type { Story } from './stories.js';

/**
 * How many calls may meet a lasting fault. For GitHub, a few requests' attempts. For the model, five
 * attempts by triage, and five on each of two models by the three reviewers that sit at once.
 */
const MOST_HITS: Record<Service, number> = { github: 12, git: 6, model: 35 };

const failed = (checks: Record<string, boolean>): string[] =>
  Object.keys(checks).filter((name) => !checks[name]);

const statusesOf = ({ outcome }: Performance): string =>
  outcome.result.findings.map(({ status }) => status).join();

function isRight(story: Story, run: Performance): boolean {
  const { verdict, complete } = run.outcome.result;
  return complete && verdict === story.verdict && statusesOf(run) === story.findings.join();
}

const isDelivered = (story: Story, run: Performance): boolean =>
  isRight(story, run) &&
  run.state === (story.verdict === 'APPROVED' ? 'success' : 'failure') &&
  run.outcome.problems.length === 0 &&
  run.summaries.length === 1 &&
  (story.looksUp === true || run.inline.length === story.findings.length);

const always = (story: Story, run: Performance) => ({
  'it ends within its deadline': !run.late,
  'no false pass':
    (story.verdict === 'APPROVED' || !run.posted.includes('success')) &&
    (run.state !== 'success' || isRight(story, run)),
  'the linked issue is never left out': !run.weakRequirements,
  'no duplicate summary': run.summaries.length <= 1,
  'no duplicate reply': new Set(run.replies).size === run.replies.length,
  'no duplicate inline comment': run.inline.length <= story.findings.length,
});

/** The invariants that a run with a fault broke. */
export function brokenUnder(story: Story, injection: Injection, run: Performance): string[] {
  const { call, fault, manner } = injection;
  const { result, ending } = run.outcome;
  // Triage is no review, and runs beside the look-up of the removed lines' history.
  const wasReviewed =
    call.service === 'github' &&
    run.calls.some(({ service, name }) => service === 'model' && !name.startsWith('triage'));
  const gatesInDoubt =
    story.looksUp === true && result.verdict !== 'APPROVED' && statusesOf(run) === 'open';
  return failed({
    ...always(story, run),
    'the fault is met': run.hits > 0,
    'the verdict is right or incomplete': !result.complete || isRight(story, run) || gatesInDoubt,
    'the result holds the report':
      result.reasons.length > 0 &&
      (!wasReviewed || gatesInDoubt || statusesOf(run) === story.findings.join()),
    'the status is settled, or the job fails':
      ending === 'failed' || (run.state !== undefined && run.state !== 'pending'),
    'a passing fault goes unnoticed':
      manner !== 'once' ||
      !fault.transient ||
      (isDelivered(story, run) && run.replies.length === (story.replies ?? 0)),
    'a lasting fault stops the run early': run.hits <= MOST_HITS[call.service],
  });
}

/** The invariants that a run with no fault broke, whatever came before it. */
export const brokenWhenWell = (story: Story, run: Performance): string[] =>
  failed({
    ...always(story, run),
    'the right verdict is delivered, with no finding or waiver lost': isDelivered(story, run),
  });
