import type { GitHub } from './client.js';
import { GitHubError } from './faults.js';

/** Anything below write access is `none`. */
export type Role = 'none' | 'write' | 'maintain' | 'admin';

/** A custom role counts as the permission that GitHub reports for it. */
export async function readRole(github: GitHub, login: string): Promise<Role> {
  try {
    const { data } = await github.send(
      { to: `look up the access of ${login}`, needs: 'contents: read' },
      ({ rest }) =>
        rest.repos.getCollaboratorPermissionLevel({ ...github.repository, username: login }),
    );
    if (data.permission === 'admin') return 'admin';
    if (data.permission !== 'write') return 'none';
    return data.role_name === 'maintain' ? 'maintain' : 'write';
  } catch (error) {
    if (error instanceof GitHubError && error.status === 404) return 'none';
    throw error;
  }
}
