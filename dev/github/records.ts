// What the stand-in remembers. Fields carry their REST names, so tests read them as the API does.

export interface Account {
  login: string;
  id: number;
  type: 'User' | 'Bot';
}

export type Role = 'admin' | 'maintain' | 'write' | 'triage' | 'read' | 'none';
export type Scope = 'actions' | 'checks' | 'contents' | 'issues' | 'pull-requests' | 'statuses';
export type Access = 'none' | 'read' | 'write';
export type Permissions = Record<Scope, Access>;

/** An unreadable repository is a private one that the token cannot see. */
export type Visibility = 'public' | 'private' | 'unreadable';

export interface Issue {
  id: number;
  /** As `owner/name`. */
  repository: string;
  number: number;
  title: string;
  body: string | null;
  /** Null once the account is deleted. */
  user: Account | null;
  state: 'open' | 'closed';
  labels: string[];
  parent?: Issue | undefined;
}

export interface PullRequest extends Issue {
  head: string;
  base: string;
  draft: boolean;
  fork: boolean;
  /** Issues linked by hand, which count whatever the base is. */
  linkedIssues: number[];
  assignees: string[];
  /** Logins, and teams as `owner/slug`. */
  requestedReviewers: string[];
  /** Each head that it has had, oldest first. */
  heads: string[];
  /** The commit that merged it, its head and its base's tip then, and all that it brought in. */
  merge?: { sha: string; head: string; base: string; commits: string[] };
  createdAt: string;
}

export interface Comment {
  id: number;
  number: number;
  body: string;
  user: Account | null;
  editor: Account | null;
  hidden?: boolean;
  created_at: string;
  updated_at: string;
  reactions: { id: number; content: string; user: Account }[];
}

export interface Status {
  id: number;
  sha: string;
  state: string;
  context: string;
  description: string | null;
  target_url: string | null;
  creator: Account;
  created_at: string;
}

export interface CheckRun {
  id: number;
  name: string;
  head_sha: string;
  external_id: string;
  status: string;
  conclusion: string | null;
  output: { title?: string; summary?: string; text?: string; annotations: object[] };
}

export interface Review {
  id: number;
  number: number;
  body: string;
  state: string;
  commit_id: string;
  user: Account;
  submitted_at: string;
}

export interface Anchor {
  path: string;
  line?: number;
  side?: string;
  start_line?: number;
  start_side?: string;
}

export interface ReviewComment extends Comment, Anchor {
  commit_id: string;
  pull_request_review_id: number;
  in_reply_to_id?: number;
  /** Of the thread that this comment starts. */
  resolved: boolean;
}

export const isPullRequest = (issue: Issue): issue is PullRequest => 'head' in issue;

/** The default branch's protection and the Actions policies, in the API's own shapes. */
export interface Settings {
  rules: object[];
  classicChecks: { context: string; app_id: number | null }[];
  hasMergeQueue: boolean;
  /** False for a private repository on GitHub Free. */
  planHasRulesets: boolean;
  /** Whether the token may read the organisation's members, and so see its teams. */
  showsTeams: boolean;
  /** Whether a commit's statuses say who set them. */
  showsStatusCreators: boolean;
  /** Null when the token may not read them. */
  actionsPolicies:
    | { name: string; enforcement: string; conditions?: object; rules: object[] }[]
    | null;
  /** Null when the token may not read them. */
  variables: { name: string; value: string }[] | null;
}
