import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';

const MAX_ERRORS = 20;

function describe({ instancePath, message, params }: ErrorObject): string {
  const detail: unknown = params.allowedValues ?? params.additionalProperty;
  const place = instancePath.slice(1) || 'the input';
  return `${place} ${message ?? 'is invalid'}${detail ? `: ${JSON.stringify(detail)}` : ''}`;
}

/** Checks tool inputs, compiling each schema once, on first use. */
export class InputChecker {
  #ajv: Ajv | undefined;
  readonly #validators = new Map<string, ValidateFunction>();

  /** What is wrong with `input`: nothing when it fits. */
  check(schema: object, input: unknown): string[] {
    // The schemas are our own, and compiling the meta-schema would cost more than all of them.
    this.#ajv ??= new Ajv({ allErrors: true, allowUnionTypes: true, validateSchema: false });
    const key = JSON.stringify(schema);
    const validate = this.#validators.get(key) ?? this.#ajv.compile(schema);
    this.#validators.set(key, validate);

    const errors = validate(input) ? [] : (validate.errors ?? []);
    return errors.slice(0, MAX_ERRORS).map(describe);
  }
}
