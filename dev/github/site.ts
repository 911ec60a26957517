import { History } from './history.js';
import {
  type Account,
  type CheckRun,
  type Comment,
  type Issue,
  isPullRequest,
  type Permissions,
  type PullRequest,
  type Review,
  type ReviewComment,
  type Role,
  type Scope,
  type Settings,
  type Status,
  type Visibility,
} from './records.js';
import { found } from './replies.js';

export const OWNER = 'example';
export const REPO = 'project';
export const FULL_NAME = `${OWNER}/${REPO}`;
export const DEFAULT_BRANCH = 'main';
export const WORKFLOW_BOT = 'github-actions[bot]';

/** The state of the stand-in, shared by its REST and GraphQL faces. */
export class Site {
  readonly history = new History();
  readonly repositories = new Map<string, Visibility>();
  readonly roles = new Map<string, Role>();
  readonly protectedBranches = new Set<string>();
  readonly issues: Issue[] = [];
  readonly comments: Comment[] = [];
  readonly statuses: Status[] = [];
  readonly checkRuns: CheckRun[] = [];
  readonly reviews: Review[] = [];
  readonly reviewComments: ReviewComment[] = [];
  readonly dispatches: { workflow: string; ref: string; inputs: Record<string, string> }[] = [];
  readonly settings: Settings = {
    rules: [],
    classicChecks: [],
    hasMergeQueue: false,
    planHasRulesets: true,
    showsTeams: true,
    showsStatusCreators: true,
    actionsPolicies: [],
    variables: [],
  };
  readonly #accounts = new Map<string, Account>();
  #lastId = 10_000;
  #lastSecond = 0;

  constructor(
    readonly url: string,
    readonly apiUrl: string,
    readonly permissions: Permissions,
  ) {}

  nextId(): number {
    return ++this.#lastId;
  }

  /** Whole seconds, as on GitHub, but never the same twice: tests act faster than people. */
  now(): string {
    this.#lastSecond = Math.max(this.#lastSecond + 1, Math.floor(Date.now() / 1000));
    return new Date(this.#lastSecond * 1000).toISOString().replace('.000', '');
  }

  account(login: string): Account {
    const account = this.#accounts.get(login) ?? {
      login,
      id: login === WORKFLOW_BOT ? 41898282 : 100 + this.#accounts.size,
      type: login.endsWith('[bot]') ? 'Bot' : 'User',
    };
    this.#accounts.set(login, account);
    return account;
  }

  role(login: string): Role {
    return this.roles.get(login) ?? (this.isPrivate(FULL_NAME) ? 'none' : 'read');
  }

  isPrivate(repository: string): boolean {
    return this.repositories.get(repository) !== 'public';
  }

  isVisible(repository: string): boolean {
    return (this.repositories.get(repository) ?? 'unreadable') !== 'unreadable';
  }

  allows(scope: Scope, access: 'read' | 'write', repository = FULL_NAME): boolean {
    if (access === 'write') return repository === FULL_NAME && this.permissions[scope] === 'write';
    return !this.isPrivate(repository) || this.permissions[scope] !== 'none';
  }

  findIssue(number: number, repository = FULL_NAME): Issue | undefined {
    return this.issues.find((issue) => issue.repository === repository && issue.number === number);
  }

  subIssues(parent: Issue): Issue[] {
    return this.issues.filter(
      (issue) => issue.parent === parent && this.isVisible(issue.repository),
    );
  }

  get pullRequests(): PullRequest[] {
    return this.issues.filter(isPullRequest);
  }

  pullRequest(number: number): PullRequest {
    return found(this.pullRequests.find((pull) => pull.number === number));
  }

  /** The open pull requests that hold this commit, as their head or earlier, and the one that merged it. */
  pullRequestsWith(sha: string): PullRequest[] {
    return this.pullRequests.filter(({ state, base, head, merge }) =>
      (state === 'open' ? this.history.commits(base, head) : merge?.commits)?.includes(sha),
    );
  }

  comment(id: number): Comment {
    return found(this.comments.find((comment) => comment.id === id));
  }

  newComment(number: number, user: Account | null, body: string): Comment {
    const now = this.now();
    const id = this.nextId();
    return {
      id,
      number,
      body,
      user,
      editor: null,
      created_at: now,
      updated_at: now,
      reactions: [],
    };
  }

  edit(comment: Comment, editor: Account, body: string): void {
    Object.assign(comment, { body, editor, updated_at: this.now() });
  }

  statusesOf(sha: string): Status[] {
    return this.statuses.filter((status) => status.sha === sha);
  }

  /** The newest status of each context, which is the one that counts. */
  latestStatuses(sha: string): Status[] {
    return [...new Map(this.statusesOf(sha).map((s) => [s.context.toLowerCase(), s])).values()];
  }

  combinedState(sha: string): string {
    const states = this.latestStatuses(sha).map((status) => status.state);
    if (states.includes('failure') || states.includes('error')) return 'failure';
    return states.length === 0 || states.includes('pending') ? 'pending' : 'success';
  }
}

export const onNumber = <T extends { number: number }>(records: T[], number: number): T[] =>
  records.filter((record) => record.number === number);
