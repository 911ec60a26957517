import { Anthropic } from '@anthropic-ai/sdk';
import { oidcFederationProvider } from '@anthropic-ai/sdk/lib/credentials/oidc-federation';
import { WorkloadIdentityError } from '@anthropic-ai/sdk/lib/credentials/types';
import { messageOf } from '../../core/setup-error.js';
import type { Federation } from '../connection.js';
import { newFault, type Fault } from '../fault.js';
import { apiRoot, commonOptions, resetHeaders, isPassingStatus, type Route } from './route.js';

const AUDIENCE = 'https://api.anthropic.com';
const CHECK_PERMISSION = 'Check that the job has `id-token: write`, and re-run it.';
const CHECK_RULE =
  "Check anthropic-federation-rule-id and the ids that go with it, and that the rule matches this repository on every event: match its repository_id claim, since the subject varies. The Claude Console's Workload identity page lists each attempt.";

class NoIdentityToken extends Error {}

/** The runner's toolkit gives the status only in its message, and "undefined" when no answer came. */
function mayPass({ message }: NoIdentityToken): boolean {
  const status = /Error Code : (\d+|undefined)/.exec(message)?.[1];
  return status === 'undefined' || isPassingStatus(Number(status));
}

function signInFault(error: unknown, show: (text: string) => string): Fault | undefined {
  if (error instanceof NoIdentityToken) {
    const cause = `GitHub gave no OIDC token (${show(error.message)}).`;
    if (mayPass(error)) return newFault('outage', 'passing', cause);
    return newFault('credentials', 'session', cause, CHECK_PERMISSION);
  }
  if (!(error instanceof WorkloadIdentityError)) {
    return error instanceof Error && error.cause ? signInFault(error.cause, show) : undefined;
  }
  const { statusCode: status, message, body } = error;
  const said = show(status === null ? message : `${status}: ${messageOf(body)}`);
  const passing = status === null ? /^Failed to reach/.test(message) : isPassingStatus(status);
  if (passing)
    return newFault('outage', 'passing', `The exchange of GitHub's OIDC token failed (${said}).`);
  const cause = `GitHub's OIDC token was not accepted (${said}).`;
  return newFault('credentials', 'session', cause, CHECK_RULE);
}

/** Anthropic's API with no stored secret. The SDK exchanges again before a token runs out. */
export function federationRoute(
  { ruleId, organizationId, serviceAccountId, workspaceId, identityToken }: Federation,
  baseUrl: string | null,
  silenceMs: number,
  stop: AbortSignal,
): Route {
  const baseURL = apiRoot(baseUrl);
  const secrets: string[] = [];
  const exchange = oidcFederationProvider({
    federationRuleId: ruleId,
    organizationId,
    serviceAccountId,
    workspaceId,
    baseURL,
    fetch: (url, init) =>
      fetch(url, { ...init, signal: AbortSignal.any([stop, AbortSignal.timeout(silenceMs)]) }),
    async identityTokenProvider() {
      const token = await identityToken(AUDIENCE).catch((error: unknown) => {
        throw new NoIdentityToken(messageOf(error));
      });
      secrets.push(token);
      return token;
    },
  });
  const client = new Anthropic({
    ...commonOptions(silenceMs),
    baseURL,
    async credentials(options) {
      const access = await exchange(options);
      secrets.push(access.token);
      return access;
    },
  });
  resetHeaders(client);
  return {
    stream: (request, sending) => client.messages.stream(request, sending),
    secrets,
    signInFault,
    advice: {
      credential: 'service account',
      rejected: CHECK_RULE,
      denied: 'Give its workspace access in the Claude Console, or choose another model.',
    },
  };
}
