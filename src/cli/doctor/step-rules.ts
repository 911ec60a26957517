import { readFileSync } from 'node:fs';
import { closest, distance } from 'fastest-levenshtein';
import { parse } from 'yaml';
import { readInputs } from '../../gate/events/inputs.js';
import { isActionPath, isPlaceholderPath } from '../init/templates.js';
import { failed, warning, okUnless, type Outcome } from './check.js';
import {
  isExpression,
  whereIs,
  runsOn,
  areInitsOwn,
  orRewrite,
  MODEL_ACCESS,
  type Gate,
} from './gates.js';

/** The inputs that others depend on. Any other expression is judged as if it were left out. */
const PAIRED = /^(anthropic-.*-id|region|project)$/;

/** What the Action would refuse, given the most favourable value for each expression. */
function refusals({ step }: Gate, key: string): string[] {
  const [fewest = []] = ['', 'bedrock', 'vertex']
    .map((provider) => {
      const guesses: Partial<Record<string, string>> = { provider, 'anthropic-api-key': key };
      return readInputs((name) => {
        const value = step.inputs[name]?.trim() ?? '';
        return isExpression(value) ? (guesses[name] ?? (PAIRED.test(name) ? 'set' : '')) : value;
      }).problems;
    })
    .sort((a, b) => a.length - b.length);
  return fewest;
}

/** Puts the inputs through the Action's own validation. */
function valueProblems(gate: Gate): Outcome[] {
  const withoutKey = refusals(gate, '');
  const refused = `${whereIs(gate)} gives an input that the Action refuses`;
  // A secret that does not exist is empty, so a left-over line for the key may do no harm.
  return refusals(gate, 'set').map((problem) =>
    withoutKey.includes(problem)
      ? failed(`${refused}.`, problem)
      : warning(`${refused} once the key's secret exists.`, problem),
  );
}

export function declaredInputs(): string[] {
  const source = readFileSync(new URL('../../../action.yml', import.meta.url), 'utf8');
  return Object.keys((parse(source) as { inputs: object }).inputs);
}

function actionProblems(gate: Gate): Outcome[] {
  const { uses } = gate.step;
  const fix = orRewrite(
    "Put the Action's path there as owner/name@ref",
    areInitsOwn([gate]),
    '--force --action owner/name@ref',
  );
  if (isPlaceholderPath(uses))
    return [failed(`${whereIs(gate)} still uses the placeholder ${uses}.`, fix)];
  if (isActionPath(uses) || /^(\.\/|docker:\/\/)/.test(uses)) return [];
  return [failed(`${whereIs(gate)} uses "${uses}", which names no version of the Action.`, fix)];
}

export const checkAction = (gates: Gate[]): Outcome[] =>
  okUnless(
    gates.flatMap(actionProblems),
    "The Action's path has a version, and is no placeholder.",
  );

function inputProblems(gate: Gate, declared: string[]): Outcome[] {
  const { inputs } = gate.step;
  const place = whereIs(gate);
  const found = Object.keys(inputs)
    .filter((name) => !declared.includes(name))
    .map((name) => {
      const near = closest(name, declared);
      return failed(
        `${place} gives the unknown input "${name}".`,
        distance(name, near) <= 3 ? `Did you mean "${near}"?` : 'Remove it.',
      );
    });
  found.push(...valueProblems(gate));
  const fromSecret = '`anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}`';
  const key = inputs['anthropic-api-key'];
  if (key && !isExpression(key))
    found.push(failed(`${place} holds a key as plain text.`, `Revoke it, and use ${fromSecret}.`));
  if (inputs.mode?.toLowerCase() === 'advisory')
    found.push(warning(`${place} is advisory, so it always passes.`, 'Remove `mode` to gate.'));
  if (gate.isForQueue) return found;
  // `provider: anthropic` says only what leaving it out would.
  const ways = Object.entries(inputs).filter(([name]) => MODEL_ACCESS.test(name));
  if (ways.every(([, value = '']) => /^(anthropic)?$/i.test(value)))
    found.push(failed(`${place} gives Quorum no way to reach a model.`, `Add ${fromSecret}.`));
  const { permissions } = gate.job;
  const maySignIn =
    typeof permissions === 'string'
      ? permissions === 'write-all'
      : permissions?.['id-token'] === 'write';
  if (inputs['anthropic-federation-rule-id'] && !maySignIn)
    found.push(
      failed(
        `${place} cannot sign in with OIDC.`,
        "Add `id-token: write` to the job's `permissions`.",
      ),
    );
  if (runsOn(gate.workflow, 'workflow_dispatch') && !inputs['pull-request'])
    found.push(
      failed(
        `${place} names no pull request for workflow_dispatch.`,
        'Add `pull-request: ${{ inputs.pull-request }}`.',
      ),
    );
  return found;
}

export const checkInputs = (gates: Gate[], declared: string[]): Outcome[] =>
  okUnless(
    gates.flatMap((gate) => inputProblems(gate, declared)),
    'The Action takes every input, as far as the file shows its value.',
  );
