import { readFileSync } from 'node:fs';
import type { GraphQLFieldResolver, GraphQLSchema, IntrospectionQuery } from 'graphql';
import { rootOf } from './nodes.js';
import type { Account } from '../records.js';
import { ok, type Reply } from '../replies.js';
import type { Site } from '../site.js';

interface Query {
  query?: string;
  variables?: Record<string, unknown>;
  operationName?: string;
}

// Importing the package would parse this twice, and build a second schema.
const PUBLISHED = new URL(
  '../../../node_modules/@octokit/graphql-schema/schema.json',
  import.meta.url,
);

// The schema is large, so only a process that sends a query pays for it.
let schema: Promise<GraphQLSchema> | undefined;

async function loadSchema(): Promise<GraphQLSchema> {
  const { buildClientSchema } = await import('graphql');
  const introspection = JSON.parse(readFileSync(PUBLISHED, 'utf8')) as IntrospectionQuery;
  return buildClientSchema(introspection, { assumeValid: true });
}

const resolveField: GraphQLFieldResolver<Record<string, unknown>, unknown> = (
  node,
  args,
  _,
  info,
) => {
  if (!(info.fieldName in node))
    throw new Error(`The stand-in does not model ${info.parentType.name}.${info.fieldName}`);
  const field = node[info.fieldName];
  return typeof field === 'function' ? (field as (args: unknown) => unknown)(args) : field;
};

/** Runs a query against GitHub's own schema. As on GitHub, errors come with status 200. */
export async function serveGraphql(
  site: Site,
  viewer: Account,
  body: unknown,
  report: (violation: string) => void,
): Promise<Reply> {
  const { query = '', variables, operationName } = (body ?? {}) as Query;
  const loaded = await (schema ??= loadSchema());
  const { graphql } = await import('graphql');
  const { data, errors } = await graphql({
    schema: loaded,
    source: query,
    variableValues: variables,
    operationName,
    rootValue: rootOf(site, viewer),
    fieldResolver: resolveField,
  });
  // Errors with a type are GitHub's answers to a sound query; any other is the query's fault.
  for (const error of errors ?? []) if (!error.extensions.type) report(error.message);
  return ok({
    data,
    errors: errors?.map(({ message, path, locations, extensions: { type } }) => ({
      type,
      path,
      locations,
      message,
    })),
  });
}
