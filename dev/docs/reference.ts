import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { POLICY_SCHEMA } from '../../src/intake/policy/schema.js';
import { tableHead, tableRow } from '../../src/report/markdown/syntax.js';

/** The part of JSON Schema that the policy uses. */
interface Schema {
  type: string;
  description?: string;
  default?: unknown;
  enum?: readonly string[];
  required?: readonly string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
}

type Declarations = Record<string, { description: string; default?: string }>;
type Manifest = Record<'inputs' | 'outputs', Declarations>;

const code = (value: unknown): string =>
  `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;

const table = (head: string[], rows: string[][]): string =>
  [tableHead(...head), ...rows.map((row) => tableRow(...row))].join('\n');

function valuesOf({ type, items, minimum, exclusiveMinimum, maximum, ...rest }: Schema): string {
  if (rest.enum) return rest.enum.map(code).join(', ');
  if (items) return items.type === 'object' ? 'list of mappings' : `list of ${items.type}s`;
  return [
    type === 'object' ? 'mapping' : type,
    minimum === undefined ? '' : `from ${minimum}`,
    exclusiveMinimum === undefined ? '' : `above ${exclusiveMinimum}`,
    maximum === undefined ? '' : `up to ${maximum}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function keysUnder(schema: Schema, prefix = ''): string[][] {
  const { items, additionalProperties, properties = {}, required = [] } = schema;
  if (items) return keysUnder(items, `${prefix}[]`);
  if (typeof additionalProperties === 'object')
    return keysUnder(additionalProperties, `${prefix}.NAME`);
  return Object.entries(properties).flatMap(([name, inner]) => {
    // A rule takes the keys of the top level, which are listed once.
    if (prefix === 'rules[]' && name in POLICY_SCHEMA.properties) return [];
    const key = prefix ? `${prefix}.${name}` : name;
    const usual = ['string', 'number'].includes(typeof inner.default) ? code(inner.default) : '';
    return [
      [
        code(key),
        valuesOf(inner),
        required.includes(name) ? 'required' : usual,
        inner.description ?? '',
      ],
      ...keysUnder(inner, key),
    ];
  });
}

/** The generated tables, by page and then by the name in their markers. */
export function referenceTables(): Record<string, Record<string, string>> {
  const { inputs, outputs } = parse(readFileSync('action.yml', 'utf8')) as Manifest;
  return {
    'docs/policy.md': {
      keys: table(['Key', 'Values', 'Default', 'Meaning'], keysUnder(POLICY_SCHEMA)),
    },
    'docs/inputs.md': {
      inputs: table(
        ['Input', 'Default', 'Meaning'],
        Object.entries(inputs).map(([name, input]) => [
          code(name),
          input.default === undefined ? '' : code(input.default),
          input.description,
        ]),
      ),
      outputs: table(
        ['Output', 'Meaning'],
        Object.entries(outputs).map(([name, { description }]) => [code(name), description]),
      ),
    },
  };
}
