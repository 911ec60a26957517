import { atLeast, SEVERITIES } from '../../core/findings/finding.js';
import { defaultPolicy, PROFILES } from '../../core/policy.js';
import { isReserved, REVIEWERS, VERIFIER } from '../../core/reviewers/table.js';
import { isMapping } from '../../core/schema.js';
import { listOf } from '../../core/wording.js';
import { isLockable } from './keys.js';
import type { PolicyFault } from './schema.js';

/** What the schema cannot say. Takes unvalidated data, so that all problems are told at once. */
export function findConflicts(data: unknown): PolicyFault[] {
  if (!isMapping(data)) return [];
  const rules: unknown[] = Array.isArray(data.rules) ? data.rules : [];
  return [
    ...inSettings(data),
    ...inRoles(data, rules),
    ...inLocked(data.locked),
    ...rules.flatMap((rule, index) => inRule(rule).map(inRuleAt(index))),
  ];
}

const inRuleAt =
  (index: number) =>
  ({ at, message }: PolicyFault): PolicyFault => ({ at: ['rules', String(index), ...at], message });

const inSettings = (data: Record<string, unknown>): PolicyFault[] => [
  ...inThresholds(data),
  ...inReviewers(data.reviewers),
  ...inAllow(data.allow),
];

function inRule(rule: unknown): PolicyFault[] {
  if (!isMapping(rule)) return [];
  if (rule.base !== undefined || rule.author !== undefined) return inSettings(rule);
  return [{ at: [], message: 'Add "base" or "author", to say when this rule applies.' }];
}

/** A misspelt lock would hold nothing, in silence. */
function inLocked(keys: unknown): PolicyFault[] {
  if (!Array.isArray(keys)) return [];
  const message = 'This is no key that can be locked. Name one such as "block-at" or "risk.paths".';
  return keys.flatMap((key: unknown, index) =>
    typeof key === 'string' && !isLockable(key) ? { at: ['locked', String(index)], message } : [],
  );
}

function inThresholds(data: Record<string, unknown>): PolicyFault[] {
  const defaults = defaultPolicy(PROFILES.find((each) => each === data.profile));
  const blockAt = SEVERITIES.find((each) => each === data['block-at']) ?? defaults.blockAt;
  const requestAt = SEVERITIES.find((each) => each === data['request-changes-at']);
  if (requestAt === undefined || atLeast(blockAt, requestAt)) return [];
  const message = `"${requestAt}" is above block-at, which is "${blockAt}". Lower this, or raise block-at.`;
  return [{ at: ['request-changes-at'], message }];
}

function inAllow(entries: unknown): PolicyFault[] {
  if (!Array.isArray(entries)) return [];
  return entries.flatMap((entry: unknown, index) => {
    if (!isMapping(entry) || (entry.path === undefined) !== (entry.paths === undefined)) return [];
    const message =
      entry.path === undefined
        ? 'Add "paths", or one "path", to say which files this is about.'
        : 'Give "path" or "paths", not both.';
    return { at: ['allow', String(index)], message };
  });
}

function inReviewers(reviewers: unknown): PolicyFault[] {
  if (!Array.isArray(reviewers)) return [];
  const faults: PolicyFault[] = [];
  const taken = new Set<string>();
  reviewers.forEach((reviewer: unknown, index) => {
    if (!isMapping(reviewer)) return;
    const at = ['reviewers', String(index)];
    if (reviewer.brief === undefined && reviewer.checklist === undefined) {
      faults.push({ at, message: 'Add a "brief" or a "checklist" that says what to look for.' });
    }
    const { name } = reviewer;
    if (typeof name !== 'string') return;
    if (isReserved(name)) {
      const message = `"${name}" is a built-in role. Choose another name, or use "instructions" to guide the built-in reviewers.`;
      faults.push({ at: [...at, 'name'], message });
    } else if (taken.has(name)) {
      faults.push({ at: [...at, 'name'], message: 'Another reviewer has this name. Rename one.' });
    }
    taken.add(name);
  });
  return faults;
}

/** The names under `roles` that are neither built in nor among `reviewers`. */
export function strayRoles(roles: unknown, reviewers: readonly unknown[]) {
  const own = reviewers.filter(isMapping);
  const names = [...new Set([...REVIEWERS, ...own].map(({ name }) => String(name))), VERIFIER];
  const message = `There is no such role. The roles are ${listOf(names)}. For triage, set triage-model.`;
  return Object.keys(isMapping(roles) ? roles : {})
    .filter((name) => !names.includes(name))
    .map((name) => ({ at: ['roles', name], message }));
}

function inRoles(data: Record<string, unknown>, rules: readonly unknown[]): PolicyFault[] {
  // A parent may have more reviewers, so its child's roles are checked once the two are combined.
  if (data.extends !== undefined) return [];
  const reviewers = [data, ...rules].filter(isMapping).flatMap((each) => each.reviewers);
  return [
    ...strayRoles(data.roles, reviewers),
    ...rules.flatMap((rule, index) =>
      strayRoles(isMapping(rule) && rule.roles, reviewers).map(inRuleAt(index)),
    ),
  ];
}
