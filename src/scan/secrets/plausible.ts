import { SHORTEST_SECRET } from './secret.js';

const STAND_IN =
  /example|placeholder|redacted|changeme|dummy|your[_-]|[_-]here$|x{6}|0{12}|\*{3}|\.{3}|…/i;
const MADE_UP =
  /sample|fake|mock|(?<![a-z])(test|demo|foo|todo)|^(my|your|some|insert|replace|enter)[A-Za-z_-]{4}|change[_-]|base64|invalid|wrong|xxx|abc123|123456|abcdef|qwerty/i;
const NAMES_ITSELF = /^[a-z_-]*(pass(w[o0]rd)?|secret|token|key|admin|user)[_-]?\d{0,4}$/i;
const REFERENCE =
  /^\$[a-z_]\w*$|^\$[A-Z_][A-Z\d_]*\b|[$#%][{(]|\{\{|\{\w*\}|<\w.*>|^%\w+%$|%[sdv]\b/;
const LOCATION =
  /^([a-z][\w+.-]*:\/\/|\.{0,2}\/[\w.-]+\/|~\/|arn:|urn:)|\.(pem|key|crt|jks|pfx|gpg|enc|env|txt|json|ya?ml|js|css|html|png|svg)$/;
const DOTTED = /\.[a-z]{2,5}$/;
/** The whole of a reference or of a pattern's class, where a random value has only the opening. */
const WELL_FORMED =
  /^\$\w+$|\$[A-Z_][A-Z\d_]{3,}|\{[^{}]*\}|[$%]\([\w./-]+\)|<[\w-]+>|^%\w+%$|\[[^\]]*-[^\]]*\]/g;
/** An account or a contract on a blockchain. Its key is longer. */
const ADDRESS = /^0x[\da-f]{40}$/i;
const HASHED_OR_SEALED = /^(\$(2[abxy]?|argon2\w*|[156y])\$|(sha\d+|md5|pbkdf2\w*)[-:$]|ENC[[(])/;
const PATTERN = /\\[dwsn]|\[\^|[aA0]-[zZ9]/;
/** One part of a name such as `oauth2_token`, `db-secret-v2` or `auth.resetPassword`. */
const WORD = /^([A-Z]?[a-z]+([A-Z][a-z]{2,})*|[A-Z]+)?\d{0,5}[a-z]?$/;
/** "password" and "username:password" in base64, and the one-time seed and UUIDs of tutorials. */
const TEXTBOOK =
  /^(cGFzc3dvcm|dXNlcm5hbWU6cGFzc3dvcm|dXNlcjpwYXNz|JBSWY3DPEHPK3PXP|123e4567-|550e8400-|3fa85f64-)/;

/** Whether a value in a provider's format only shows what a key looks like. */
export const isStandIn = (value: string): boolean =>
  STAND_IN.test(value) || new Set(value.slice(-20)).size < 5;

/** Words around one number, such as `oauth2proxy` or `colorBlue500Alpha`. */
function isNumberedName(part: string): boolean {
  const [, left, right] = /^([a-z]+)\d{1,4}([a-z]+)$/i.exec(part) ?? [];
  if (left === undefined || right === undefined) return false;
  const words = [left.length > 1 ? left : [], right]
    .flat()
    .flatMap((each) => each.split(/(?=[A-Z])/));
  return words.every(
    (word) => word.length >= 3 && /[aeiouy]/i.test(word) && !/[^aeiouy]{4}/i.test(word),
  );
}

/** Letters and digits take turns more often than in any name. */
const isScrambled = (value: string): boolean =>
  (value.replace(WELL_FORMED, ' ').match(/[a-z](?=\d)|\d(?=[a-z])/gi)?.length ?? 0) >= 4;

const isName = (value: string): boolean =>
  value
    .split(/[-_.:/@|,=]+/)
    .every((part) => part.length <= 40 && (WORD.test(part) || isNumberedName(part)));

/** Whether a value of no known format could be a live password or token. */
export function looksReal(value: string): boolean {
  if (value.length < SHORTEST_SECRET || !/^[!-~]+$/.test(value) || isStandIn(value)) return false;
  const start = value.slice(0, 200);
  const harmless = [MADE_UP, NAMES_ITSELF, LOCATION, ADDRESS, HASHED_OR_SEALED];
  if (harmless.some((pattern) => pattern.test(start)) || TEXTBOOK.test(start) || isName(start))
    return false;
  // A random value shows these signs by chance.
  if ([REFERENCE, DOTTED, PATTERN].some((sign) => sign.test(start)) && !isScrambled(start))
    return false;
  if (/\d/.test(start)) return /[a-z]/i.test(start);
  // Without a digit, only letters that change case more often than words do.
  return (start.match(/[a-z][A-Z]/g)?.length ?? 0) >= Math.max(3, start.length / 5.5);
}
