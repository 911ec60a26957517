// The fields and options that schemas share. TypeBox writes a schema and its type; ajv validates.
import { Type, type TSchema, type TSchemaOptions } from 'typebox';

export const TEXT = Type.String();
export const FLAG = Type.Boolean();
export const WHOLE = Type.Integer({ minimum: 0 });
export const AMOUNT = Type.Number({ minimum: 0 });
export const COMMIT = Type.String({ pattern: '^[0-9a-f]{40,64}$' });

export const orNull = <Schema extends TSchema>(schema: Schema, options?: TSchemaOptions) =>
  Type.Union([schema, Type.Null()], options);

/** For each object in a tool's input: strict tools allow no other keys, and no `minimum`. */
export const STRICT = { additionalProperties: false };

export const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
