import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import { isMapping } from '../../core/schema.js';

const MAX_ERRORS = 20;

/** Models sometimes change the capitals of an enum value, even with strict tools. */
function withEnumsAsDeclared(value: unknown, schema: unknown): unknown {
  if (!isMapping(schema)) return value;
  const { enum: allowed, items, properties } = schema;
  if (typeof value === 'string' && Array.isArray(allowed)) {
    return allowed.find((option) => String(option).toLowerCase() === value.toLowerCase()) ?? value;
  }
  if (Array.isArray(value)) return value.map((item) => withEnumsAsDeclared(item, items));
  if (!isMapping(value) || !isMapping(properties)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, withEnumsAsDeclared(field, properties[key])]),
  );
}

function describe({ instancePath, message, params }: ErrorObject): string {
  const detail: unknown = params.allowedValues ?? params.additionalProperty;
  const place = instancePath.slice(1) || 'the input';
  return `${place} ${message ?? 'is invalid'}${detail ? `: ${JSON.stringify(detail)}` : ''}`;
}

/** Checks tool inputs, compiling each schema once, on first use. */
export class InputChecker {
  #ajv: Ajv | undefined;
  readonly #validators = new Map<string, ValidateFunction>();

  /** `input` is a copy: the model's own must go back to it unchanged. */
  check(schema: object, raw: unknown): { input: unknown; errors: string[] } {
    // The schemas are our own, and compiling the meta-schema would cost more than all of them.
    this.#ajv ??= new Ajv({ allErrors: true, allowUnionTypes: true, validateSchema: false });
    const key = JSON.stringify(schema);
    const validate = this.#validators.get(key) ?? this.#ajv.compile(schema);
    this.#validators.set(key, validate);

    const input = withEnumsAsDeclared(raw, schema);
    const errors = validate(input) ? [] : (validate.errors ?? []);
    return { input, errors: errors.slice(0, MAX_ERRORS).map(describe) };
  }
}
