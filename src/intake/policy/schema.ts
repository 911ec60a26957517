import type { Static } from 'typebox';
import { SEVERITIES } from '../../core/findings/finding.js';
import { ALLOWABLE_SCANNERS, defaultPolicy, EFFORTS, PROFILES } from '../../core/policy.js';

const usual = defaultPolicy();
const release = defaultPolicy('release');

const text = { type: 'string', minLength: 1 } as const;
const pattern = { type: 'string', minLength: 1, maxLength: 1000 } as const;
const paths = { type: 'array', items: pattern } as const;
const price = { type: 'number', minimum: 0 } as const;

const admission = { type: 'string', enum: ['on-request', 'always'] } as const;

/** These end up in mentions, so nothing but a name may pass. */
const LOGIN = '@?[A-Za-z0-9][A-Za-z0-9_-]*';
const PATTERNS = {
  role: '^[a-z][a-z0-9-]{0,31}$',
  blob: '^([0-9a-f]{40}|[0-9a-f]{64})$',
  project: '^[A-Z][A-Z0-9_]{0,49}$',
  author: `^${LOGIN}(\\[bot\\])?$`,
  branch: '^(?!refs/|!)[^\\s,\\\\]*(\\{[^\\s\\\\]*\\}[^\\s,\\\\]*)?$',
  parent: '^[\\w-]+/(?!\\.\\.?(/|@|$))[\\w.-]+(/[\\w./-]+)?(@(?!.*\\.\\.)\\w[\\w./+-]*)?$',
  loginOrTeam: `^${LOGIN}(/[A-Za-z0-9_.-]+)?$`,
} as const;

/** What to say of a value that does not match. */
export const PATTERN_ADVICE: Record<string, string> = {
  [PATTERNS.role]: 'Use up to 32 lower-case letters, digits and hyphens, starting with a letter.',
  [PATTERNS.blob]: 'Use the whole blob id, as `git rev-parse HEAD:<path>` prints it.',
  [PATTERNS.project]: 'Use the capitals before the hyphen of a ticket, such as PAY for PAY-412.',
  [PATTERNS.author]: 'Use one GitHub login. Write that of a bot in quotes, as "dependabot[bot]".',
  [PATTERNS.branch]:
    'Use one branch name or pattern, such as release/*, with no "refs/heads/" or "!".',
  [PATTERNS.parent]: 'Write owner/repo, or in full owner/repo/path/to/policy.yml@ref.',
  [PATTERNS.loginOrTeam]: 'Use one GitHub login, or a team as "org/team".',
};

const projects = {
  type: 'array',
  items: { type: 'string', pattern: PATTERNS.project },
  default: [],
} as const;

const reviewer = {
  type: 'object',
  additionalProperties: false,
  required: ['name', 'paths'],
  properties: {
    name: {
      type: 'string',
      pattern: PATTERNS.role,
      description:
        'A short name that no other reviewer has, such as `payments`. `compatibility` replaces ours.',
    },
    paths: { ...paths, minItems: 1, description: 'The files that this reviewer reads.' },
    brief: { ...text, description: 'What to look for. Give this, `checklist` or both.' },
    checklist: {
      type: 'array',
      items: text,
      minItems: 1,
      description: 'Points to check one by one. Give this, `brief` or both.',
    },
  },
} as const;

const instruction = {
  type: 'object',
  additionalProperties: false,
  required: ['paths', 'text'],
  properties: {
    paths: { ...paths, minItems: 1, description: 'The files that the instruction is about.' },
    text: { ...text, description: 'What reviewers should know or check in those files.' },
  },
} as const;

const allowance = {
  type: 'object',
  additionalProperties: false,
  required: ['scanner', 'reason'],
  properties: {
    scanner: {
      type: 'string',
      enum: ALLOWABLE_SCANNERS,
      description: 'Whose findings are let by.',
    },
    paths: { ...paths, minItems: 1, description: 'The files. Give this or `path`.' },
    path: { ...pattern, description: 'One pattern, in place of `paths`.' },
    reason: { ...text, description: 'Why it is harmless. The report shows this.' },
    blob: {
      type: 'array',
      items: { type: 'string', pattern: PATTERNS.blob },
      minItems: 1,
      description:
        "The file's git blob id, or several. Content that can run is let by only with it.",
    },
  },
} as const;

