import { SHORTEST_SECRET } from './secret.js';

const STAND_IN =
  /example|placeholder|redacted|changeme|dummy|your[_-]|[_-]here$|x{6}|0{12}|\*{3}|\.{3}|…/i;
const MADE_UP =
  /sample|fake|mock|(?<![a-z])(test|demo|foo|todo)|^(my|your|some|insert|replace|enter)[A-Za-z_-]{4}|change[_-]|base64|invalid|wrong|xxx|abc123|123456|abcdef|qwerty/i;
const NAMES_ITSELF = /^[a-z_-]*(pass(w[o0]rd)?|secret|token|key|admin|user)[_-]?\d{0,4}$/i;
const REFERENCE =
  /^\$[a-z_]\w*$|^\$[A-Z_][A-Z\d_]*\b|[$#%][{(]|\{\{|\{\w*\}|<\w.*>|^%\w+%$|%[sdv]\b/;
const LOCATION = /^([a-z][\w+.-]*:\/\/|\.{0,2}\/[\w.-]+\/|~\/|arn:|urn:)|\.[a-z]{2,5}$/;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const HASHED_OR_SEALED = /^(\$(2[abxy]?|argon2\w*|[156y])\$|(sha\d+|md5|pbkdf2\w*)[-:$]|ENC[[(])/;
const PATTERN = /\\[dwsn]|\[\^|[aA0]-[zZ9]/;
/** One part of a name such as `oauth2_token`, `db-secret-v2` or `auth.resetPassword`. */
const WORD = /^([A-Z]?[a-z]+([A-Z][a-z]{2,})*|[A-Z]+)?\d{0,5}[a-z]?$/;
/** "password" and "username:password" in base64, and the one-time seed of every tutorial. */
const TEXTBOOK = /^(cGFzc3dvcm|dXNlcm5hbWU6cGFzc3dvcm|dXNlcjpwYXNz|JBSWY3DPEHPK3PXP)/;

/** Whether a value in a provider's format only shows what a key looks like. */
export const isStandIn = (value: string): boolean =>
  STAND_IN.test(value) || new Set(value.slice(-20)).size < 5;

const isName = (value: string): boolean =>
  value.split(/[-_.:/@|,=]+/).every((part) => part.length <= 40 && WORD.test(part));

/** Whether a value of no known format could be a live password or token. */
export function looksReal(value: string): boolean {
  if (value.length < SHORTEST_SECRET || !/^[!-~]+$/.test(value) || isStandIn(value)) return false;
  const start = value.slice(0, 200);
  const harmless = [MADE_UP, NAMES_ITSELF, REFERENCE, LOCATION, UUID, HASHED_OR_SEALED, PATTERN];
  if (harmless.some((pattern) => pattern.test(start)) || TEXTBOOK.test(start) || isName(start))
    return false;
  if (/\d/.test(start)) return /[a-z]/i.test(start);
  // Without a digit, only letters that change case more often than words do.
  return (start.match(/[a-z][A-Z]/g)?.length ?? 0) >= Math.max(3, start.length / 5.5);
}
