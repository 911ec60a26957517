import { isAlias, parseDocument, visit } from 'yaml';
import { asFields, isFields, type Fields } from './lock.js';

/** Parsers disagree on where these end a line or a comment, and some resolve a conflict. */
export const isAmbiguous = (text: string): boolean =>
  /[^\P{Cc}\t\r\n]|\r(?!\n)|[\u2028\u2029\ufffd]|<{7}/u.test(text);

const STRING_OR_KEY = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?/g;
const STRING_OR_LAST_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*")|,(?=\s*[}\]])/g;

function countKeys(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  const inner: unknown[] = Object.values(value);
  const own = isFields(value) ? inner.length : 0;
  return inner.reduce<number>((sum, each) => sum + countKeys(each), own);
}

/** Refuses a repeated key, of which `JSON.parse` would keep only the last. */
export function parseJson(text: string): Fields {
  const document = asFields(JSON.parse(text));
  let written = 0;
  for (const [, colon] of text.matchAll(STRING_OR_KEY)) if (colon) written += 1;
  if (written !== countKeys(document)) throw new SyntaxError('Expected each key once.');
  return document;
}

export const withoutTrailingCommas = (json: string): string =>
  json.replace(STRING_OR_LAST_COMMA, '$1');

/** No package manager writes a directive, an alias, a tag or a merge, so they are refused. */
export function parseYaml(text: string, schema: 'core' | 'failsafe'): Fields {
  const document = parseDocument(text, { schema, stringKeys: true });
  let isPlain = document.errors.length + document.warnings.length === 0 && !/^%/m.test(text);
  visit(document, {
    Node(_, node) {
      if (isAlias(node) || node.tag || ('value' in node && node.value === '<<')) isPlain = false;
    },
  });
  if (!isPlain) throw new SyntaxError('Expected plain YAML.');
  return asFields(document.toJS());
}