const modelPrice = {
  type: 'object',
  additionalProperties: false,
  required: ['input', 'output'],
  properties: {
    input: { ...price, description: 'USD per million input tokens.' },
    output: { ...price, description: 'USD per million output tokens.' },
    'cache-write': {
      ...price,
      description: 'USD per million tokens written to the cache. If left out, 1.25 times `input`.',
    },
    'cache-read': {
      ...price,
      description: 'USD per million tokens read from the cache. If left out, a tenth of `input`.',
    },
  },
} as const;

/** The keys that say how to review. Any key here can be inherited, locked and set by a rule. */
export const SETTINGS = {
  type: 'object',
  additionalProperties: false,
  properties: {
    profile: {
      type: 'string',
      enum: PROFILES,
      default: usual.profile,
      description:
        '`default` seats reviewers by size and risk. `release` always seats security, reliability and tests, and has stricter thresholds.',
    },
    requirements: {
      type: 'string',
      enum: ['any', 'description', 'linked-issue', 'optional'],
      default: usual.requirements,
      description: `The least that counts as requirements: a real title (\`any\`), a description, an issue that the pull request closes, or nothing (\`optional\`). The release profile's default is \`${release.requirements}\`.`,
    },
    tickets: {
      type: 'object',
      additionalProperties: false,
      default: {},
      description: 'The trackers whose tickets count as requirements, in a private repository.',
      properties: {
        jira: { ...projects, description: 'The keys of Jira projects, such as `PAY`.' },
        linear: { ...projects, description: 'The keys of Linear teams, such as `ENG`.' },
      },
    },
    'block-at': {
      type: 'string',
      enum: SEVERITIES,
      default: usual.blockAt,
      description: `An open finding of this severity or above gives BLOCKED. The release profile's default is \`${release.blockAt}\`.`,
    },
    'request-changes-at': {
      type: 'string',
      enum: SEVERITIES,
      default: usual.requestChangesAt,
      description: `An open finding of this severity or above gives CHANGES_REQUESTED. It may not be above \`block-at\`. The release profile's default is \`${release.requestChangesAt}\`.`,
    },
    exclude: {
      ...paths,
      default: [],
      description: 'Files that no reviewer reads. The report lists them as excluded.',
    },
    allow: {
      type: 'array',
      items: allowance,
      default: [],
      description: "Scanners' findings that do not gate. Each stays in the report as a note.",
    },
    risk: {
      type: 'object',
      additionalProperties: false,
      default: {},
      description: 'What makes a change high risk, besides the built-in rules.',
      properties: {
        paths: { ...paths, default: [], description: 'A change to these files is high risk.' },
      },
    },
    reviewers: {
      type: 'array',
      items: reviewer,
      default: [],
      description: 'Domain reviewers of your own, ranked for a seat with the built-in ones.',
    },
    instructions: {
      type: 'array',
      items: instruction,
      default: [],
      description: 'Extra instructions for the reviewers of certain files.',
    },
    model: { ...text, default: usual.models.review, description: 'The model that reviews.' },
    'triage-model': {
      ...text,
      default: usual.models.triage,
      description:
        'The model that gives a second opinion when the rules find a change low risk. It defaults to `model` when that does not start with `claude-`.',
    },
    'fallback-model': {
      ...text,
      default: usual.models.fallback,
      description:
        'The model that takes over after a refusal or a lasting overload or rate limit. There is none by default when `model` does not start with `claude-`.',
    },
    effort: {
      type: 'string',
      enum: EFFORTS,
      default: usual.effort,
      description: 'How much the reviewers think. More effort costs more and takes longer.',
    },
    roles: {
      type: 'object',
      additionalProperties: {
        type: 'object',
        additionalProperties: false,
        properties: {
          model: {
            ...text,
            description: 'In place of `model`. Another model does not share the cached diff.',
          },
          effort: {
            type: 'string',
            enum: EFFORTS,
            description: 'In place of `effort`. Another effort does not share it either.',
          },
        },
      },
      default: {},
      description: 'A model and an effort by the name of a reviewer, or `verifier`.',
    },
    prices: {
      type: 'object',
      additionalProperties: modelPrice,
      default: {},
      description: 'Prices by model name, for a model that Quorum does not know or your own rates.',
    },
    'context-window': {
      type: 'integer',
      minimum: 8192,
      description:
        "How many tokens the model's server takes at once. Set it for a local model: shards are sized to fit, and a longer prompt is never sent.",
    },
    'max-turns': {
      type: 'integer',
      minimum: 1,
      default: usual.limits.maxTurns,
      description: `The most turns that one reviewer takes. The release profile's default is ${release.limits.maxTurns}.`,
    },
    'max-concurrency': {
      type: 'integer',
      minimum: 1,
      default: usual.limits.maxConcurrency,
      description: `The most model calls at once. The release profile's default is ${release.limits.maxConcurrency}.`,
    },
    'timeout-minutes': {
      type: 'number',
      exclusiveMinimum: 0,
      maximum: 1440,
      default: usual.limits.timeoutMinutes,
      description: 'How long a review may take before it ends as incomplete.',
    },
    'max-cost-usd': {
      type: 'number',
      exclusiveMinimum: 0,
      default: usual.limits.maxCostUsd,
      description: `The most that one run may spend, in USD. The release profile's default is ${release.limits.maxCostUsd}.`,
    },
    'max-pull-request-cost-usd': {
      type: 'number',
      exclusiveMinimum: 0,
      default: usual.limits.maxPullRequestCostUsd,
      description: 'The most that all the runs on one pull request may spend together, in USD.',
    },
    'max-rounds': {
      type: 'integer',
      minimum: 1,
      default: usual.maxRounds,
      description: 'A gating finding that is still open after this many rounds asks for a person.',
    },
    forks: {
      ...admission,
      default: usual.forks,
      description:
        "When a fork's pull request by someone without write access is reviewed: after a writer comments `/quorum review <sha>` (`on-request`), or on every push (`always`).",
    },
    bots: {
      ...admission,
      default: usual.bots,
      description: "The same for a bot's pull request, such as Dependabot's.",
    },
    overriders: {
      type: 'array',
      items: { type: 'string', pattern: PATTERNS.loginOrTeam },
      default: [],
      description: 'Who may waive and override as an admin may: logins, or teams as `org/team`.',
    },
    fix: {
      type: 'object',
      additionalProperties: false,
      default: {},
      description: 'Settings of `quorum fix`.',
      properties: {
        'test-command': { ...text, description: 'The shell command that must pass.' },
        'test-timeout-minutes': {
          type: 'number',
          exclusiveMinimum: 0,
          maximum: 120,
          default: usual.fix.testMinutes,
          description: 'How long one run of it may take.',
        },
        'service-tests': {
          ...pattern,
          description: "The test-engineer's files. Unset, they follow the project's own tests.",
        },
        'security-tests': { ...pattern, description: "The adversary's files, likewise." },
      },
    },
    escalation: {
      type: 'object',
      additionalProperties: false,
      default: {},
      description: 'What happens, once, when a review asks for a person.',
      properties: {
        label: { ...text, maxLength: 50, description: 'A label to add to the pull request.' },
        people: {
          type: 'array',
          items: { type: 'string', pattern: PATTERNS.loginOrTeam },
          description: 'Whom to call in: logins, or teams as `org/team`.',
        },
      },
    },
  },
} as const;

