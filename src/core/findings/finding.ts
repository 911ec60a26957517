import { Type, type Static } from 'typebox';
import { FLAG, orNull, STRICT, TEXT, WHOLE } from '../schema.js';

/** Most severe first. */
export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const;

export type Severity = (typeof SEVERITIES)[number];

/** Sorts the most severe first. */
export const compareSeverity = (a: Severity, b: Severity): number =>
  SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);

export const atLeast = (severity: Severity, floor: Severity): boolean =>
  compareSeverity(severity, floor) <= 0;

export const higher = (a: Severity, b: Severity): Severity => (atLeast(a, b) ? a : b);

export const SEVERITY = Type.Enum(SEVERITIES, { type: 'string' });

/** A finding as a reviewer or a scanner reports it. Reviewers are sent these descriptions. */
export const REPORTED_FINDING = Type.Object(
  {
    path: Type.String({ description: "From the repository's root." }),
    line: Type.Integer({ description: "The quote's first line." }),
    side: Type.Enum(['head', 'base'], { type: 'string' }),
    quote: Type.String({ description: 'The lines at fault, copied exactly.' }),
    severity: SEVERITY,
    category: Type.String({
      description: 'One lower-case word, such as logic, errors, async, callers, security or scope.',
    }),
    title: Type.String({ description: 'The consequence, in at most twelve words.' }),
    explanation: Type.String({ description: 'The trigger, what the code does, and the harm.' }),
    clearsWhen: Type.String({
      description: 'What must be true of the code for this finding to close.',
    }),
    suggestion: Type.String({
      description: 'A complete replacement for the quoted lines, or empty.',
    }),
  },
  STRICT,
);
export type ReportedFinding = Static<typeof REPORTED_FINDING>;

export const VERIFICATION = Type.Object({
  outcome: Type.Enum(['confirmed', 'refuted', 'unsure'], { type: 'string' }),
  reason: TEXT,
  /** The severity before the verifier's say. */
  reportedSeverity: SEVERITY,
});
export type Verification = Static<typeof VERIFICATION>;

/** One report of a finding. Reports of one fault are merged, and each keeps its place and words. */
export const FINDING_PLACE = Type.Object({
  ...REPORTED_FINDING.properties,
  path: Type.String({ description: 'Empty when the finding has no place in the code.' }),
  line: Type.Integer({
    minimum: 0,
    description: '0 when the finding is about a whole file or has no place.',
  }),
  endLine: WHOLE,
  origin: Type.Enum(['reviewer', 'requirement', 'scanner']),
  sources: Type.Array(TEXT, { description: 'The reviewers, or the scanner, that raised it.' }),
  verification: orNull(VERIFICATION),
  allowed: Type.Optional(Type.Boolean({ description: "Let by under the policy's `allow`." })),
  /** Below `high`, a late finding neither gates nor goes inline. */
  late: Type.Boolean({ description: 'Raised on lines that its reviewer had passed before.' }),
  restored: Type.Optional(
    Type.Boolean({ description: 'In code that an exact revert brings back, so it does not gate.' }),
  ),
  stands: Type.Boolean({ description: 'Whether its quote is still where it was.' }),
});
export type FindingPlace = Static<typeof FINDING_PLACE>;

export const FINDING = Type.Object({
  /** Q1, Q2… */
  id: TEXT,
  ...Type.Omit(FINDING_PLACE, ['stands', 'restored']).properties,
  status: Type.Enum(['open', 'fixed', 'waived', 'dismissed']),
  /** Why it is not open. */
  statusReason: orNull(TEXT),
  gating: Type.Boolean({ description: 'Whether it stands in the way of the merge.' }),
  /** A person's argument against it. disputes.ts says how many are heard. */
  dispute: orNull(
    Type.Object({
      by: TEXT,
      argument: TEXT,
      heard: FLAG,
      second: Type.Optional(Type.Boolean({ description: 'An earlier dispute was lost.' })),
      unproven: Type.Optional(
        Type.Boolean({ description: 'The verifier agreed, and quoted no code that was found.' }),
      ),
    }),
  ),
  carriedFrom: Type.Optional(
    Type.Object(
      { number: WHOLE, id: TEXT, url: TEXT },
      { description: 'The merged pull request where it was raised, and its id there.' },
    ),
  ),
  /** Results of the first release have none. */
  places: Type.Optional(
    Type.Array(FINDING_PLACE, {
      description: 'Every report that was merged into it, the leading one first.',
    }),
  ),
});
export type Finding = Static<typeof FINDING>;

/** A finding on its way to the result, before it has an id. */
export type Candidate = Omit<
  Finding,
  'id' | 'gating' | 'late' | 'dispute' | 'carriedFrom' | 'places'
>;

export const placesOf = (finding: Finding): FindingPlace[] =>
  finding.places ?? [{ ...finding, stands: true }];

export const REQUIREMENT = Type.Object({
  /** In the requirements' own words. */
  text: TEXT,
  status: Type.Enum(['met', 'partial', 'missing', 'misread', 'cannot-tell'], { type: 'string' }),
  evidence: TEXT,
  /** The place at the head that the evidence names, when it exists. */
  location: orNull(Type.Object({ path: TEXT, line: WHOLE })),
});
export type Requirement = Static<typeof REQUIREMENT>;
