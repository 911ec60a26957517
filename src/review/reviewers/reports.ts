import type { FromSchema } from 'json-schema-to-ts';
import { list, oneOf, record, text } from '../../agent/schema.js';
import { REQUIREMENT_STATUSES, SEVERITIES } from '../../core/findings/finding.js';
import type { ToolDefinition } from '../../model/task.js';

const PATH = text("From the repository's root.");

const FINDING = record({
  path: PATH,
  line: { type: 'integer', description: "The quote's first line." },
  side: oneOf(['head', 'base']),
  quote: text('The lines at fault, copied exactly.'),
  severity: oneOf(SEVERITIES),
  category: text('One lower-case word, such as logic, errors, async, callers, security or scope.'),
  title: text('The consequence, in at most twelve words.'),
  explanation: text('The trigger, what the code does, and the harm.'),
  clearsWhen: text('What must be true of the code for this finding to close.'),
  suggestion: text('A complete replacement for the quoted lines, or empty.'),
});

const REVIEW = record({
  summary: text('What you examined and concluded, in one or two sentences.'),
  findings: list('Most severe first. Empty when there are none.', FINDING),
  requirements: list(
    'Empty unless your role has the requirements mandate.',
    record({
      text: text("The brief's own words."),
      status: oneOf(REQUIREMENT_STATUSES),
      evidence: text('Opens with path:line.'),
    }),
  ),
  rechecks: list(
    'One for each earlier finding that you were asked to recheck.',
    record({
      id: text('As given.'),
      fixed: { type: 'boolean' },
      reason: text('One sentence.'),
      path: PATH,
      quote: text('The changed lines that fix it, copied exactly; empty when it is not fixed.'),
    }),
  ),
  acknowledgement: text('Empty unless your role asks for it.'),
});

const VERIFICATION = record({
  checks: list(
    'One for each finding.',
    record({
      id: text('As given.'),
      outcome: oneOf(['confirmed', 'refuted', 'unsure']),
      severity: oneOf(SEVERITIES),
      reason: text('One or two sentences for the author.'),
      path: PATH,
      quote: text('The lines that decide it, copied exactly.'),
      duplicateOf: text('The id of a finding with the same cause, or empty.'),
    }),
  ),
});

const TRIAGE = record({ risk: oneOf(['low', 'high']), reason: text('One sentence.') });

export type ReviewReport = FromSchema<typeof REVIEW>;
export type VerificationReport = FromSchema<typeof VERIFICATION>;
export type TriageReport = FromSchema<typeof TRIAGE>;

export const REPORT_REVIEW: ToolDefinition = {
  name: 'report_review',
  description: "Hands in a reviewer's report and ends the review.",
  inputSchema: REVIEW,
};

export const REPORT_VERIFICATION: ToolDefinition = {
  name: 'report_verification',
  description: "Hands in the verifier's checks. Only for the role verifier.",
  inputSchema: VERIFICATION,
};

export const REPORT_TRIAGE: ToolDefinition = {
  name: 'report_triage',
  description: 'Hands in the risk of the change.',
  inputSchema: TRIAGE,
};