const rule = {
  type: 'object',
  additionalProperties: false,
  properties: {
    base: {
      type: 'array',
      items: { ...pattern, pattern: PATTERNS.branch },
      minItems: 1,
      description:
        'Patterns for the base branch, such as `release/*`. Give this, `author` or both.',
    },
    author: {
      type: 'array',
      items: { type: 'string', pattern: PATTERNS.author },
      minItems: 1,
      description: "Logins of the pull request's author, who must be its only pusher.",
    },
    ...SETTINGS.properties,
  },
} as const;

/** Published as schema/policy.schema.json by `npm run schema`. */
export const POLICY_SCHEMA = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'Quorum policy',
  description:
    'How Quorum reviews a repository. Every key is optional. Paths are written as in .gitignore, with `{a,b}` besides.',
  ...SETTINGS,
  properties: {
    ...SETTINGS.properties,
    extends: {
      type: 'string',
      pattern: PATTERNS.parent,
      description: 'The policy that this one builds on: `owner/repo`, or `owner/repo/path@ref`.',
    },
    locked: {
      type: 'array',
      items: text,
      default: [],
      description: 'Keys that no extending policy, rule or input can change, such as `risk.paths`.',
    },
    rules: {
      type: 'array',
      items: rule,
      default: [],
      description:
        'Settings for some pull requests only. An entry takes any key but `extends`, `locked` and `rules`.',
    },
  },
} as const;

/** What a valid policy file says. */
export type PolicySettings = Static<typeof POLICY_SCHEMA>;

/** The parts of a schema that explain a value. */
export interface PolicyShape {
  type: string;
  default?: unknown;
  enum?: readonly string[];
  items?: PolicyShape;
  properties?: Readonly<Record<string, PolicyShape>>;
  additionalProperties?: false | PolicyShape;
}

/** Keys and list positions, from the top of the file down. */
export type KeyPath = readonly string[];

export interface PolicyFault {
  at: KeyPath;
  message: string;
}
