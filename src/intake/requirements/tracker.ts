// The contract for a tracker. A new one takes a file in trackers/ and a place in tickets.ts.
import type { Policy } from '../../core/policy.js';
import { SetupError } from '../../core/setup-error.js';

export type TrackerName = keyof Policy['tickets'];

export interface Ticket {
  /** Today's key. A ticket that was moved also answers to its old one. */
  key: string;
  url: string | null;
  title: string;
  body: string;
}

export interface Tracker {
  /** Null when it does not exist, or the account may not see it. */
  read: (key: string) => Promise<Ticket | null>;
  /** Whether the account can see the project. Rejects when it cannot sign in. */
  sees: (project: string) => Promise<boolean>;
}

/** Each setting is an input of the Action, and this variable on the command line. */
export const TRACKER_VARIABLES = {
  'jira-url': 'JIRA_URL',
  'jira-user': 'JIRA_USER',
  'jira-token': 'JIRA_TOKEN',
  'linear-api-key': 'LINEAR_API_KEY',
  'linear-url': 'LINEAR_URL',
} as const;

export type TrackerSetting = keyof typeof TRACKER_VARIABLES;

export interface TrackerAccess {
  /** Where the values came from, so that a message can say what to mend. */
  from: 'inputs' | 'variables';
  values: Partial<Record<TrackerSetting, string>>;
  /** The pauses between the tries of one request. */
  retryWaitsMs?: readonly number[];
}

/** The message holds nothing that the tracker said, as that may be private. */
export class TrackerError extends SetupError {
  constructor(
    /** An `outage` passes by itself. */
    readonly kind: 'outage' | 'setup',
    readonly problem: string,
    readonly fix: string,
  ) {
    super(`${problem} ${fix}`);
  }
}

const SETTINGS = Object.keys(TRACKER_VARIABLES) as TrackerSetting[];
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

export const accessFrom = (
  from: TrackerAccess['from'],
  get: (setting: TrackerSetting) => string,
): TrackerAccess => ({
  from,
  values: Object.fromEntries(SETTINGS.map((each) => [each, get(each)])),
});

export const accessInVariables = (env: NodeJS.ProcessEnv): TrackerAccess =>
  accessFrom('variables', (setting) => env[TRACKER_VARIABLES[setting]]?.trim() ?? '');

export const settingName = ({ from }: TrackerAccess, setting: TrackerSetting): string =>
  from === 'inputs' ? `the \`${setting}\` input` : TRACKER_VARIABLES[setting];

function isSafeAddress(text: string): boolean {
  if (!URL.canParse(text) || /[?#]/.test(text)) return false;
  const { protocol, hostname, username, password } = new URL(text);
  const isSealed = protocol === 'https:' || (protocol === 'http:' && LOOPBACK.test(hostname));
  return isSealed && username === '' && password === '';
}

/** What is wrong with a value that is set. It is never repeated: it may hold a credential. */
function faultIn(access: TrackerAccess, setting: TrackerSetting): TrackerError | null {
  const value = access.values[setting] ?? '';
  if (value === '') return null;
  const unusable = `The value of ${settingName(access, setting)} cannot be used.`;
  if (setting.endsWith('-url')) {
    const fix = 'Give an https:// address with no user, password or query.';
    return isSafeAddress(value) ? null : new TrackerError('setup', unusable, fix);
  }
  if (setting === 'jira-user' || /^[!-~]+$/.test(value)) return null;
  return new TrackerError('setup', unusable, 'Give the token alone, with no space or line break.');
}

export const accessProblems = (access: TrackerAccess): string[] =>
  SETTINGS.flatMap((setting) => faultIn(access, setting)?.message ?? []);

/** A setting's checked value. Without a `fallback`, it must be set. */
export function valueOf(access: TrackerAccess, setting: TrackerSetting, fallback?: string): string {
  const fault = faultIn(access, setting);
  if (fault) throw fault;
  const given = access.values[setting] ?? '';
  const value = given === '' ? fallback : given;
  if (value !== undefined) return value;
  throw new TrackerError(
    'setup',
    `The policy's \`tickets\` cannot be read, as ${settingName(access, setting)} is empty.`,
    'Set it, or take the project out of the policy.',
  );
}
