// A change with one defect, and a model that finds it, sees it fixed, and can be argued with.
import {
  defaultReply,
  findingsToRecheck,
  findingsToVerify,
  review,
  verification,
} from '../../dev/model/replies.js';
import { total } from './in-process.js';

const PATH = 'src/total.js';
export const [WRONG, RIGHT] = ['return price + discount;', 'return price - discount;'];
export const withLine = (line) => ({ [PATH]: total(line) });

export const FINDING = {
  path: PATH,
  line: 2,
  quote: WRONG,
  severity: 'high',
  title: 'The discount is added',
  clearsWhen: 'It is subtracted.',
  suggestion: `  ${RIGHT}`,
};

/** The argument that this verifier accepts. */
export const GOOD_REASON = 'Discounts are stored as negative amounts.';

export function reviewsDiscount(call) {
  if (call.role === 'verifier' && call.text.includes(GOOD_REASON))
    return verification(
      findingsToVerify(call).map(({ id }) => ({
        id,
        outcome: 'refuted',
        path: PATH,
        quote: WRONG,
      })),
    );
  if (call.role !== 'code') return undefined;
  const adds = (line) => call.shared.includes(`+2|   ${line}`);
  const rechecks = findingsToRecheck(call).map(({ recheck }) => ({
    id: recheck,
    ...(adds(RIGHT) && { fixed: true, path: PATH, quote: RIGHT }),
  }));
  const findings = adds(WRONG) && rechecks.length === 0 ? [FINDING] : [];
  return review({ ...defaultReply(call, findings).content[0].input, rechecks });
}
