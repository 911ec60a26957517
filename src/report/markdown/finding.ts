import type { Finding } from '../../core/findings/finding.js';
import { shorten } from '../../core/wording.js';
import { capitalised, doubtOf, otherPlacesOf } from '../phrases.js';
import { oneLine } from '../plain.js';
import { codeSpan, prose } from './syntax.js';

/** Bounded, so that one long-winded finding cannot crowd out the rest. Unseen characters count as spelt out. */
export const excerpt = (text: string, length = 600): string =>
  prose(shorten(oneLine(text), length));

export const findingTitle = ({ id, severity, title }: Finding): string =>
  `**${[id, capitalised(severity), excerpt(title, 200)].filter(Boolean).join(' · ')}**`;

const disputeOf = ({ dispute }: Finding): string =>
  dispute
    ? `**Disputed by ${excerpt(dispute.by, 100) || 'someone'}:** ${excerpt(dispute.argument)}`
    : '';

function verifierSays(finding: Finding): string {
  const { dispute, verification } = finding;
  if (dispute?.heard === false) return 'The verifier has not heard this dispute yet.';
  if (dispute?.unproven)
    return 'The verifier quoted no code to support this dispute, so it is not spent.';
  const doubt = doubtOf(finding);
  if (doubt)
    return `**${doubt.label}${dispute ? ', but the finding stands' : ''}:** ${excerpt(doubt.reason)}`;
  return dispute && verification
    ? `**The verifier upheld the finding:** ${excerpt(verification.reason)}`
    : '';
}

/** Why a finding is no longer open. A waiver's reason already opens with who gave it. */
export function settlementOf({ status, statusReason, verification, dispute }: Finding): string {
  const reason = excerpt(statusReason ?? verification?.reason ?? 'no reason given.');
  if (status === 'waived' && statusReason !== null) return reason;
  const disputed = status === 'dismissed' && dispute?.heard;
  return `${capitalised(status)}${disputed ? ` after a dispute by ${excerpt(dispute.by, 100)}` : ''}: ${reason}`;
}

/** The paragraphs under a finding's title. */
export function findingBody(finding: Finding): string[] {
  const { origin, quote, title, explanation, clearsWhen } = finding;
  const needsQuote = origin === 'requirement' && !`${title} ${clearsWhen}`.includes(quote);
  return [
    needsQuote ? `**Asked for:** ${excerpt(quote)}` : '',
    excerpt(explanation, 1500),
    ...otherPlacesOf(finding).map(
      ({ where, said }) =>
        `**Also ${where === '' ? 'reported' : `at ${codeSpan(shorten(where, 300))}`}${said === '' ? '**' : `:** ${excerpt(said)}`}`,
    ),
    disputeOf(finding),
    verifierSays(finding),
    clearsWhen === '' ? '' : `**Clears when:** ${excerpt(clearsWhen)}`,
  ].filter(Boolean);
}
