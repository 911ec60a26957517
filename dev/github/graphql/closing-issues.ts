import { type Issue, isPullRequest, type PullRequest } from '../records.js';
import { DEFAULT_BRANCH, type Site } from '../site.js';

const KEYWORD_LINK =
  /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:https?:\/\/[^/\s]+\/)?([\w.-]+\/[\w.-]+)?(?:#|\/issues\/)(\d+)/gi;
const CODE_OR_COMMENT = /```.*?```|`[^`\n]*`|<!--.*?-->/gs;

/** The issues that the token can see a pull request close. Keywords need the default base. */
export function closingIssues(site: Site, pull: PullRequest): Issue[] {
  const prose = pull.base === DEFAULT_BRANCH ? (pull.body ?? '').replace(CODE_OR_COMMENT, '') : '';
  const linked = new Set([
    ...[...prose.matchAll(KEYWORD_LINK)].map(([, repository, number]) =>
      site.findIssue(Number(number), repository),
    ),
    ...pull.linkedIssues.map((number) => site.findIssue(number)),
  ]);
  return [...linked]
    .filter((issue) => issue !== undefined)
    .filter((issue) => !isPullRequest(issue) && site.isVisible(issue.repository));
}
