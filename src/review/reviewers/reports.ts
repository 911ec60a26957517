import { Type, type Static } from 'typebox';
import { REPORTED_FINDING, REQUIREMENT, SEVERITY } from '../../core/findings/finding.js';
import type { ToolDefinition } from '../../model/task.js';
import { FLAG, STRICT } from '../../core/schema.js';

const PATH = REPORTED_FINDING.properties.path;

const REVIEW = Type.Object(
  {
    summary: Type.String({
      description: 'What you examined and concluded, in one or two sentences.',
    }),
    findings: Type.Array(REPORTED_FINDING, {
      description: 'Most severe first. Empty when there are none.',
    }),
    requirements: Type.Array(
      Type.Object(
        {
          text: Type.String({ description: "The requirements' own words." }),
          status: REQUIREMENT.properties.status,
          evidence: Type.String({ description: 'Opens with path:line.' }),
        },
        STRICT,
      ),
      { description: 'Empty unless your role has the requirements mandate.' },
    ),
    rechecks: Type.Array(
      Type.Object(
        {
          id: Type.String({ description: 'As given.' }),
          fixed: FLAG,
          reason: Type.String({ description: 'One sentence.' }),
          path: PATH,
          quote: Type.String({
            description:
              'The changed lines that fix it, copied exactly; empty when it is not fixed.',
          }),
        },
        STRICT,
      ),
      { description: 'One for each earlier finding that you were asked to recheck.' },
    ),
    acknowledgement: Type.String({ description: 'Empty unless your role asks for it.' }),
  },
  STRICT,
);

const VERIFICATION = Type.Object(
  {
    checks: Type.Array(
      Type.Object(
        {
          id: Type.String({ description: 'As given.' }),
          outcome: Type.Enum(['confirmed', 'refuted', 'unsure'], { type: 'string' }),
          severity: SEVERITY,
          reason: Type.String({ description: 'One or two sentences for the author.' }),
          path: PATH,
          quote: Type.String({ description: 'The lines that decide it, copied exactly.' }),
          duplicateOf: Type.String({
            description: 'The id of a finding with the same cause, or empty.',
          }),
        },
        STRICT,
      ),
      { description: 'One for each finding.' },
    ),
  },
  STRICT,
);

const TRIAGE = Type.Object(
  {
    risk: Type.Enum(['low', 'high'], { type: 'string' }),
    reason: Type.String({ description: 'One sentence.' }),
  },
  STRICT,
);

export type ReviewReport = Static<typeof REVIEW>;
export type VerificationReport = Static<typeof VERIFICATION>;
export type TriageReport = Static<typeof TRIAGE>;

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
