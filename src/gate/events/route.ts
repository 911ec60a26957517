import { SetupError } from '../../core/setup-error.js';
import { nearMissIn, parseCommands } from '../commands/parse.js';
import type { Sweep } from '../sweep/sweep.js';

/** The parts of a webhook payload that we read. */
interface Payload {
  action?: string;
  /** The head before a push. */
  before?: string;
  pull_request?: {
    number?: number;
    user?: { login?: string } | null;
    head?: { sha?: string; repo?: { full_name?: string } | null };
    base?: { repo?: { full_name?: string } };
  };
  issue?: { number?: number; pull_request?: object | null; user?: { id?: number } | null };
  comment?: { id?: number; body?: string | null; user?: { id?: number; type?: string } | null };
  workflow_run?: { event?: string; head_sha?: string; head_branch?: string | null };
  merge_group?: { head_sha?: string; head_ref?: string };
  repository?: { name?: string; default_branch?: string };
}

/** What started the workflow. */
export interface WorkflowEvent {
  name: string;
  actor: string;
  payload: Payload;
  /** The `pull-request` input. */
  pullRequest: number | null;
  /** Whether a writer has started this job again. */
  rerun?: boolean;
  /** As in `owner/name/.github/workflows/quorum.yml@refs/heads/main`. Of a caller, if there is one. */
  workflowRef?: string | undefined;
}

/** What GitHub keeps from a run. */
export interface Access {
  /** Set when GitHub withholds this run's secrets, and why. */
  withoutSecrets: 'fork' | 'dependabot' | null;
  /** Whether GitHub makes the token read-only whatever the workflow asks for. */
  readOnly: boolean;
}

/** What an event asks of us. It names a pull request; all else is read afresh. */
export interface PullTrigger {
  number: number;
  /** The head when the event fired, if it says, for a run that cannot read the pull request. */
  headSha: string | null;
  byComment: boolean;
}

/** A commit that the merge queue wants checked, and the branch that the queue made for it. */
export interface MergeGroup {
  headSha: string;
  headRef: string;
}

type Route =
  | ({ to: 'pull-request' } & PullTrigger)
  | { to: 'commit'; headSha: string; byComment?: boolean }
  | ({ to: 'merge-queue' } & MergeGroup)
  | ({ to: 'sweep' } & Sweep)
  | { to: 'nothing'; because: string };

const DEPENDABOT = 'dependabot[bot]';

export function accessOf({ name, actor, payload: { pull_request: pull } }: WorkflowEvent): Access {
  if (name === 'pull_request' && pull?.head?.repo?.full_name !== pull?.base?.repo?.full_name) {
    return { withoutSecrets: 'fork', readOnly: true };
  }
  const byDependabot =
    name === 'pull_request_target'
      ? [actor, pull?.user?.login].includes(DEPENDABOT)
      : name === 'pull_request' && actor === DEPENDABOT;
  return { withoutSecrets: byDependabot ? 'dependabot' : null, readOnly: false };
}

/** A sweep in NAME-sweep.yml starts NAME.yml, and any other starts its own workflow. */
export const sweptWorkflow = (path: string): string => path.replace(/-sweep(?=\.ya?ml$)/, '');

function sweepOf({ name, payload, workflowRef = '' }: WorkflowEvent): Route {
  const [, file, ref] = /\/\.github\/workflows\/([^/]+?\.ya?ml)@(.+)$/.exec(workflowRef) ?? [];
  if (file === undefined || ref === undefined)
    throw new SetupError(
      'A run with no `pull-request` input is a sweep, and GITHUB_WORKFLOW_REF names no workflow for it to start. Set the `pull-request` input to a number, such as 12, to review that one.',
    );
  const workflow = {
    file: sweptWorkflow(file),
    // A schedule always runs on the default branch, but a person may pick another.
    ref: payload.repository?.default_branch ?? ref.replace(/^refs\/heads\//, ''),
  };
  return { to: 'sweep', workflow, byHand: name === 'workflow_dispatch' };
}

export function routeOf(event: WorkflowEvent): Route {
  const { name, payload, pullRequest, rerun } = event;
  function named<Value>(what: string, value: Value | null | undefined): Value {
    if (value !== null && value !== undefined) return value;
    throw new SetupError(
      `The "${name}" event names no ${what}. Check the file that GITHUB_EVENT_PATH points to.`,
    );
  }
  const { pull_request: pull, workflow_run: earlier, merge_group: group } = payload;

  switch (name) {
    case 'pull_request_target':
    case 'pull_request': {
      const number = named('pull request', pull?.number);
      return { to: 'pull-request', number, headSha: pull?.head?.sha ?? null, byComment: false };
    }
    case 'issue_comment': {
      const because = whyIgnored(payload);
      if (because !== null) return { to: 'nothing', because };
      const number = named('pull request', payload.issue?.number);
      return { to: 'pull-request', number, headSha: null, byComment: !rerun };
    }
    case 'schedule':
      return sweepOf(event);
    case 'workflow_dispatch':
      if (pullRequest === null) return sweepOf(event);
      return { to: 'pull-request', number: pullRequest, headSha: null, byComment: false };
    case 'workflow_run': {
      const headSha = named('commit', earlier?.head_sha);
      // The pull request's own workflow sent this, so it only says where to look.
      if (earlier?.event === 'pull_request_review_comment')
        return { to: 'commit', headSha, byComment: !rerun };
      // By the event and not the branch, whose name a fork can choose.
      return earlier?.event === 'merge_group'
        ? { to: 'merge-queue', headSha, headRef: named('branch', earlier.head_branch) }
        : { to: 'commit', headSha };
    }
    case 'merge_group': {
      const headSha = named('commit', group?.head_sha);
      return { to: 'merge-queue', headSha, headRef: named('branch', group?.head_ref) };
    }
    default:
      throw new SetupError(
        `Quorum reviews pull requests, and this workflow was started by "${name}". Run it \`on: pull_request_target\` (recommended) or \`on: pull_request\`. It also takes issue_comment, merge_group, schedule, workflow_run and workflow_dispatch.`,
      );
  }
}

function whyIgnored({ action, issue, comment }: Payload): string | null {
  if (action !== 'created') return 'Only a new comment can give a command.';
  if (!issue?.pull_request) return 'The comment is not on a pull request.';
  const body = comment?.body ?? '';
  if (comment?.user?.type !== 'User') {
    const isAuthor = issue.user?.id !== undefined && issue.user.id === comment?.user?.id;
    return isAuthor && parseCommands(body).some(({ kind }) => kind === 'dispute')
      ? null
      : 'Only a person can give a command. The agent that opened a pull request may dispute.';
  }
  return parseCommands(body).length + nearMissIn(body).length === 0
    ? 'The comment holds no command.'
    : null;
}
