import type { Policy } from '../../core/policy.js';
import type { Requirements } from '../../core/requirements.js';
import { SetupError } from '../../core/setup-error.js';
import { count, listOf } from '../../core/wording.js';
import type { Given, Source } from './source.js';
import { describedIssues, description, descriptionIn, title } from './sources/description.js';
import { closesWordlessIssues, closingIssues, referredIssues } from './sources/issues.js';
import { commitMessages, file } from './sources/local.js';

export { readTemplates } from './sources/description.js';

/** The first that has something to say gives the requirements. */
const SOURCES: Source[] = [
  file,
  describedIssues,
  closingIssues,
  description,
  title,
  referredIssues,
  commitMessages,
];
const STRICTEST_FIRST = ['linked-issue', 'description', 'any', 'optional'];
const MAX_CHARACTERS = 200_000;

const NOTHING_STATED =
  'The pull request closes no readable issue, and neither its description nor its title says what the change should do. Say so in the description, or link an issue there with "Closes #" and its number.';

const LACKING: Record<Policy['requirements'], string> = {
  any: NOTHING_STATED,
  optional: NOTHING_STATED,
  description:
    'This repository asks for a description or a linked issue, and a title, a bare link or an unfilled template is not enough. Say in the description what the change should do, or link an issue there with "Closes #" and its number.',
  'linked-issue':
    'This repository asks for a linked issue, and the pull request closes no readable one. Add "Closes #" and the issue\'s number to the description. For part of a larger issue, open a sub-issue and close that.',
};

const WORDLESS_ISSUE =
  'The linked issue does not say in words what the change should do, and reviewers see no pictures. Say so in the description.';

const NO_COMMIT_SAYS =
  'No commit message says what the change should do. Say it with --requirements-text "…" or --requirements FILE, or in a tool\'s requirements.';

export function composeRequirements(given: Given): Requirements {
  const { least = 'any', unreadable = [], stacked = false } = given;
  const sources =
    SOURCES.filter(({ meets }) => STRICTEST_FIRST.indexOf(meets) <= STRICTEST_FIRST.indexOf(least))
      .map(({ read }) => read(given))
      .find((texts) => texts.length > 0) ?? [];
  const isQuoted = sources.some(({ kind }) => kind === 'description' || kind === 'title');
  const unstated = closesWordlessIssues(given) ? WORDLESS_ISSUE : LACKING[least];
  const lacking = given.commits ? NO_COMMIT_SAYS : unstated;
  return withinLimit({
    sources,
    partial: stacked || sources.some(({ kind }) => kind === 'referred-issue'),
    authorsNote: isQuoted ? '' : `${given.title?.trim() ?? ''}\n\n${descriptionIn(given)}`.trim(),
    unreadable,
    lacking: sources.length === 0 ? lacking : null,
  });
}

export const requirementsFromFile = (name: string, content: string): Requirements =>
  composeRequirements({ file: { name, content } });

export const requirementsFromCommits = (commits: readonly string[]): Requirements =>
  composeRequirements({ commits });

/** They are never cut: the one that was dropped would pass unchecked. */
function withinLimit(requirements: Requirements): Requirements {
  const size = requirements.sources.reduce((sum, { text }) => sum + text.length, 0);
  if (size <= MAX_CHARACTERS) return requirements;
  const longestFirst = requirements.sources.toSorted((a, b) => b.text.length - a.text.length);
  const labels = longestFirst.map(({ label }) => label);
  throw new SetupError(
    `The requirements in ${listOf(labels, 5)} come to ${count(size, 'character')}, and the limit is ${count(MAX_CHARACTERS, 'character')}. Shorten them, or split the change.`,
  );
}
