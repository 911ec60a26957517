// Checks a tool's arguments, in words from which an agent can correct its call.
import { fromJsonSchema, type JsonSchemaValidator } from '@modelcontextprotocol/server';
import { Ajv } from 'ajv';
import { count, listOf, shorten } from '../core/wording.js';

/** The part of JSON Schema that tools use. */
export interface Shape {
  type?: 'string' | 'integer' | 'number' | 'boolean' | 'array';
  description?: string;
  enum?: readonly string[];
  anyOf?: readonly Shape[];
  items?: Shape;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  /** Only to refuse blank text. */
  pattern?: '\\S';
}

export const filledText = (maxLength: number, description: string) =>
  ({ type: 'string', pattern: '\\S', maxLength, description }) as const;

let ajv: Ajv | undefined;

function allowedBy(shape: Shape): string {
  const { type, minimum = 0, maximum = Infinity, maxLength, maxItems, pattern } = shape;
  if (shape.enum) return `one of ${shape.enum.map((value) => `"${value}"`).join(', ')}`;
  if (shape.anyOf) return shape.anyOf.map(allowedBy).join(', or ');
  if (type === 'boolean') return 'true or false';
  if (type === 'array') return `a list of ${maxItems ? `at most ${maxItems} ` : ''}strings`;
  if (type === 'string')
    return `a string${maxLength ? ` of at most ${count(maxLength, 'character')}` : ''}${pattern ? ' that is not blank' : ''}`;
  const end = maximum < Number.MAX_SAFE_INTEGER ? `to ${maximum}` : 'up';
  return `a ${type === 'integer' ? 'whole ' : ''}number from ${minimum} ${end}`;
}

export function argumentsSchema(properties: Record<string, Shape>, required: string[]) {
  function faultsIn(given: Record<string, unknown>): string[] {
    const faults = Object.entries(properties).flatMap(([name, shape]) => {
      if (given[name] === undefined)
        return required.includes(name) ? [`${name} is missing: give ${allowedBy(shape)}.`] : [];
      ajv ??= new Ajv({ validateSchema: false });
      return ajv.validate(shape, given[name]) ? [] : [`${name} must be ${allowedBy(shape)}.`];
    });
    const unknown = Object.keys(given)
      .filter((name) => !Object.hasOwn(properties, name))
      .map((name) => JSON.stringify(shorten(name, 40)));
    if (unknown.length > 0)
      faults.push(
        `Leave out ${listOf(unknown, 5)}: this tool takes only ${listOf(Object.keys(properties))}.`,
      );
    return faults;
  }

  const check: JsonSchemaValidator<never> = (input) => {
    // Many clients send null for an argument that they mean to leave out.
    const entries = Object.entries(input as object).filter(([, value]) => value !== null);
    const given = Object.fromEntries<unknown>(entries);
    const errorMessage = faultsIn(given).join(' ');
    return errorMessage === ''
      ? { valid: true, data: given as never, errorMessage: undefined }
      : { valid: false, data: undefined, errorMessage };
  };

  const schema: object = { type: 'object', properties, required, additionalProperties: false };
  return fromJsonSchema(schema, { getValidator: () => check });
}
