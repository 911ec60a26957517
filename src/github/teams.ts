import type { GitHub } from './client.js';
import { unlessAbsent, type Purpose } from './faults.js';

/** `unseen`: there is no such team, or the token may not see it. */
type Membership = 'member' | 'outside' | 'unseen';

const HIDDEN = [403, 404];

/** `team` is "org/slug". Members of its child teams count, and people who are only invited do not. */
export async function readMembership(
  github: GitHub,
  team: string,
  login: string,
): Promise<Membership> {
  const [org = '', team_slug = ''] = team.split('/');
  const purpose: Purpose = { to: `look up the team ${team}`, needs: 'contents: read' };
  const membership = await unlessAbsent(
    () =>
      github.send(purpose, ({ rest }) =>
        rest.teams.getMembershipForUserInOrg({ org, team_slug, username: login }),
      ),
    HIDDEN,
  );
  if (membership) return membership.data.state === 'active' ? 'member' : 'outside';
  // A token that cannot see the team gets the same answer as for someone who is not in it.
  const seen = await unlessAbsent(
    () => github.send(purpose, ({ rest }) => rest.teams.getByName({ org, team_slug })),
    HIDDEN,
  );
  return seen ? 'outside' : 'unseen';
}
