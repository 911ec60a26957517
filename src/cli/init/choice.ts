import { SetupError } from '../../core/setup-error.js';
import { PLACEHOLDER } from './action-path.js';
import { policiesFor } from './event-policy.js';
import type { Home } from './remote.js';
import { MAIN_WORKFLOW, type Setup } from './templates.js';

export interface InitOptions {
  private?: true;
  public?: true;
  relay?: true;
  app?: true;
  mergeQueue?: boolean;
  action?: string;
  force?: true;
}

export interface Choice extends Setup {
  /** Whether an admin has yet to allow `pull_request_target`. */
  needsEventPolicy: 'yes' | 'no' | 'if-public';
  /** Why this set-up, with each assumption. */
  reasons: string[];
}

function visibility(options: InitOptions, { settings }: Home): [boolean | null, string] {
  if (options.private) return [false, 'Setting up a private repository.'];
  if (options.public ?? options.relay) return [true, 'Setting up a public repository.'];
  if ('unread' in settings)
    return [
      null,
      `Assuming a public repository, whose workflow works in a private one too. --private or --public settles it. (${settings.unread})`,
    ];
  const { isPublic } = settings.value;
  return [isPublic, `GitHub says that the repository is ${isPublic ? 'public' : 'private'}.`];
}

function queue({ mergeQueue }: InitOptions, { settings }: Home): [boolean, ...string[]] {
  if (mergeQueue !== undefined) return [mergeQueue];
  const reading = 'value' in settings ? settings.value.hasMergeQueue : settings;
  if ('unread' in reading) return [false, 'Assuming no merge queue. Add --merge-queue for one.'];
  return reading.value ? [true, 'GitHub says that it has a merge queue.'] : [false];
}

/** Flags decide first, then what GitHub says, then a default that works in either case. */
export function chooseSetup(options: InitOptions, home: Home): Choice {
  if (options.private && (options.public ?? options.relay))
    throw new SetupError('--private does not go with --public or --relay. Give one of them.');
  if (options.app && options.relay)
    throw new SetupError('There is no workflow for --app with --relay. Give one of them.');

  const [isPublic, why] = visibility(options, home);
  const [hasMergeQueue, ...whyQueue] = queue(options, home);
  const reading = 'value' in home.settings ? home.settings.value.eventPolicies : home.settings;
  const policies = 'value' in reading ? policiesFor(reading.value, MAIN_WORKFLOW) : [];
  const forbidding = policies.find(({ events }) => !events.includes('pull_request_target'));
  const isChosen = options.app ?? options.private ?? options.public ?? options.relay ?? false;
  const reasons = [why, ...whyQueue];
  if (forbidding && !options.relay)
    reasons.push(
      `The Actions policy "${forbidding.name}" forbids pull_request_target${isChosen ? '. Allow it there, or use --relay' : ', so a relay starts the review'}.`,
    );

  let kind: Setup['kind'] = isPublic === false ? 'private' : 'public';
  if (options.app) kind = 'app';
  if (options.relay ?? (forbidding && !isChosen)) kind = 'relay';
  const { isEnterpriseServer } = home;
  if (isEnterpriseServer)
    reasons.push('Taking the remote for GitHub Enterprise Server, which has no `queue: max`.');
  const isSettled =
    kind === 'relay' || isPublic === false || isEnterpriseServer || policies.length > 0;
  return {
    kind,
    hasMergeQueue,
    isEnterpriseServer,
    action: options.action ?? PLACEHOLDER,
    needsEventPolicy: isSettled ? 'no' : isPublic ? 'yes' : 'if-public',
    reasons,
  };
}
