import type { Account, Scope } from './records.js';
import { forbidden, type Reply } from './replies.js';
import type { Site } from './site.js';

export interface Call {
  site: Site;
  viewer: Account;
  url: URL;
  /** The `owner/name` in the path. */
  repository: string;
  params: Record<string, string>;
  /** Already checked against the operation's schema. */
  body: unknown;
  access: 'read' | 'write';
}

/** Handlers by OpenAPI operation id. */
export type Routes = Record<string, (call: Call) => Reply>;

/** Refuses the call unless the token holds one of the scopes. */
export function demand({ site, access, repository }: Call, ...scopes: Scope[]): void {
  if (!scopes.some((scope) => site.allows(scope, access, repository))) throw forbidden();
}
