/** Trades a token of the workflow's for a short-lived one of Anthropic's. */
export interface Federation {
  name: 'federation';
  ruleId: string;
  organizationId: string;
  serviceAccountId: string | undefined;
  workspaceId: string | undefined;
  /** Gives a new token each time, since one may be good for a single exchange. */
  identityToken: (audience: string) => Promise<string>;
}

/** Its credentials are found by the cloud's own library, where that looks for them. */
export type Cloud =
  | { name: 'bedrock'; region: string }
  | { name: 'vertex'; region: string; project: string };

/** How to reach a Messages API. */
export interface Connection {
  /** Not used with a `provider`. */
  apiKey: string;
  /** Null for the provider's own. */
  baseUrl: string | null;
  /** Left out for a key, or for a server that needs none. */
  provider?: Federation | Cloud;
}
