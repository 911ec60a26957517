// Writes the request schemas of the stand-in's routes to fixtures/openapi.json.
import { readFileSync, writeFileSync } from 'node:fs';
import type { SchemaObject } from 'ajv';
import { EXTRACT, type Operation } from './contract.js';
import { routes } from './routes/all.js';

interface Described {
  operationId: string;
  parameters?: { name: string; in: string; schema: SchemaObject }[];
  requestBody?: { required?: boolean; content: Record<string, { schema: SchemaObject }> };
}

interface Description {
  paths: Record<string, Record<string, Described>>;
  components: Record<string, Record<string, unknown>>;
}

/** Inlines references and drops prose. A property may itself be named `description`. */
function distil(node: unknown, description: Description, parentKey = ''): unknown {
  if (Array.isArray(node)) return node.map((item) => distil(item, description));
  if (typeof node !== 'object' || node === null) return node;
  if ('$ref' in node) {
    const [, , kind = '', name = ''] = String(node.$ref).split('/');
    return distil(description.components[kind]?.[name], description);
  }
  return Object.fromEntries(
    Object.entries(node)
      .filter(
        ([key]) =>
          parentKey === 'properties' || !/^(description|examples?|discriminator|x-.*)$/.test(key),
      )
      .map(([key, value]) => [key, distil(value, description, key)]),
  );
}

function extract(description: Description): Operation[] {
  return Object.entries(description.paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, { operationId }]) => operationId in routes)
      .map(([method, { operationId, parameters, requestBody }]) => {
        const request = distil({ parameters, requestBody }, description) as Described;
        const query = (request.parameters ?? []).filter((parameter) => parameter.in === 'query');
        return {
          id: operationId,
          method: method.toUpperCase(),
          path,
          query: Object.fromEntries(query.map(({ name, schema }) => [name, schema])),
          body: request.requestBody?.content['application/json']?.schema,
        };
      }),
  );
}

function main(source: string | undefined): string | undefined {
  if (!source) return 'Usage: tsx dev/github/extract-openapi.ts path/to/api.github.com.json';
  const operations = extract(JSON.parse(readFileSync(source, 'utf8')) as Description);
  const missing = Object.keys(routes).filter((id) => !operations.some((other) => other.id === id));
  if (missing.length > 0) return `${source} does not describe ${missing.join(', ')}.`;
  const credit =
    "Extracted from GitHub's OpenAPI description (github/rest-api-description, as published in @octokit/openapi). MIT licence, copyright (c) GitHub and (c) 2020 Octokit contributors.";
  writeFileSync(EXTRACT, `${JSON.stringify({ credit, operations }, null, 1)}\n`);
  return undefined;
}

const problem = main(process.argv[2]);
if (problem) {
  console.error(problem);
  process.exitCode = 1;
}
