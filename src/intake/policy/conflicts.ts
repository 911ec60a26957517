import { atLeast, SEVERITIES } from '../../core/findings/finding.js';
import { defaultPolicy, PROFILES } from '../../core/policy.js';
import { isReserved, REVIEWERS, VERIFIER } from '../../core/reviewers/table.js';
import { isMapping } from '../../core/schema.js';
import { listOf } from '../../core/wording.js';
import type { PolicyFault } from './schema.js';

/** What the schema cannot say. Takes unvalidated data, so that all problems are told at once. */
export const findConflicts = (data: unknown): PolicyFault[] =>
  isMapping(data)
    ? [
        ...inThresholds(data),
        ...inReviewers(data.reviewers),
        ...inRoles(data),
        ...inAllow(data.allow),
      ]
    : [];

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

function inRoles({ roles, reviewers }: Record<string, unknown>): PolicyFault[] {
  const own = Array.isArray(reviewers) ? reviewers.filter(isMapping) : [];
  const names = [...new Set([...REVIEWERS, ...own].map(({ name }) => String(name))), VERIFIER];
  const message = `There is no such role. The roles are ${listOf(names)}. For triage, set triage-model.`;
  return Object.keys(isMapping(roles) ? roles : {})
    .filter((name) => !names.includes(name))
    .map((name) => ({ at: ['roles', name], message }));
}
