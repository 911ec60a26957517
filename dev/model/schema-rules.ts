type Schema = Record<string, unknown>;

const KEYWORDS = new Set(
  `type properties required additionalProperties items enum const anyOf allOf $ref $defs
   definitions default pattern minItems format description title`.split(/\s+/),
);
const FORMATS = 'date-time time date duration email hostname uri ipv4 ipv6 uuid'.split(' ');

const isSchema = (value: unknown): value is Schema => typeof value === 'object' && value !== null;
const membersOf = (value: unknown): Schema[] =>
  isSchema(value) ? Object.values(value).filter(isSchema) : [];

const withDescendants = (schema: Schema): Schema[] => [
  schema,
  ...[
    [schema.items],
    schema.properties,
    schema.anyOf,
    schema.allOf,
    schema.$defs,
    schema.definitions,
  ]
    .flatMap(membersOf)
    .flatMap(withDescendants),
];

function* faultsOf(schema: Schema): Generator<string> {
  for (const keyword of Object.keys(schema)) {
    if (!KEYWORDS.has(keyword)) yield `'${keyword}' is not supported`;
  }
  const { type, minItems, format, pattern, $ref } = schema;
  if ([type].flat().includes('object') && schema.additionalProperties !== false) {
    yield "'additionalProperties' must be false on every object";
  }
  if (typeof minItems === 'number' && minItems > 1) yield "'minItems' must be 0 or 1";
  if (typeof format === 'string' && !FORMATS.includes(format)) yield `unknown format '${format}'`;
  if (typeof pattern === 'string' && /\(\?<?[=!]|\\[1-9bB]/.test(pattern)) {
    yield "'pattern' cannot use lookaround, backreferences or word boundaries";
  }
  if (schema.anyOf && (type || schema.properties)) yield "'anyOf' must stand alone";
  if (membersOf(schema.enum).length > 0) yield "'enum' takes primitive values only";
  if (typeof $ref === 'string' && !$ref.startsWith('#/')) yield "'$ref' must name a definition";
  for (const [name, definition] of Object.entries(schema.$defs ?? {})) {
    if (JSON.stringify(definition).includes(`"#/$defs/${name}"`)) yield `'${name}' is recursive`;
  }
}

/** What the API refuses in the schemas of one request's strict tools. */
export function* strictSchemaFaults(roots: unknown[]): Generator<string> {
  const schemas = membersOf(roots).flatMap(withDescendants);
  for (const schema of schemas) yield* faultsOf(schema);

  const optional = schemas.flatMap(({ properties, required }) =>
    Object.keys(properties ?? {}).filter((name) => ![required].flat().includes(name)),
  );
  const unions = schemas
    .flatMap(({ properties }) => membersOf(properties))
    .filter(({ anyOf, type }) => Array.isArray(anyOf) || Array.isArray(type));
  if (roots.length > 20) yield 'more than 20 strict tools';
  if (optional.length > 24) yield 'more than 24 optional properties';
  if (unions.length > 16) yield 'more than 16 properties with union types';
}
