import { readInputs } from '../../gate/events/inputs.js';
import type { Settings } from '../../github/settings.js';
import { gh } from '../init/gh-commands.js';
import type { Home } from '../init/remote.js';
import { failed, ok, skipped, warning, type CheckOutcome } from './check.js';
import { isExpression, type Gate } from './gates.js';

/** A variable that was set for an outage and then forgotten lets everything through. */
export function checkMode({ variables }: Settings, gates: Gate[], home: Home): CheckOutcome[] {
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
