import { readFileSync } from 'node:fs';
import { Ajv, type SchemaObject } from 'ajv';
import { Refusal } from './replies.js';

export const EXTRACT = new URL('./fixtures/openapi.json', import.meta.url);

export interface Operation {
  id: string;
  method: string;
  path: string;
  query: Record<string, SchemaObject>;
  body?: SchemaObject | undefined;
}

const MAY_HOLD_SLASHES = new Set(['ref', 'branch', 'basehead']);
// The schemas are GitHub's own. Compiling the meta-schema costs more than all of them.
const LENIENT = { strict: false, validateFormats: false, validateSchema: false };

/** What GitHub's OpenAPI description says a request may be. */
export class Contract {
  readonly #bodies = new Ajv(LENIENT);
  readonly #queries = new Ajv({ ...LENIENT, coerceTypes: true });
  readonly #operations = (JSON.parse(readFileSync(EXTRACT, 'utf8')) as { operations: Operation[] })
    .operations;

  match(method: string, path: string) {
    for (const operation of this.#operations.filter((other) => other.method === method)) {
      const pattern = operation.path.replace(
        /\{(\w+)\}/g,
        (_, name: string) => `(?<${name}>${MAY_HOLD_SLASHES.has(name) ? '.+' : '[^/]+'})`,
      );
      const match = new RegExp(`^${pattern}$`).exec(path);
      if (!match) continue;
      const params = Object.entries(match.groups ?? {}).map(
        ([name, value]) => [name, decodeURIComponent(value)] as const,
      );
      return { operation, params: Object.fromEntries(params) };
    }
    throw new Refusal(404, 'Not Found', { violation: 'no such route' });
  }

  /** Refuses what GitHub refuses, and returns the names that it would silently ignore. */
  check(operation: Operation, query: URLSearchParams, body: unknown): string[] {
    const demand = (ajv: Ajv, schema: SchemaObject | undefined, data: unknown, dataVar: string) => {
      if (!schema || ajv.validate(schema, data)) return;
      const violation = ajv.errorsText(ajv.errors, { dataVar });
      throw new Refusal(422, `Invalid request.\n\n${violation}.`, { violation });
    };
    for (const [name, value] of query) demand(this.#queries, operation.query[name], value, name);
    demand(this.#bodies, operation.body, body ?? {}, 'body');
    return [...query.keys()]
      .filter((name) => !(name in operation.query))
      .concat(unknownKeys(operation.body, body));
  }
}

function unknownKeys(schema: SchemaObject | undefined, value: unknown): string[] {
  const { items, properties } = (schema ?? {}) as {
    items?: SchemaObject;
    properties?: Record<string, SchemaObject>;
  };
  if (Array.isArray(value)) return value.flatMap((item) => unknownKeys(items, item));
  if (!properties || typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key in properties ? unknownKeys(properties[key], inner) : [key],
  );
}
