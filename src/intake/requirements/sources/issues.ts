import { withoutPictures } from '../../../core/asked.js';
import type { RequirementsSource } from '../../../core/requirements.js';
import { withoutComments } from '../../markdown.js';
import { statesSomething } from '../placeholders.js';
import type { Given, LinkedIssue, Source } from '../source.js';

const KINDS = {
  closing: 'linked-issue',
  referred: 'referred-issue',
  'sub-issue': 'sub-issue',
} as const;

const related = ({ issues = [] }: Given, ...relations: LinkedIssue['relation'][]) =>
  relations.flatMap((wanted) => issues.filter(({ relation }) => relation === wanted));

const bodyOf = ({ body, verbatim }: LinkedIssue): string =>
  verbatim ? (body ?? '').trim() : withoutComments(body ?? '');

const saysNothing = (issue: LinkedIssue): boolean =>
  !statesSomething(issue.title) && !statesSomething(bodyOf(issue));

function sourcesOf(issue: LinkedIssue): RequirementsSource[] {
  const { relation, label, url, title, rulings = [] } = issue;
  if (saysNothing(issue) && rulings.length === 0) return [];
  const body = bodyOf(issue);
  return [
    { kind: KINDS[relation], label, url, title, text: withoutPictures(body).trim() ? body : title },
    ...rulings.map((ruling): RequirementsSource => ({
      kind: 'issue-comment',
      label: `${ruling.by}'s comment on ${label}`,
      url: ruling.url,
      title: '',
      text: withoutComments(ruling.body),
    })),
  ];
}

/** Whether the change closes issues that have no words, or only a title over a picture. */
export function closesWordlessIssues(given: Given): boolean {
  const isPictured = (body: string) => withoutPictures(body) !== body && !statesSomething(body);
  const issues = related(given, 'closing', 'sub-issue');
  return issues.length > 0 && issues.every((each) => saysNothing(each) || isPictured(bodyOf(each)));
}

export const closingIssues: Source = {
  meets: 'linked-issue',
  read: (given) =>
    related(given, 'closing').length > 0
      ? related(given, 'closing', 'sub-issue').flatMap(sourcesOf)
      : [],
};

export const referredIssues: Source = {
  meets: 'any',
  read: (given) => related(given, 'referred').flatMap(sourcesOf),
};
