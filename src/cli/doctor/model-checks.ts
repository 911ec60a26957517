import type { Policy } from '../../core/policy.js';
import type { ExplainedCause, Fault } from '../../model/fault.js';
import { probe, type Probe } from '../../model/transport/probe.js';
import { REPORT_TRIAGE } from '../../review/reviewers/reports.js';
import { PANEL_TOOLS } from '../../review/session.js';
import { BadModelSetting, modelFrom } from '../environment.js';
import { failed, named, ok, skipped, type Check, type Outcome } from './check.js';
import { isExpression, type Gate } from './gates.js';

const ROLES = ['review', 'triage', 'fallback'] as const;
type Role = (typeof ROLES)[number];
const AGAIN = 'Then run `quorum doctor` again.';

const failureOf = ({ cause, halves }: ExplainedCause): Outcome =>
  halves
    ? failed(halves.problem, halves.fix)
    : failed(cause, `Check the network, and the model API's address and status. ${AGAIN}`);

const unasked = (key: Outcome, why: string): Check[] => [
  ...named('key', [key]),
  ...ROLES.flatMap((role) => named(`${role} model`, [skipped(why)])),
];

function judge(models: Policy['models'], faults: Map<Role, Fault | null>): Check[] {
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
      const fault = faults.get(role);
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

const probeFor = (role: Role, { models, effort }: Pick<Policy, 'models' | 'effort'>): Probe =>
  role === 'triage'
    ? { model: models.triage, effort: 'low', tools: [REPORT_TRIAGE] }
    : { model: models[role], effort, tools: PANEL_TOOLS };

/** `policy` is null when it is invalid. */
export async function checkModels(
  policy: Pick<Policy, 'models' | 'effort'> | null,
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
    if (policy === null) return unasked(skipped(unknown), unknown);
    const answers = ROLES.map(
      async (role) => [role, await probe(connection, probeFor(role, policy))] as const,
    );
    return judge(policy.models, new Map(await Promise.all(answers)));
  } catch (error) {
    if (!(error instanceof BadModelSetting)) throw error;
    return unasked(failureOf(error.explanation), 'It needs a working connection.');
  }
}
