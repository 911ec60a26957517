import { unanswered, type GitHub } from './client.js';
import type { Purpose } from './faults.js';

const PURPOSE: Purpose = { to: 'tell which comments are its own', needs: 'pull-requests: read' };

/** Keeps what the token's account wrote. It asks GraphQL, as `/user` refuses a workflow's token. */
export async function keepOurs<Item extends { user: { login: string } | null }>(
  github: GitHub,
  items: Item[],
): Promise<Item[]> {
  if (items.length === 0) return [];
  const answer = await github.query<{ viewer: { login: string } }>(PURPOSE, '{ viewer { login } }');
  if (!answer.data) throw unanswered(PURPOSE, answer);
  const { login } = answer.data.viewer;
  return items.filter(({ user }) => user?.login === login);
}
