import { Ajv } from 'ajv';
import type { DefinedError, ValidateFunction } from 'ajv';
import { closest, distance } from 'fastest-levenshtein';
import { isMapping } from '../../core/schema.js';
import { PATTERN_ADVICE, POLICY_SCHEMA } from './schema.js';
import type { PolicyFault, PolicySettings, PolicyShape } from './schema.js';

const TYPE_NAMES: Record<string, string> = {
  string: 'text (put it in quotes)',
  number: 'a number, with no unit or quotes',
  integer: 'a whole number, with no unit or quotes',
  array: 'a list, with "- " before each item',
  object: 'a set of "key: value" lines',
};

let validator: ValidateFunction<PolicySettings> | undefined;

/** Forgives what has one meaning: letter case, one string for a list, a quoted number, a key with no value. */
export function tidy(value: unknown, shape: PolicyShape = POLICY_SCHEMA): unknown {
  const { items, properties = {}, additionalProperties } = shape;
  if (typeof value === 'string') {
    if (items?.type === 'string') return [value.trim()];
    const isNumeric = shape.type === 'number' || shape.type === 'integer';
    if (isNumeric && /^\d+(\.\d+)?$/.test(value.trim())) return Number(value);
    return shape.enum ? value.trim().toLowerCase() : value.trim();
  }
  if (Array.isArray(value) && items) return value.map((item) => tidy(item, items));
  if (!isMapping(value) || shape.type !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]) => {
      const known = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
      if (!known) return [[key, inner]];
      return inner === null ? [] : [[key, tidy(inner, known)]];
    }),
  );
}

/** The settings when the data fits the schema, otherwise every way in which it does not. */
export function validate(data: unknown): { settings: PolicySettings; faults: PolicyFault[] } {
  validator ??= new Ajv({ allErrors: true, verbose: true }).compile<PolicySettings>(POLICY_SCHEMA);
  if (validator(data)) return { settings: data, faults: [] };
  const errors = validator.errors as DefinedError[];
  const faults = errors
    // The list of choices says all that the type would.
    .filter((error) => error.keyword !== 'type' || !error.parentSchema?.enum)
    .map(explain);
  return { settings: {}, faults };
}

function explain(error: DefinedError): PolicyFault {
  const at = error.instancePath
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  switch (error.keyword) {
    case 'additionalProperties': {
      const key = error.params.additionalProperty;
      const known = Object.keys((error.parentSchema as PolicyShape).properties ?? {});
      return { at: [...at, key], message: `There is no such key. ${suggestKey(key, known)}` };
    }
    case 'required':
      return { at: [...at, error.params.missingProperty], message: 'This key is missing. Add it.' };
    case 'enum':
      return { at, message: `Use one of: ${error.params.allowedValues.join(', ')}.` };
    case 'type':
      return { at, message: `This must be ${TYPE_NAMES[error.params.type] ?? 'another type'}.` };
    case 'pattern':
      return { at, message: PATTERN_ADVICE[error.params.pattern] ?? 'This is not a valid name.' };
    case 'minLength':
    case 'minItems':
      return { at, message: 'This is empty. Fill it in or remove it.' };
    case 'minimum':
      return { at, message: `Use ${error.params.limit} or more.` };
    case 'exclusiveMinimum':
      return { at, message: `Use a number above ${error.params.limit}.` };
    case 'maximum':
      return { at, message: `Use ${error.params.limit} or less.` };
    default:
      return { at, message: `This ${error.message ?? 'is not valid'}.` };
  }
}

function suggestKey(written: string, known: string[]): string {
  const key = written
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .replace(/[_. ]/g, '-')
    .toLowerCase();
  if (key === 'risk-paths') return 'Did you mean "paths", indented under "risk:"?';
  const nearest = closest(key, known);
  const meant =
    distance(key, nearest) <= 2
      ? nearest
      : known.find((each) => each.startsWith(`${key}-`) || key.startsWith(`${each}-`));
  return meant === undefined
    ? `The keys here are: ${known.join(', ')}.`
    : `Did you mean "${meant}"?`;
}
