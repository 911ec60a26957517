import type { Severity } from './findings/finding.js';
import type { Guideline } from './guideline.js';

export const PROFILES = ['default', 'release'] as const;
export type Profile = (typeof PROFILES)[number];

export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;

export const DEFAULT_POLICY_PATH = '.github/quorum.yml';

export interface Thresholds {
  blockAt: Severity;
  requestChangesAt: Severity;
}

/** A domain reviewer that the repository adds. A checklist arrives here written out in `prompt`. */
export interface CustomReviewer {
  name: string;
  paths: string[];
  prompt: string;
}

/** An invalid policy is not among these: it would block every later pull request. */
export const ALLOWABLE_SCANNERS = ['secrets', 'hidden-characters', 'unreadable'] as const;

/** Lets a scanner's findings by as notes. */
export interface Allowance {
  scanner: (typeof ALLOWABLE_SCANNERS)[number];
  paths: string[];
  reason: string;
  /** When there are any, it holds for these contents alone. */
  blobs: string[];
}

export interface Limits {
  maxTurns: number;
  maxConcurrency: number;
  timeoutMinutes: number;
  maxCostUsd: number;
  maxPullRequestCostUsd: number;
}

/** USD per million tokens. */
export interface Price {
  input: number;
  output: number;
  cacheWrite: number;
  cacheRead: number;
}

/** The rules in force: defaults, the profile, parents, the policy file, its `rules`, inputs or flags. */
export interface Policy extends Thresholds {
  /** Where the policy file is, or would be. */
  path: string;
  profile: Profile;
  requirements: 'any' | 'description' | 'linked-issue' | 'optional';
  /** The keys of the projects whose tickets are read, by tracker. */
  tickets: { jira: string[]; linear: string[] };
  exclude: string[];
  allow: Allowance[];
  riskPaths: string[];
  reviewers: CustomReviewer[];
  instructions: { paths: string[]; text: string }[];
  models: { review: string; triage: string; fallback: string };
  effort: (typeof EFFORTS)[number];
  /** What differs for one reviewer, or for the verifier, by its name. */
  roles: Record<string, { model?: string; effort?: Policy['effort'] }>;
  prices: Record<string, Price>;
  /** In tokens. Null for a model whose window is far above any shard. */
  contextWindow: number | null;
  limits: Limits;
  maxRounds: number;
  /** Whether an outsider's or a bot's pull request waits for a writer to ask for its review. */
  forks: 'on-request' | 'always';
  bots: 'on-request' | 'always';
  /** Logins, and teams as "org/team", that may waive and override as an admin may. */
  overriders: string[];
  /** `people` are logins, or teams as "org/team". */
  escalation: { label: string | null; people: string[] };
  /** For `quorum fix`. A pattern that is null follows the project's own tests. */
  fix: {
    testCommand: string | null;
    testMinutes: number;
    serviceTests: string | null;
    securityTests: string | null;
  };
}

const DEFAULTS: Policy = {
  path: DEFAULT_POLICY_PATH,
  profile: 'default',
  blockAt: 'critical',
  requestChangesAt: 'high',
  requirements: 'any',
  tickets: { jira: [], linear: [] },
  exclude: [],
  allow: [],
  riskPaths: [],
  reviewers: [],
  instructions: [],
  models: { review: 'claude-sonnet-5-6', triage: 'claude-haiku-5-5', fallback: 'claude-opus-4-8' },
  effort: 'medium',
  roles: {},
  prices: {},
  contextWindow: null,
  limits: {
    maxTurns: 8,
    maxConcurrency: 6,
    timeoutMinutes: 15,
    maxCostUsd: 5,
    maxPullRequestCostUsd: 25,
  },
  maxRounds: 2,
  forks: 'on-request',
  bots: 'always',
  overriders: [],
  escalation: { label: null, people: [] },
  fix: { testCommand: null, testMinutes: 5, serviceTests: null, securityTests: null },
};

export function defaultPolicy(profile: Profile = 'default'): Policy {
  if (profile === 'default') return DEFAULTS;
  return {
    ...DEFAULTS,
    profile,
    blockAt: 'high',
    requestChangesAt: 'medium',
    requirements: 'optional',
    limits: { ...DEFAULTS.limits, maxTurns: 4, maxConcurrency: 3, maxCostUsd: 2 },
  };
}

/** Something wrong in a policy file. `message` names the cause and the fix. */
export interface PolicyProblem {
  path: string;
  line: number;
  key: string;
  message: string;
}

/** All that the default branch says about how a change is judged. */
export interface Rules {
  /** The defaults, when the file has `problems`. */
  policy: Policy;
  problems: PolicyProblem[];
  /** The names of the entries of `rules` that apply. */
  applied?: string[];
  /** For the report: which of those entries apply and which do not, and what a lock held back. */
  notes?: string[];
  guidelines: Guideline[];
  /** Whether the default branch's .gitattributes mark this path `linguist-generated`. */
  isGenerated: (path: string) => boolean;
}

export const describeProblem = ({ path, line, key, message }: PolicyProblem): string =>
  `${path}, line ${line}${key === '' ? '' : `, key "${key}"`}: ${message}`;

export function modelOf(
  { roles, models, effort }: Policy,
  role: string,
): { model: string; effort: Policy['effort'] } {
  return { model: models.review, effort, ...(Object.hasOwn(roles, role) && roles[role]) };
}
