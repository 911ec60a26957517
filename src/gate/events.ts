import { SetupError } from '../core/setup-error.js';

/** The parts of a webhook payload that we read. */
export interface Payload {
  pull_request?: {
    number?: number;
    user?: { login?: string } | null;
    head?: { sha?: string; repo?: { full_name?: string } | null };
    base?: { repo?: { full_name?: string } };
  };
}

/** What an event asks of us. It names a pull request; all else is read afresh. */
export interface Trigger {
  number: number;
  /** The head when the event fired, for a run that cannot read the pull request. */
  headSha: string;
  /** Set when GitHub withholds this run's secrets, and why. */
  withoutSecrets: 'fork' | 'dependabot' | null;
  /** Whether GitHub makes the token read-only whatever the workflow asks for. */
  readOnly: boolean;
}

const EVENTS = ['pull_request_target', 'pull_request'];
const DEPENDABOT = 'dependabot[bot]';

export function triggerOf(event: { name: string; actor: string; payload: Payload }): Trigger {
  if (!EVENTS.includes(event.name)) {
    throw new SetupError(
      `Quorum reviews pull requests, and this workflow was started by "${event.name}". Run it \`on: pull_request_target\` (recommended) or \`on: pull_request\`.`,
    );
  }
  const pull = event.payload.pull_request;
  if (pull?.number === undefined || pull.head?.sha === undefined) {
    throw new SetupError(
      `The "${event.name}" event names no pull request. Check the file that GITHUB_EVENT_PATH points to.`,
    );
  }
  const readOnly =
    event.name === 'pull_request' && pull.head.repo?.full_name !== pull.base?.repo?.full_name;
  const byDependabot = event.actor === DEPENDABOT || pull.user?.login === DEPENDABOT;
  return {
    number: pull.number,
    headSha: pull.head.sha,
    withoutSecrets: readOnly ? 'fork' : byDependabot ? 'dependabot' : null,
    readOnly,
  };
}
