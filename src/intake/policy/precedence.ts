import { atLeast } from '../../core/findings/finding.js';
import {
  defaultPolicy,
  type Allowance,
  type CustomReviewer,
  type Policy,
  type Price,
  type Profile,
} from '../../core/policy.js';
import type { PolicyFile } from './file.js';
import type { PolicySettings } from './schema.js';

/** What the Action's inputs or the command's flags say. */
export interface Overrides {
  profile?: Profile | undefined;
  models?: { [Use in keyof Policy['models']]?: string | undefined } | undefined;
  maxCostUsd?: number | undefined;
}

/** The defaults, then the profile, then the file, then the overrides. */
export function policyInForce({ path, settings }: PolicyFile, overrides: Overrides): Policy {
  const defaults = defaultPolicy(overrides.profile ?? settings.profile);
  const blockAt = settings['block-at'] ?? defaults.blockAt;
  const requestChangesAt = settings['request-changes-at'] ?? defaults.requestChangesAt;
  const review = overrides.models?.review ?? settings.model ?? defaults.models.review;
  // Another name means a server or a region that the default models may not be in.
  const companions = review.startsWith('claude-')
    ? defaults.models
    : { triage: review, fallback: review };
  return {
    path,
    profile: defaults.profile,
    blockAt,
    // Lowering only block-at takes the other threshold down with it.
    requestChangesAt: atLeast(blockAt, requestChangesAt) ? requestChangesAt : blockAt,
    requirements: settings.requirements ?? defaults.requirements,
    tickets: {
      jira: settings.tickets?.jira ?? defaults.tickets.jira,
      linear: settings.tickets?.linear ?? defaults.tickets.linear,
    },
    exclude: settings.exclude ?? defaults.exclude,
    allow: settings.allow?.map(toAllowance) ?? defaults.allow,
    riskPaths: settings.risk?.paths ?? defaults.riskPaths,
    reviewers: settings.reviewers?.map(toReviewer) ?? defaults.reviewers,
    instructions: settings.instructions ?? defaults.instructions,
    models: {
      review,
      triage: overrides.models?.triage ?? settings['triage-model'] ?? companions.triage,
      fallback: overrides.models?.fallback ?? settings['fallback-model'] ?? companions.fallback,
    },
    effort: settings.effort ?? defaults.effort,
    roles: settings.roles ?? defaults.roles,
    prices: Object.fromEntries(
      Object.entries(settings.prices ?? {}).map(([model, price]) => [model, toPrice(price)]),
    ),
    contextWindow: settings['context-window'] ?? defaults.contextWindow,
    limits: {
      maxTurns: settings['max-turns'] ?? defaults.limits.maxTurns,
      maxConcurrency: settings['max-concurrency'] ?? defaults.limits.maxConcurrency,
      timeoutMinutes: settings['timeout-minutes'] ?? defaults.limits.timeoutMinutes,
      maxCostUsd: overrides.maxCostUsd ?? settings['max-cost-usd'] ?? defaults.limits.maxCostUsd,
      maxPullRequestCostUsd:
        settings['max-pull-request-cost-usd'] ?? defaults.limits.maxPullRequestCostUsd,
    },
    maxRounds: settings['max-rounds'] ?? defaults.maxRounds,
    forks: settings.forks ?? defaults.forks,
    bots: settings.bots ?? defaults.bots,
    overriders: settings.overriders?.map(withoutAt) ?? defaults.overriders,
    fix: {
      testCommand: settings.fix?.['test-command'] ?? defaults.fix.testCommand,
      testMinutes: settings.fix?.['test-timeout-minutes'] ?? defaults.fix.testMinutes,
      serviceTests: settings.fix?.['service-tests'] ?? defaults.fix.serviceTests,
      securityTests: settings.fix?.['security-tests'] ?? defaults.fix.securityTests,
    },
    escalation: {
      label: settings.escalation?.label ?? defaults.escalation.label,
      people: settings.escalation?.people?.map(withoutAt) ?? defaults.escalation.people,
    },
  };
}

const withoutAt = (name: string): string => name.replace(/^@/, '');

function toReviewer(written: NonNullable<PolicySettings['reviewers']>[number]): CustomReviewer {
  const { name, paths, brief, checklist } = written;
  const points = checklist && ['Check each of these:', ...checklist].join('\n- ');
  return { name, paths, prompt: [brief, points].filter(Boolean).join('\n\n') };
}

function toAllowance(written: NonNullable<PolicySettings['allow']>[number]): Allowance {
  const { scanner, path, paths = [], reason, blob = [] } = written;
  return { scanner, paths: path === undefined ? paths : [path], reason, blobs: blob };
}

const toPrice = (written: NonNullable<PolicySettings['prices']>[string]): Price => ({
  input: written.input,
  output: written.output,
  cacheWrite: written['cache-write'] ?? written.input * 1.25,
  cacheRead: written['cache-read'] ?? written.input / 10,
});
