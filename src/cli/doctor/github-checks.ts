import { listOf } from '../../core/wording.js';
import { readInputs } from '../../gate/events/inputs.js';
import { CONTEXT } from '../../gate/status/status.js';
import type { Settings } from '../../github/settings.js';
import {
  policiesFor,
  ACTIONS_APP_ID,
  allowEventsCommand,
  requireCommand,
  gh,
} from '../init/gh-commands.js';
import type { Home } from '../init/remote.js';
import {
  failed,
  named,
  ok,
  okUnless,
  skipped,
  warning,
  type Check,
  type Outcome,
} from './check.js';
import {
  appStepOf,
  runsOn,
  usesOwnToken,
  areInitsOwn,
  orRewrite,
  isExpression,
  type Gate,
} from './gates.js';

type Rule = (settings: Settings, gates: Gate[], home: Home) => Outcome[];

const checkRequired: Rule = ({ defaultBranch, rulesetChecks, classicChecks }, gates, home) => {
  const readings = [rulesetChecks, classicChecks];
  const sources = readings
    .flatMap((reading) => ('value' in reading ? reading.value : []))
    .filter(({ context }) => context === CONTEXT)
    .map(({ appId }) => appId);
  const usesApp = gates.some(appStepOf);
  if (sources.length === 0) {
    const unread = readings.flatMap((reading) => ('unread' in reading ? reading.unread : []));
    if (unread.length > 0) return [skipped(unread.join(' '))];
    return [
      failed(
        `Neither a ruleset nor branch protection requires ${CONTEXT} on ${defaultBranch}.`,
        `Add a ruleset${usesApp ? ", with your App's id for APP_ID" : ''}:\n${requireCommand(home, usesApp)}`,
      ),
    ];
  }
  const choose = (source: string) => `In the rule, choose ${source} as the status's source.`;
  const pinned = sources.filter((id) => id !== null);
  if (usesApp && pinned.includes(ACTIONS_APP_ID))
    return [
      failed(`${CONTEXT} must come from GitHub Actions, but your App sets it.`, choose('the App')),
    ];
  if (usesApp && pinned.length === 0)
    return [warning(`${CONTEXT} counts from any source, not just your App.`, choose('the App'))];
  const other = pinned.find((id) => id !== ACTIONS_APP_ID);
  const isOwnToken = gates.length > 0 && gates.every(usesOwnToken);
  if (isOwnToken && other !== undefined && home.remote?.host === 'github.com')
    return [
      failed(
        `${CONTEXT} must come from the App ${other}, but GitHub Actions sets it.`,
        choose('GitHub Actions'),
      ),
    ];
  return [ok(`${CONTEXT} is required on ${defaultBranch}.`)];
};

const checkQueue: Rule = ({ defaultBranch, hasMergeQueue }, gates) => {
  if ('unread' in hasMergeQueue) return [skipped(hasMergeQueue.unread)];
  if (!hasMergeQueue.value) return [ok(`${defaultBranch} has no merge queue.`)];
  if (gates.some((gate) => runsOn(gate, 'merge_group')))
    return [ok('The merge queue has its workflow.')];
  return [
    failed(
      `${defaultBranch} has a merge queue, and no workflow gives its commits a status.`,
      areInitsOwn(gates)
        ? 'Run `quorum init --merge-queue`.'
        : 'Add the workflow that docs/setup.md gives for a merge queue.',
    ),
  ];
};

const checkEventPolicy: Rule = ({ isPublic, eventPolicies }, gates, home) => {
  if (gates.length === 0) return [skipped('There is no workflow to check.')];
  if ('unread' in eventPolicies) return [skipped(eventPolicies.unread)];
  // There is no relay for an App.
  const mayRelay = areInitsOwn(gates) && !gates.some(appStepOf);
  const triggers = [...new Set(gates.flatMap((gate) => gate.triggers))];
  const found = [...new Set(triggers.map(({ path }) => path))].flatMap((path) => {
    const used = triggers.filter((each) => each.path === path).map(({ event }) => event);
    const policies = policiesFor(eventPolicies.value, path);
    const isBlockedByDefault = isPublic && !home.isEnterpriseServer && policies.length === 0;
    if (isBlockedByDefault && used.includes('pull_request_target'))
      return failed(
        `No Actions policy allows pull_request_target for ${path}, as a public repository needs.`,
        `${orRewrite('Allow it with the command below', mayRelay, '--relay --force')}\n${allowEventsCommand(home, path, used)}`,
      );
    return policies.flatMap(({ name, events }) => {
      const barred = listOf(used.filter((event) => !events.includes(event)));
      if (barred === '') return [];
      return failed(
        `The Actions policy "${name}" forbids ${barred} for ${path}.`,
        `Allow ${barred} in that policy, under Settings > Actions > Policies.`,
      );
    });
  });
  return okUnless(found, "GitHub allows the workflows' events.");
};

export function checkGitHub(home: Home, gates: Gate[]): Check[] {
  const { settings } = home;
  const rules = {
    'required status': checkRequired,
    'merge queue': checkQueue,
    'Actions policy': checkEventPolicy,
    mode: checkMode,
  };
  return Object.entries(rules).flatMap(([name, rule]) =>
    named(
      name,
      'value' in settings ? rule(settings.value, gates, home) : [skipped(settings.unread)],
    ),
  );
}

/** A variable that was set for an outage and then forgotten lets everything through. */
function checkMode({ variables }: Settings, gates: Gate[], home: Home): Outcome[] {
  if (gates.length === 0) return [skipped('There is no workflow to check.')];
  const expressions = gates.map(({ step }) => step.inputs.mode?.trim() ?? '').filter(isExpression);
  if (expressions.length === 0) return [ok('No variable sets the mode.')];
  return [...new Set(expressions)].map((expression) => {
    const name = /^\$\{\{\s*vars\.(\w+)\s*\}\}$/.exec(expression)?.[1]?.toUpperCase();
    if (name === undefined) return skipped(`The mode is ${expression}, which is not worked out.`);
    if ('unread' in variables) return skipped(`${name} was not checked. ${variables.unread}`);
    const value = variables.value.get(name);
    if (value === undefined)
      return ok(
        `The repository does not set ${name}. Its organization and environments are not read.`,
      );
    const { mode, problems } = readInputs((input) => (input === 'mode' ? value.trim() : ''));
    const fix = `Delete it to gate:\n${gh(home, `variable delete ${name}`)}`;
    if (problems.length > 0)
      return failed(`The variable ${name} is neither gating nor advisory.`, fix);
    return mode === 'advisory'
      ? warning(`The variable ${name} is advisory, so every pull request passes.`, fix)
      : ok(`The variable ${name} is gating.`);
  });
}
