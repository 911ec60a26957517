import type { Policy } from '../../core/policy.js';
import type { Explanation, Fault } from '../../model/fault.js';
import { probe } from '../../model/transport/client.js';
import { BadModelSetting, modelFrom } from '../environment.js';
import { failed, named, ok, skipped, type Check, type Outcome } from './check.js';
import { isExpression, type Gate } from './gates.js';

const ROLES = ['review', 'triage', 'fallback'] as const;
const AGAIN = 'Then run `quorum doctor` again.';

const failureOf = ({ cause, halves }: Explanation): Outcome =>
  halves
    ? failed(halves.problem, halves.fix)
    : failed(cause, `Check the network, and the model API's address and status. ${AGAIN}`);

const unasked = (key: Outcome, why: string): Check[] => [
  ...named('key', [key]),
  ...ROLES.flatMap((role) => named(`${role} model`, [skipped(why)])),
];

function judge(models: Policy['models'], faults: Map<string, Fault | null>): Check[] {
  const all = [...faults.values()];
  const isAccepted = all.includes(null);
  const general = all.find((fault) => fault?.reach === 'session');
  if (general && !isAccepted) return unasked(failureOf(general), 'It needs a working key.');
  const key = isAccepted
    ? ok("The model API accepts this shell's credentials. The workflow's secret cannot be read.")
    : skipped('No model answered, so nothing shows whether it works.');
  return [
    ...named('key', [key]),
    ...ROLES.flatMap((role) => {
      const fault = faults.get(models[role]);
      return named(`${role} model`, [fault ? failureOf(fault) : ok(`${models[role]} answers.`)]);
    }),
  ];
}

/** Another provider has other credentials and other models, so its answers would show nothing. */
function mismatch({ step }: Gate, env: NodeJS.ProcessEnv): string | null {
  const providerOf = (given = '') => given.trim().toLowerCase() || 'anthropic';
  const [theirs, ours] = [providerOf(step.inputs.provider), providerOf(env.QUORUM_PROVIDER)];
  if (isExpression(theirs)) return null;
  if (theirs !== ours)
    return `The workflow's provider is ${theirs}, and this shell's is ${ours}. Set QUORUM_PROVIDER to match.`;
  return ours === 'anthropic' &&
    step.inputs['anthropic-base-url'] &&
    !env.ANTHROPIC_BASE_URL?.trim()
    ? 'The workflow uses a gateway, and this shell does not. Set ANTHROPIC_BASE_URL to match.'
    : null;
}

/** `models` is null when the policy that names them is invalid. */
export async function checkModels(
  models: Policy['models'] | null,
  env: NodeJS.ProcessEnv,
  gate?: Gate,
): Promise<Check[]> {
  const differs = gate && mismatch(gate, env);
  if (differs) return unasked(skipped(differs), "It needs the workflow's provider.");
  try {
    const connection = modelFrom(env);
    if ('unavailable' in connection)
      return unasked(skipped('This shell has none. Set ANTHROPIC_API_KEY.'), 'It needs a key.');
    const unknown = 'The policy names the models, and it is invalid.';
    if (models === null) return unasked(skipped(unknown), unknown);
    const answers = [...new Set(Object.values(models))].map(
      async (model) => [model, await probe(connection, model)] as const,
    );
    return judge(models, new Map(await Promise.all(answers)));
  } catch (error) {
    if (!(error instanceof BadModelSetting)) throw error;
    return unasked(failureOf(error.explanation), 'It needs a working connection.');
  }
}
