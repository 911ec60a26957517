import type { Tree } from '../../core/change/tree.js';
import type { Policy } from '../../core/policy.js';
import type { Requirements } from '../../core/requirements.js';
import type { GitHub } from '../../github/client.js';
import { readLinkedIssues } from '../../github/issues.js';
import { hasOpenPullRequest, type PullRequest } from '../../github/pulls/pull-requests.js';
import { composeRequirements, readTemplates } from '../../intake/requirements/compose.js';
import { issueReferences } from '../../intake/requirements/references.js';
import { authorsWords } from '../../intake/requirements/tool-sections.js';
import { requestersOf } from '../commands/authors.js';
import type { Run } from '../run.js';
import { chooseIssues } from './linked-issues.js';
import { withRulings } from './rulings.js';
import { loadRequirementsFile, loadTickets, type TicketSources } from './tickets.js';

const MAX_REFERENCES = 25;

/** A release pull request from such a branch does not make layers of all that merge into it. */
export const LONG_LIVED =
  /^(?:main|master|trunk|dev|develop|development|next|beta|canary|staging|stage|qa|prod|production|(?:release|stable|support)s?(?:[/-].*)?|v?\d+(?:\.[\dx]+)*)$/i;

const isStacked = async (github: GitHub, pull: PullRequest): Promise<boolean> =>
  pull.inStack ||
  (pull.baseBranch !== pull.defaultBranch &&
    !LONG_LIVED.test(pull.baseBranch) &&
    (await hasOpenPullRequest(github, pull.baseBranch)));

export async function loadRequirements(
  source: Pick<Run, 'github' | 'remote' | 'signal'> & TicketSources,
  pull: PullRequest,
  defaultTree: Tree,
  policy: Policy,
): Promise<Requirements> {
  const { github, remote } = source;
  // GitHub links keywords only for the default branch, so the description is read as well.
  const references = issueReferences(authorsWords(pull.description), {
    ...github.repository,
    host: new URL(remote.url).host,
  }).toSorted((a, b) => Number(b.closing) - Number(a.closing));
  const [linked, stacked, templates] = await Promise.all([
    readLinkedIssues(github, pull.number, references.slice(0, MAX_REFERENCES)),
    isStacked(github, pull),
    readTemplates(defaultTree),
  ]);
  const home = { ...github.repository, isPublic: pull.inPublicRepository };
  const chosen = chooseIssues(references, linked, home);
  const authors = [pull.author ?? '', ...requestersOf(pull)].map((login) => login.toLowerCase());
  const ruled = await withRulings(github, chosen.issues, authors);
  const { title, description, headBranch: branch } = pull;
  const own = { title, description, branch, templates };
  const written = await loadRequirementsFile(source, pull);
  const tickets = await loadTickets(source, pull, own, policy);
  return composeRequirements({
    ...own,
    ...(written.file && { file: written.file }),
    issues: [...ruled.issues, ...tickets.issues],
    unreadable: [chosen, ruled, written, tickets].flatMap(({ unreadable }) => unreadable),
    stacked,
    least: policy.requirements,
  });
}
