import { unanswered, type GitHub } from './client.js';
import { unlessAbsent, type Purpose } from './faults.js';

export interface Actor {
  __typename: string;
  login: string;
}

/** The GraphQL selection for an `Actor`. */
export const ACTOR = '{ __typename login }';

const PURPOSE: Purpose = { to: 'tell what it wrote itself', needs: 'pull-requests: read' };

/** As REST spells it. GraphQL drops a bot's `[bot]`, and a person may hold the name that is left. */
export function loginOf(actor: Actor | null): string | null {
  if (actor === null) return null;
  return actor.__typename === 'Bot' ? actor.login.replace(/(?:\[bot\])?$/, '[bot]') : actor.login;
}

/** The token's account. It asks GraphQL, as `/user` refuses a workflow's token. */
export async function ourLogin(github: GitHub): Promise<string> {
  const answer = await github.query<{ viewer: { login: string } }>(PURPOSE, '{ viewer { login } }');
  if (!answer.data) throw unanswered(PURPOSE, answer);
  return answer.data.viewer.login;
}

/** Keeps what the token's account wrote. */
export async function keepOurs<Item extends { user: { login: string } | null }>(
  github: GitHub,
  items: Item[],
): Promise<Item[]> {
  if (items.length === 0) return [];
  const us = await ourLogin(github);
  return items.filter(({ user }) => user?.login === us);
}

/** Anything below write access is `none`. */
export type Role = 'none' | 'write' | 'maintain' | 'admin';

/** A custom role counts as the permission that GitHub reports for it. */
export async function readRole(github: GitHub, login: string): Promise<Role> {
  const answer = await unlessAbsent(() =>
    github.send({ to: `look up the access of ${login}`, needs: 'contents: read' }, ({ rest }) =>
      rest.repos.getCollaboratorPermissionLevel({ ...github.repository, username: login }),
    ),
  );
  if (answer?.data.permission === 'admin') return 'admin';
  if (answer?.data.permission !== 'write') return 'none';
  return answer.data.role_name === 'maintain' ? 'maintain' : 'write';
}
