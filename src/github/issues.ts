import { unanswered, type GitHub, type GraphqlAnswer, type RepositoryName } from './client.js';
import type { Purpose } from './faults.js';
import { ACTOR, loginOf, type Actor } from './users.js';

export interface IssueAddress extends RepositoryName {
  number: number;
}

export interface Issue extends IssueAddress {
  url: string;
  title: string;
  body: string;
  isPrivate: boolean;
  hasComments: boolean;
  subIssues: Issue[];
  /** Sub-issues that the token cannot see, or beyond those asked for. */
  unreadSubIssues: number;
}

export interface LinkedIssues {
  /** What GitHub says the pull request closes, by a keyword or a manual link. */
  closing: Issue[];
  /** How many more it closes that could not be read. */
  unreadClosing: number;
  /** What stands at each address that was asked for, in order. */
  addressed: (Issue | 'pull-request' | 'unreadable')[];
}

interface Page {
  totalCount: number;
  nodes: (IssueNode | null)[] | null;
}

interface IssueNode {
  __typename: 'Issue';
  number: number;
  url: string;
  title: string;
  body: string | null;
  repository: { nameWithOwner: string; isPrivate: boolean };
  comments?: { totalCount: number };
  subIssues?: Page | null;
}

interface RepositoryNode {
  pullRequest?: { closingIssuesReferences: Page | null } | null;
  issueOrPullRequest?: IssueNode | { __typename: 'PullRequest' } | null;
}

type Data = Record<string, RepositoryNode | null>;

const PURPOSE: Purpose = { to: 'read the linked issues', needs: 'issues: read' };
const FIELDS =
  'number url title body comments { totalCount } repository { nameWithOwner isPrivate }';
const SUB_ISSUES = `subIssues(first: 50) { totalCount nodes { ${FIELDS} } }`;
/** Any other error may hide an issue that exists, and requirements must not shrink by accident. */
const OUT_OF_REACH = ['NOT_FOUND', 'FORBIDDEN'];

const inRepository = ({ owner, repo }: RepositoryName, selection: string): string =>
  `repository(owner: ${JSON.stringify(owner)}, name: ${JSON.stringify(repo)}) { ${selection} }`;

function queryFor(pull: IssueAddress, addresses: readonly IssueAddress[], fields: string): string {
  const closing = `closingIssuesReferences(first: 25) { totalCount nodes { ${fields} } }`;
  const addressed = addresses.map((address, index) => {
    const issue = `issueOrPullRequest(number: ${address.number}) { __typename ... on Issue { ${fields} } }`;
    return `at${index}: ${inRepository(address, issue)}`;
  });
  const own = inRepository(pull, `pullRequest(number: ${pull.number}) { ${closing} }`);
  return `{ ${own} ${addressed.join(' ')} }`;
}

function readPage(page: Page | null | undefined): { issues: Issue[]; unread: number } {
  const issues = (page?.nodes ?? []).filter((node) => node !== null).map(issueOf);
  return { issues, unread: (page?.totalCount ?? 0) - issues.length };
}

function issueOf({ number, url, title, body, repository, comments, subIssues }: IssueNode): Issue {
  const [owner = '', repo = ''] = repository.nameWithOwner.split('/');
  const { issues, unread } = readPage(subIssues);
  return {
    owner,
    repo,
    number,
    url,
    title,
    body: body ?? '',
    isPrivate: repository.isPrivate,
    hasComments: (comments?.totalCount ?? 0) > 0,
    subIssues: issues,
    unreadSubIssues: unread,
  };
}

const lacksSubIssues = ({ data, errors = [] }: GraphqlAnswer<Data>): boolean =>
  !data && errors.some(({ message }) => message.includes('subIssues'));

/** One request, however many issues there are; two on a server that has no sub-issues. */
export async function readLinkedIssues(
  github: GitHub,
  number: number,
  addresses: readonly IssueAddress[],
): Promise<LinkedIssues> {
  const ask = (fields: string) =>
    github.query<Data>(PURPOSE, queryFor({ ...github.repository, number }, addresses, fields));
  let answer = await ask(`${FIELDS} ${SUB_ISSUES}`);
  if (lacksSubIssues(answer)) answer = await ask(FIELDS);

  const { data } = answer;
  const errors = (answer.errors ?? []).filter(({ type = '' }) => !OUT_OF_REACH.includes(type));
  if (errors.length > 0) throw unanswered(PURPOSE, { errors });
  // The pull request was read a moment ago, so an answer without it is a fault.
  if (!data?.repository?.pullRequest) throw unanswered(PURPOSE, answer);

  const closing = data.repository.pullRequest.closingIssuesReferences;
  const { issues, unread } = readPage(closing);
  return {
    closing: issues,
    unreadClosing: closing ? unread : 1,
    addressed: addresses.map((_, index) => {
      const node = data[`at${index}`]?.issueOrPullRequest;
      if (!node) return 'unreadable';
      return node.__typename === 'Issue' ? issueOf(node) : 'pull-request';
    }),
  };
}

export interface IssueComment {
  url: string;
  body: string;
  /** Its author, then its last editor if it has one. Null is a deleted account. */
  writers: (string | null)[];
  /** Whether GitHub shows the author as an owner, a member or a collaborator. */
  associated: boolean;
  hidden: boolean;
}

interface CommentNode {
  url: string;
  body: string;
  author: Actor | null;
  editor: Actor | null;
  lastEditedAt: string | null;
  authorAssociation: string;
  isMinimized: boolean;
}

interface CommentPage {
  nodes: (CommentNode | null)[] | null;
  pageInfo: { hasPreviousPage: boolean; startCursor: string | null };
}

const COMMENTS = `pageInfo { hasPreviousPage startCursor } nodes { url body author ${ACTOR} editor ${ACTOR} lastEditedAt authorAssociation isMinimized }`;
const MOST_COMMENT_PAGES = 5;

const commentOf = (node: CommentNode): IssueComment => ({
  url: node.url,
  body: node.body,
  writers: (node.lastEditedAt ? [node.author, node.editor] : [node.author]).map(loginOf),
  associated: ['OWNER', 'MEMBER', 'COLLABORATOR'].includes(node.authorAssociation),
  hidden: node.isMinimized,
});

/** The latest first. `more` says that there are older ones than were read. */
export async function readIssueComments(
  github: GitHub,
  issue: IssueAddress,
): Promise<{ comments: IssueComment[]; more: boolean }> {
  const comments: IssueComment[] = [];
  let before: string | null = null;
  for (let pages = 0; pages < MOST_COMMENT_PAGES; pages++) {
    const selection = `issue(number: ${issue.number}) { comments(last: 100, before: ${JSON.stringify(before)}) { ${COMMENTS} } }`;
    const answer: GraphqlAnswer<{
      repository: { issue: { comments: CommentPage } | null } | null;
    }> = await github.query(PURPOSE, `{ ${inRepository(issue, selection)} }`);
    const page = answer.data?.repository?.issue?.comments;
    if (!page || answer.errors?.length) throw unanswered(PURPOSE, answer);
    comments.push(
      ...(page.nodes ?? [])
        .filter((node) => node !== null)
        .map(commentOf)
        .reverse(),
    );
    if (!page.pageInfo.hasPreviousPage) return { comments, more: false };
    before = page.pageInfo.startCursor;
  }
  return { comments, more: true };
}
