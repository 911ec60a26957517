// The pieces of a tool's JSON Schema, typed so that its input's type can be derived from it.

export const text = (description: string) => ({ type: 'string', description }) as const;

export const oneOf = <const Values extends readonly string[]>(values: Values) =>
  ({ type: 'string', enum: values }) as const;

export const list = <const Items>(description: string, items: Items) =>
  ({ type: 'array', description, items }) as const;

/** Strict tools allow no other keys, and models skip optional ones. */
export const record = <const Properties extends object>(properties: Properties) =>
  ({
    type: 'object',
    properties,
    required: Object.keys(properties) as (keyof Properties & string)[],
    additionalProperties: false,
  }) as const;
