import { isMapping } from '../../core/schema.js';

const keysIn = (json: string): number =>
  (json.match(/"[^"\\]*(?:\\.[^"\\]*)*"\s*:?/g) ?? []).filter((each) => each.endsWith(':')).length;

function parsed(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    // Parsing keeps only the last of a repeated key, which would lose a finding.
    return keysIn(JSON.stringify(value)) === keysIn(text) ? value : text;
  } catch {
    return text;
  }
}

function fromText(text: string, { type, enum: allowed }: Record<string, unknown>): unknown {
  const word = text.trim().toLowerCase();
  if (Array.isArray(allowed))
    return allowed.find((option) => String(option).toLowerCase() === word) ?? text;
  if (type === 'integer' && /^-?\d{1,15}$/.test(word)) return Number(word);
  if (type === 'boolean' && (word === 'true' || word === 'false')) return word === 'true';
  return (type === 'array' || type === 'object') && /^[[{]/.test(word) ? parsed(text) : text;
}

/**
 * A copy of a tool's input in the form that its schema asks for, wherever it has one meaning.
 * Anything else is left for the schema to refuse. Only the fields in `mayBeLeftOut`, such as
 * `findings.suggestion`, are taken for empty when they are missing or null.
 */
export function coerce(
  input: unknown,
  inputSchema: object,
  mayBeLeftOut: readonly string[] = [],
): unknown {
  function visit(given: unknown, schema: unknown, path: readonly string[]): unknown {
    if (!isMapping(schema)) return given;
    const { type, items, properties } = schema;
    if ((given === undefined || given === null) && mayBeLeftOut.includes(path.join('.')))
      return type === 'array' ? [] : '';
    const value = typeof given === 'string' ? fromText(given, schema) : given;
    if (Array.isArray(value)) return value.map((item) => visit(item, items, path));
    if (!isMapping(value)) return value;
    if (type === 'array') return [visit(value, items, path)];
    if (!isMapping(properties)) return value;
    const fields = Object.entries(properties)
      .map(([key, field]) => [key, visit(value[key], field, [...path, key])] as const)
      .filter(([, field]) => field !== undefined);
    return { ...value, ...Object.fromEntries(fields) };
  }
  return visit(input, inputSchema, []);
}
