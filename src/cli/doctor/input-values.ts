import { readInputs } from '../../gate/inputs.js';
import { failed, warning, type Outcome } from './check.js';
import { isExpression, placeOf, type Gate } from './gates.js';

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
export function valueProblems(gate: Gate): Outcome[] {
  const withoutKey = refusals(gate, '');
  const refused = `${placeOf(gate)} gives an input that the Action refuses`;
  // A secret that does not exist is empty, so a left-over line for the key may do no harm.
  return refusals(gate, 'set').map((problem) =>
    withoutKey.includes(problem)
      ? failed(`${refused}.`, problem)
      : warning(`${refused} once the key's secret exists.`, problem),
  );
}
