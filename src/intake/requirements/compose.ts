import type { Policy } from '../../core/policy.js';
import type { Requirements, RequirementsSource } from '../../core/requirements.js';
import { SetupError } from '../../core/setup-error.js';
import { count, listOf } from '../../core/wording.js';
import { withoutComments } from '../markdown.js';
import { statementOf } from './commits.js';
import { isBranchName, isPlaceholder } from './placeholders.js';
import { isFilledIn } from './templates.js';

export { readTemplates } from './templates.js';

const MAX_CHARACTERS = 200_000;

export interface LinkedIssue {
  label: string;
  url: string | null;
  title: string;
  body: string | null;
  relation: 'closing' | 'referred' | 'sub-issue';
}

interface PullRequestText {
  title: string;
  description: string | null;
  branch: string;
  templates: readonly string[];
  issues: readonly LinkedIssue[];
  unreadable: Requirements['unreadable'];
  stacked: boolean;
  least: Policy['requirements'];
}

const KINDS = {
  closing: 'linked-issue',
  referred: 'referred-issue',
  'sub-issue': 'sub-issue',
} as const;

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

/** The issues that it closes, else its description, else its title. */
export function composeRequirements(pull: PullRequestText): Requirements {
  const title = pull.title.trim();
  const written = pull.description ?? '';
  const description = isFilledIn(written, pull.templates) ? withoutComments(written) : '';
  const sources = chooseSources(pull, title, description);
  const isQuoted = sources.some(({ kind }) => kind === 'description' || kind === 'title');
  return withinLimit({
    sources,
    partial: pull.stacked || sources.some(({ kind }) => kind === 'referred-issue'),
    authorsNote: isQuoted ? '' : `${title}\n\n${description}`.trim(),
    unreadable: pull.unreadable,
    lacking: sources.length === 0 ? LACKING[pull.least] : null,
  });
}

function chooseSources(
  pull: PullRequestText,
  title: string,
  description: string,
): RequirementsSource[] {
  const issues = (relation: LinkedIssue['relation']) =>
    pull.issues.filter((issue) => issue.relation === relation).map(toSource);
  const closing = issues('closing');
  if (closing.length > 0) return [...closing, ...issues('sub-issue')];
  if (pull.least === 'linked-issue') return [];

  const referred = issues('referred');
  if (description !== '') {
    const label = 'the description';
    return [{ kind: 'description', label, url: null, title, text: description }, ...referred];
  }
  if (pull.least === 'description') return [];
  if (isPlaceholder(title) || isBranchName(title, pull.branch)) return referred;
  return [{ kind: 'title', label: 'the title', url: null, title, text: title }, ...referred];
}

function toSource({ relation, label, url, title, body }: LinkedIssue): RequirementsSource {
  return { kind: KINDS[relation], label, url, title, text: withoutComments(body ?? '') || title };
}

export function requirementsFromFile(name: string, content: string): Requirements {
  const text = withoutComments(content);
  if (text === '') {
    throw new SetupError(`${name} has no text. Write in it what the change should do.`);
  }
  return requirementsOf([{ kind: 'file', label: name, url: null, title: '', text }], null);
}

export function requirementsFromCommits(messages: readonly string[]): Requirements {
  const text = [...new Set(messages.map(statementOf))].filter(Boolean).join('\n\n');
  if (text === '') {
    return requirementsOf(
      [],
      'No commit message says what the change should do. Write that in a file and pass it with --requirements FILE.',
    );
  }
  const label = 'the commit messages';
  return requirementsOf([{ kind: 'commits', label, url: null, title: '', text }], null);
}

const requirementsOf = (sources: RequirementsSource[], lacking: string | null): Requirements =>
  withinLimit({ sources, partial: false, authorsNote: '', unreadable: [], lacking });

/** A brief is never cut: the requirement that was dropped would pass unchecked. */
function withinLimit(requirements: Requirements): Requirements {
  const size = requirements.sources.reduce((sum, { text }) => sum + text.length, 0);
  if (size <= MAX_CHARACTERS) return requirements;
  const longestFirst = requirements.sources.toSorted((a, b) => b.text.length - a.text.length);
  const labels = longestFirst.map(({ label }) => label);
  throw new SetupError(
    `The requirements in ${listOf(labels, 5)} come to ${count(size, 'character')}, and the limit is ${count(MAX_CHARACTERS, 'character')}. Shorten them, or split the change.`,
  );
}
