import { SetupError } from '../../core/setup-error.js';
import type { Existing } from './existing.js';
import { policiesFor } from './gh-commands.js';
import type { Home } from './remote.js';
import {
  isActionPath,
  isPlaceholderPath,
  PLACEHOLDER,
  MAIN_WORKFLOW,
  REUSABLE_WORKFLOW,
  type Setup,
} from './templates.js';

export interface InitOptions {
  private?: true;
  public?: true;
  relay?: true;
  app?: true;
  mergeQueue?: boolean;
  resolveThreads?: boolean;
  action?: string;
  reusable?: true;
  calls?: string | false;
  force?: true;
}

export interface Choice extends Setup {
  /** Whether an admin has yet to allow `pull_request_target`. */
  needsEventPolicy: 'yes' | 'no' | 'if-public';
  /** Whether the workflows that exist already have this kind and this Action. */
  isAsBefore: boolean;
  /** Why this set-up, with each assumption. */
  reasons: string[];
}

function visibility(
  options: InitOptions,
  { settings }: Home,
  { kind }: Existing,
): [boolean | null, string] {
  if (options.private) return [false, 'Setting up a private repository.'];
  if (options.public ?? options.relay) return [true, 'Setting up a public repository.'];
  if ('unread' in settings && kind !== null)
    return [kind === 'private' ? false : null, `GitHub was not read. (${settings.unread})`];
  if ('unread' in settings)
    return [
      null,
      `Assuming a public repository, whose workflow works in a private one too. --private or --public settles it. (${settings.unread})`,
    ];
  const { isPublic } = settings.value;
  return [isPublic, `GitHub says that the repository is ${isPublic ? 'public' : 'private'}.`];
}

function queue(
  { mergeQueue }: InitOptions,
  { settings }: Home,
  existing: Existing,
): [boolean, ...string[]] {
  if (mergeQueue !== undefined) return [mergeQueue];
  if (existing.hasMergeQueue) return [true];
  const reading = 'value' in settings ? settings.value.hasMergeQueue : settings;
  if ('unread' in reading) return [false, 'Assuming no merge queue. Add --merge-queue for one.'];
  return reading.value ? [true, 'GitHub says that it has a merge queue.'] : [false];
}

function actionOf(options: InitOptions, { action }: Existing): string {
  if (options.action !== undefined || action === null) return options.action ?? PLACEHOLDER;
  if (isActionPath(action)) return action;
  throw new SetupError(
    `The workflow uses ${JSON.stringify(action)}, which names no version of the Action. Add --action owner/name@ref. Nothing was written.`,
  );
}

/** A repository alone stands for the file that `--reusable` writes there. */
function calledBy({ calls, app, relay }: InitOptions, existing: Existing): string | null {
  if (calls === false) return null;
  if ((calls ?? existing.calls) !== null && (app ?? relay))
    throw new SetupError(
      'There is no caller for --app or --relay. Give --no-calls for workflows of its own. Nothing was written.',
    );
  if (calls === undefined) return existing.calls;
  const path = calls.replace(/^([^/@]+\/[^/@]+)@/, `$1/${REUSABLE_WORKFLOW}@`);
  if (isActionPath(path) && /^[^/]+\/[^/]+\/\.github\/workflows\/[^/]+\.ya?ml@/.test(path))
    return path;
  throw new SetupError(
    `--calls is ${JSON.stringify(calls)}. Give it as owner/name@ref, or as owner/name/.github/workflows/FILE.yml@ref. Nothing was written.`,
  );
}

const namesKind = (options: InitOptions): boolean =>
  options.app ?? options.private ?? options.public ?? options.relay ?? false;

/** `isKept` says that the workflows which exist settled it. */
function kindOf(
  options: InitOptions,
  existing: Existing,
  {
    calls,
    isPublic,
    needsRelay,
  }: { calls: string | null; isPublic: boolean | null; needsRelay: boolean },
): { kind: Setup['kind']; isKept: boolean } {
  if (options.relay) return { kind: 'relay', isKept: false };
  if (options.app) return { kind: 'app', isKept: false };
  if (!namesKind(options) && calls === null) {
    if (existing.kind !== null) return { kind: existing.kind, isKept: true };
    if (needsRelay && existing.action === null) return { kind: 'relay', isKept: false };
  }
  return { kind: isPublic === false ? 'private' : 'public', isKept: false };
}

/** Flags decide first, then the workflows that exist, then GitHub, then a default for any case. */
export function chooseSetup(options: InitOptions, home: Home, existing: Existing): Choice {
  if (options.private && (options.public ?? options.relay))
    throw new SetupError('--private does not go with --public or --relay. Give one of them.');
  if (options.app && options.relay)
    throw new SetupError('There is no workflow for --app with --relay. Give one of them.');

  const calls = calledBy(options, existing);
  const [isPublic, why] = visibility(options, home, existing);
  const [hasMergeQueue, ...whyQueue] = queue(options, home, existing);
  const reading = 'value' in home.settings ? home.settings.value.eventPolicies : home.settings;
  const policies = 'value' in reading ? policiesFor(reading.value, MAIN_WORKFLOW) : [];
  const forbidding = policies.find(({ events }) => !events.includes('pull_request_target'));
  const needsRelay = forbidding !== undefined;
  const { kind, isKept } = kindOf(options, existing, { calls, isPublic, needsRelay });
  const action = actionOf(options, existing);

  const resolvesThreads = options.resolveThreads ?? existing.resolvesThreads;
  const reasons = [why, ...whyQueue];
  if (!resolvesThreads)
    reasons.push(
      'Threads of fixed findings stay unresolved. --resolve-threads grants the `contents: write` that it takes.',
    );
  if (isKept) reasons.push(`Keeping to the kind of workflow that is here: --${kind}.`);
  if (action === existing.action) reasons.push(`Keeping to the Action that is here: ${action}.`);
  if (calls !== null)
    reasons.push(
      `Calling ${calls}.`,
      ...(isPlaceholderPath(action)
        ? ['Replies in threads wait for the next run. --action adds the workflows for them.']
        : []),
    );
  if (forbidding && !options.relay) {
    const orRelay = kind === 'app' || calls ? '' : ', or run `quorum init --relay --force`';
    const remedy =
      kind === 'relay' ? ', so a relay starts the review' : `. Allow it there${orRelay}`;
    reasons.push(`The Actions policy "${forbidding.name}" forbids pull_request_target${remedy}.`);
  }
  const { isEnterpriseServer } = home;
  if (isEnterpriseServer)
    reasons.push('Taking the remote for GitHub Enterprise Server, which has no `queue: max`.');
  const isSettled =
    kind === 'relay' || isPublic === false || isEnterpriseServer || policies.length > 0;
  return {
    kind,
    hasMergeQueue,
    resolvesThreads,
    isEnterpriseServer,
    action,
    calls,
    sharesWorkflow: options.reusable ?? existing.sharesWorkflow,
    isAsBefore:
      calls === existing.calls &&
      (action === existing.action || (calls !== null && existing.action === null)) &&
      resolvesThreads === existing.resolvesThreads &&
      (!namesKind(options) || calls !== null || kind === existing.kind),
    needsEventPolicy: isSettled ? 'no' : isPublic ? 'yes' : 'if-public',
    reasons,
  };
}
