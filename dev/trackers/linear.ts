// Linear's GraphQL API, as far as Quorum uses it. Written from its schema and documentation.
import { buildSchema, graphql, GraphQLError } from 'graphql';
import { startServer, type Reply, type TrackerRequest } from './server.js';

interface LinearTicket {
  title: string;
  description?: string | null;
  /** Identifiers that it had in other teams. */
  formerly?: string[];
}

const KEY = 'stand-in-linear-key';
const SCHEMA = `
  type Query { issue(id: String!): Issue!  teams(filter: TeamFilter): TeamConnection! }
  type Issue { identifier: String!  url: String!  title: String!  description: String }
  type TeamConnection { nodes: [Team!]! }
  type Team { key: String! }
  input TeamFilter { key: StringComparator }
  input StringComparator { eq: String }`;

const error = (status: number, code: string, message: string): Reply => ({
  status,
  body: { errors: [{ message, extensions: { code } }] },
});

/** Linear answers 400, and not 429. */
export const LINEAR_RATE_LIMIT = error(400, 'RATELIMITED', 'Rate limit exceeded');

/** `tickets` may be changed between runs. */
export async function startLinear(tickets: Record<string, LinearTicket>) {
  const schema = buildSchema(SCHEMA);
  const rootValue = {
    issue({ id }: { id: string }) {
      const [identifier, ticket] =
        Object.entries(tickets).find(([own, { formerly = [] }]) =>
          [own, ...formerly].includes(id),
        ) ?? [];
      if (!identifier)
        throw new GraphQLError('Entity not found: Issue', { extensions: { code: 'INPUT_ERROR' } });
      return { ...ticket, identifier, url: `https://linear.example/acme/issue/${identifier}` };
    },
    teams({ filter: { key } }: { filter: { key: { eq: string } } }) {
      const exists = Object.keys(tickets).some((each) => each.startsWith(`${key.eq}-`));
      return { nodes: exists ? [{ key: key.eq }] : [] };
    },
  };

  async function answer({ method, url, headers, body }: TrackerRequest): Promise<Reply> {
    if (method !== 'POST' || url.pathname !== '/graphql') return { status: 404, body: 'Not Found' };
    if (headers.authorization !== KEY)
      return error(401, 'AUTHENTICATION_ERROR', 'Authentication required, not authenticated');
    const { query, variables } = JSON.parse(body) as {
      query: string;
      variables: Record<string, unknown>;
    };
    const result = await graphql({ schema, rootValue, source: query, variableValues: variables });
    return { status: 'data' in result ? 200 : 400, body: result };
  }

  const server = await startServer(answer);
  const inputs = { 'linear-url': `${server.origin}/graphql`, 'linear-api-key': KEY };
  return { ...server, tickets, inputs };
}
