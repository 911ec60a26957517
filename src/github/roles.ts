import { unlessAbsent } from './absence.js';
import type { GitHub } from './client.js';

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
