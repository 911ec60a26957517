import { extensionOf, isLockFile, nameOf } from '../../core/change/paths.js';
import { isStandIn, looksReal } from './plausible.js';
import type { Secret, ScannedText } from './secret.js';

// Every repeat is bounded and every pattern opens with a word, which keeps long lines cheap.
const NAME =
  /(?:pass(?:word|wd|phrase)|[_.]pass|pwd|secret|token|credentials?|(?:api|access|private|auth|signing|encryption|master|app|licen[cs]e)[_.-]?key)(?:[_-]?(?:key|base|value)){0,2}/;
const ASSIGNS = /["']?\]?(?:: ?&?(?:string|str)| string)?[ \t]{0,40}(?:=>|:=|[:=])[ \t]{0,40}/;
const VALUE = /(?:b?(["'`])([^\s"'`]{8,2000})\1|([^\s"'`;&,]{8,2000}))/;
const ASSIGNMENT = new RegExp(NAME.source + ASSIGNS.source + VALUE.source, 'gi');
/** Tokens that open nothing. */
const NOT_A_CREDENTIAL =
  /(page|next|continuation|sync|cancel|idempotency|public_?key|[be]os|design|colou?r|theme)_?$/i;
/** A UUID under the name "token" is mostly an identifier, unless it is said to give access. */
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const GIVES_ACCESS = /(api|access|auth|bearer|refresh|private|secret|vault|npm)[_.-]?$/i;
/** Deployments refer to a stored secret by its name, which may end in a short hash. */
const REFERS_TO_SECRET = /(existing|pull|tls)_?$/i;
const RESOURCE_NAME = /^([a-z]+\d?[a-z]*-){2,}[a-z\d]{5,10}$/;
const NAMED_AS_SAMPLE = /(placeholder|example|sample|dummy|fake)\w*$/i;

const SETTINGS = /^(|ya?ml|env|ini|cfg|conf|properties|toml|sh|bash|zsh|md|rst|txt|config|xml)$/;

const IN_CONTEXT: [label: string, pattern: RegExp][] = [
  ['password in a URL', /:\/\/[^\s:/@"'`]{0,100}:([^\s/@"'`]{8,200})@[\w[]/g],
  ['bearer token', /\b[Bb]earer ([\w.~+/-]{16,2000}={0,2})/g],
  ['basic credentials', /\b[Aa]uthorization\W{1,6}Basic ([A-Za-z\d+/]{16,2000}={0,2})/g],
];

const JWT = /(?<![\w-])eyJ[\w-]{10,2000}\.(eyJ[\w-]{10,8000})\.[\w-]{20,2000}/g;
const SAMPLE_CLAIMS = /John Doe|"1234567890"|example\.(com|org)/;

/** Whether values in this file go without quotes. */
export const holdsSettings = (path: string): boolean =>
  SETTINGS.test(extensionOf(path)) || nameOf(path).startsWith('.env');

/** `before` is the text that leads up to the word that `assignment` opens with. */
function opensNothing(before: string, assignment: string, value: string): boolean {
  if (NAMED_AS_SAMPLE.test(before)) return true;
  if (/^token/i.test(assignment))
    return NOT_A_CREDENTIAL.test(before) || (UUID.test(value) && !GIVES_ACCESS.test(before));
  if (!/^secret\b/i.test(assignment)) return false;
  return RESOURCE_NAME.test(value) || (REFERS_TO_SECRET.test(before) && /^[a-z\d.-]+$/.test(value));
}

function assignments({ path, text }: ScannedText): string[] {
  const takesBareValues = holdsSettings(path);
  return [...text.matchAll(ASSIGNMENT)].flatMap(({ 0: whole, 2: quoted, 3: bare = '', index }) => {
    if (opensNothing(text.slice(Math.max(0, index - 30), index), whole, quoted ?? bare)) return [];
    if (quoted !== undefined) return [quoted];
    // In code a bare value is an expression, except in a variable set as a shell sets it.
    const isLiteral = takesBareValues || /^[A-Z_]+=\S/.test(whole);
    return isLiteral && !/[([{<`|]/.test(bare) ? [bare] : [];
  });
}

/** Values that only their surroundings mark as secret, and tokens that anyone can issue. */
export function credentials(source: ScannedText): Secret[] {
  const { path, text } = source;
  const labelled = (label: string, values: string[]) =>
    values.map((value) => ({ value, label, certain: false }));
  const tokens = [...text.matchAll(JWT)].map(([token, claims = '']) => ({
    token,
    isSample: isStandIn(token) || SAMPLE_CLAIMS.test(Buffer.from(claims, 'base64url').toString()),
  }));
  const samples = new Set(tokens.filter(({ isSample }) => isSample).map(({ token }) => token));
  return [
    ...labelled(
      'JSON web token',
      tokens.map(({ token }) => token),
    ),
    ...IN_CONTEXT.flatMap(([label, pattern]) =>
      labelled(label, [...text.matchAll(pattern)].map(([, value = '']) => value).filter(looksReal)),
    ),
    ...labelled('password or token', isLockFile(path) ? [] : assignments(source).filter(looksReal)),
  ].filter(({ value }) => !samples.has(value));
}
