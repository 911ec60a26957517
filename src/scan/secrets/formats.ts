import { isStandIn } from './plausible.js';
import type { Secret } from './secret.js';

/** Formats that secretlint misses or knows in one length only. A group holds the value. */
const FORMATS: [label: string, pattern: RegExp][] = [
  ['Stripe key', /\b(?:[sr]k_live|whsec)_[A-Za-z\d]{20,250}/g],
  ['Google API key', /\bAIza[\w-]{35}(?![\w-])/g],
  ['Google OAuth secret', /\bGOCSPX-[\w-]{28}(?![\w-])/g],
  ['AWS access key id', /\b(?:AKIA|ASIA)[A-Z\d]{16}(?![\w+/])/g],
  [
    'AWS secret key',
    /secret_?access_?key["']?[ \t]{0,40}(?:=>|:=|[:=])[ \t]{0,40}["']?([a-z\d/+]{40})(?![\w/+])/gi,
  ],
  ['OpenAI key', /\bsk-(?:(?:proj|svcacct|admin)-[\w-]{40,250}|[A-Za-z\d]{48}\b)/g],
  ['Anthropic key', /\bsk-ant-[a-z]{3,5}\d\d-[\w-]{40,250}/g],
  ['GitLab token', /\bgl(?:pat|dt|rt|ptt|cbt|oas)-[\w-]{20,250}(?:\.\w\w\.\w{9})?/g],
  ['SendGrid key', /\bSG\.[\w-]{22}\.[\w-]{43}/g],
  ['Twilio key', /\bSK[\da-f]{32}\b/g],
  ['Hugging Face token', /\bhf_[A-Za-z\d]{34,40}\b/g],
  ['PyPI token', /\bpypi-AgE[\w-]{50,1000}/g],
  ['Azure access key', /(?:Account|SharedAccess)Key=([A-Za-z\d+/]{43,86}={1,2})/g],
];

/** The start of the key that Microsoft publishes for its storage emulator. */
const EMULATOR_KEY = 'Eby8vdM02xNO';

export const providerKeys = (text: string): Secret[] =>
  FORMATS.flatMap(([label, pattern]) =>
    (text.match(pattern) ? [...text.matchAll(pattern)] : [])
      .map(([whole, value = whole]) => ({ value, label, certain: true }))
      .filter(({ value }) => !isStandIn(value) && !value.startsWith(EMULATOR_KEY)),
  );

const KEY_START = /-----BEGIN ?[A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----/;
const KEY_HEADER = /(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]*/g;
/** What stands between the lines of a key that is quoted, joined up or commented out. */
const BETWEEN_LINES = /(?:\\+[nr]|[\s"'`,#*>.;\\])+/;
const BASE64 = /^[A-Za-z\d+/=]+$/;
const LAST_LINE = /(?<=["'`> \t])[A-Za-z\d+/]{6,31}={0,2}(?=["'`<\r\n])/;
const LONGEST_KEY = 16_384;

/** The base64 that follows the opening line at once, for a key that may have no closing line. */
function leadingLines(body: string): string[] {
  const lines: string[] = [];
  for (const part of body.split(BETWEEN_LINES)) {
    if (/^[+/b]{0,2}$/.test(part)) continue;
    if (!BASE64.test(part) || (lines.length === 0 && part.length < 32)) break;
    lines.push(part);
    if (part.length < 32) break;
  }
  return lines;
}

/** Every long run of base64, whatever code stands between, and the short one that ends the key. */
function enclosedLines(body: string): string[] {
  const text = body.replace(/\\+[nr]/g, '\n');
  const runs: string[] = text.match(/[A-Za-z\d+/]{32,}={0,2}/g) ?? [];
  const last = runs.at(-1);
  // Code that reads keys has both markers too, with long names between them.
  if (last === undefined || !runs.some((run) => (run.match(/\d+[A-Za-z]/g) ?? []).length >= 3))
    return [];
  const rest = text.slice(text.lastIndexOf(last) + last.length);
  return [...runs, ...(LAST_LINE.exec(rest) ?? [])];
}

/** Each line of a private key, and none of the code around it. */
export function privateKeys(text: string): Secret[] {
  return text
    .split(KEY_START)
    .slice(1)
    .flatMap((rest) => {
      const [opened = '', closing] = rest.slice(0, LONGEST_KEY).split('-----END', 2);
      const body = opened.replace(KEY_HEADER, '');
      const enclosed = closing === undefined ? [] : enclosedLines(body);
      const lines = [...new Set([...leadingLines(body), ...enclosed])];
      const partOf = lines.join('');
      if (partOf.length < 60 || new Set(partOf).size < 20) return [];
      return lines.map((value) => ({ value, label: 'private key', certain: true, partOf }));
    });
}
