// From a policy and its parents to the settings that one change is judged by.
import { minimatch } from 'minimatch';
import type { Policy } from '../../core/policy.js';
import { listOf } from '../../core/wording.js';
import { strayRoles } from './conflicts.js';
import type { PolicyFile } from './file.js';
import { keyOf, leavesOf } from './keys.js';
import { combine, type Layer, type Traced } from './layers.js';
import { policyInForce, type Overrides } from './precedence.js';

/** The facts that may choose a rule. */
export interface RuleFacts {
  /** The branch that the change lands on. Asked only if a rule names one. */
  base: () => string | null;
  author: string | null;
  /** Why the change may not be the author's alone; null when it is. Asked only if a rule names them. */
  doubtAboutAuthor: () => Promise<string | null>;
}

interface Choice {
  layers: Layer[];
  /** The file that locks `rules`, if one does. */
  lockedBy?: string;
  notes: string[];
}

interface Resolved {
  policy: Policy;
  values: Traced[];
  applied: string[];
  notes: string[];
}

const NO_CHOICE: Choice = { layers: [], notes: [] };
const AS_BRANCHES = { dot: true, nocomment: true, nonegate: true };

const isFor = (base: string | null, patterns: readonly string[]): boolean =>
  base !== null && patterns.some((pattern) => minimatch(base, pattern, AS_BRANCHES));

const isAmong = (author: string | null, logins: readonly string[]): boolean =>
  logins.some((login) => login.replace(/^@/, '').toLowerCase() === author?.toLowerCase());

/** Every rule that matches, a parent's before its child's. */
export async function chooseRules(
  files: readonly PolicyFile[],
  target?: RuleFacts,
): Promise<Choice> {
  if (!target) return NO_CHOICE;
  const choice: Choice = { layers: [], notes: [] };
  let doubt: Promise<string | null> | undefined;
  for (const { path, settings: own } of files) {
    for (const [index, { base, author, ...settings }] of (own.rules ?? []).entries()) {
      const branch = base ? target.base() : null;
      if (base && !isFor(branch, base)) continue;
      if (author && !isAmong(target.author, author)) continue;
      const facts = [base && `base ${branch ?? ''}`, author && `author ${target.author ?? ''}`];
      const source = `rule ${index + 1} of ${path} (${facts.filter(Boolean).join(', ')})`;
      const { lockedBy } = choice;
      let obstacle = lockedBy === undefined ? null : `${lockedBy} locks "rules"`;
      if (author) obstacle ??= await (doubt ??= target.doubtAboutAuthor());
      if (obstacle === null) choice.layers.push({ source, settings });
      else choice.notes.push(`Not judged under ${source}: ${obstacle}.`);
    }
    if (own.locked?.includes('rules')) choice.lockedBy ??= path;
  }
  return choice;
}

function layerOf({ path, settings: written }: PolicyFile): Layer {
  const { extends: _parent, rules: _rules, locked, ...settings } = written;
  return { source: path, settings, locked };
}

/** Rules that are locked would mean little if an input could undo what they set. */
function lockOf({ layers, lockedBy }: Choice): Layer[] {
  const locked = layers.flatMap(({ settings }) => leavesOf(settings).map(keyOf));
  return lockedBy === undefined ? [] : [{ source: lockedBy, settings: {}, locked }];
}

const inputsLayer = ({ profile, models, maxCostUsd }: Overrides): Layer => ({
  source: 'an input or flag',
  settings: {
    profile,
    model: models?.review,
    'triage-model': models?.triage,
    'fallback-model': models?.fallback,
    'max-cost-usd': maxCostUsd,
  },
});

/** The furthest parent, each file down to that at `path`, the chosen rules, then the overrides. */
export function resolvePolicy(
  path: string,
  files: readonly PolicyFile[],
  overrides: Overrides,
  choice = NO_CHOICE,
): Resolved {
  const layers = [
    ...files.map(layerOf),
    ...choice.layers,
    ...lockOf(choice),
    inputsLayer(overrides),
  ];
  const { settings, values, refused } = combine(layers);
  const applied = choice.layers.map(({ source }) => source);
  const reviewers = files
    .flatMap((file) => [file.settings, ...(file.settings.rules ?? [])])
    .flatMap((each) => each.reviewers ?? []);
  const notes = [
    ...(applied.length > 0 ? [`Judged under ${listOf(applied)}.`] : []),
    ...choice.notes,
    ...strayRoles(settings.roles, reviewers).map(
      (stray) => `"${keyOf(stray)}" was ignored. ${stray.message}`,
    ),
    ...refused.map(
      ({ key, source, lockedBy }) =>
        `"${key}" is locked by ${lockedBy}, so its value in ${source} was ignored.`,
    ),
  ];
  const policy = policyInForce({ path, settings, problems: [] }, {});
  // A `block-at` from another layer may have taken this threshold down with it.
  const shown = values.map((each) =>
    keyOf(each) === 'request-changes-at' ? { ...each, value: policy.requestChangesAt } : each,
  );
  return { policy, values: shown, applied, notes };
}
