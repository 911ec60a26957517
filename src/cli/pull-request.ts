import { SetupError } from '../core/setup-error.js';
import { loadChange } from '../gate/load/change.js';
import { GitHub } from '../github/client.js';
import { mergeBaseOf, tipOf } from '../github/commits.js';
import { describeGitHubFault, GitHubError, type FaultAdvice } from '../github/faults.js';
import { readPullRequest, type PullRequest } from '../github/pulls/pull-requests.js';
import { accessInVariables } from '../intake/requirements/tracker.js';
import type { PlanRequest } from '../review/request.js';
import { locatePullRequest, type PullRequestAddress } from './change/pull-request-address.js';
import { tokenIn } from './environment.js';
import { askGit } from './folders.js';
import { overridesOf, type ChangeOptions } from './options.js';
import { tell } from './progress.js';
import { readPolicyOption, readRequirements } from './text-file.js';

function connect(address: PullRequestAddress, signal: AbortSignal) {
  const { server, apiUrl, graphqlUrl, owner, repo } = address;
  const token = tokenIn(process.env);
  if (token === undefined)
    throw new SetupError(
      `--pr needs a token that can read ${owner}/${repo}. Set GH_TOKEN or GITHUB_TOKEN, for example with GH_TOKEN=$(gh auth token).`,
    );
  const repositoryUrl = `${server}/${owner}/${repo}`;
  const client = { token, apiUrl, graphqlUrl, restriction: null, signal };
  return {
    github: new GitHub({ ...client, repository: { owner, repo } }),
    remote: { url: `${repositoryUrl}.git`, token },
    repositoryUrl,
  };
}

/** Once merged, the head is part of its base branch. GitHub remembers where that branch stood. */
async function startOf(github: GitHub, pull: PullRequest): Promise<string> {
  if (pull.open) return mergeBaseOf(github, await tipOf(github, pull.baseBranch), pull.headSha);
  const { data } = await github.send(
    { to: `read pull request #${pull.number}`, needs: 'pull-requests: read' },
    ({ rest }) => rest.pulls.get({ ...github.repository, pull_number: pull.number }),
  );
  const mergeBase = await mergeBaseOf(github, data.base.sha, pull.headSha);
  if (mergeBase !== pull.headSha) return mergeBase;
  throw new SetupError(
    `GitHub no longer shows where pull request #${pull.number} started. Name its commits with --base and --head.`,
  );
}

const ADVICE: FaultAdvice = {
  rerun: 'command',
  host: 'machine',
  badToken: 'The token in GH_TOKEN or GITHUB_TOKEN is invalid or has expired. Replace it.',
  noAccess: () =>
    "Check that it exists, and that the token can read the repository's contents, issues and pull requests.",
};

/** The error's own message is for a workflow. */
export function explainToPerson(error: unknown): never {
  if (!(error instanceof GitHubError)) throw error;
  throw new SetupError(describeGitHubFault(error.fault, error.purpose, ADVICE));
}

/** Reads a pull request as the gate would, under today's policy. Nothing is written to GitHub. */
export async function withPullRequest<Value>(
  given: string,
  options: ChangeOptions,
  signal: AbortSignal,
  use: (request: PlanRequest) => Promise<Value>,
): Promise<Value> {
  const address = locatePullRequest(given, await askGit('remote', '-v'), process.env);
  const { github, remote, repositoryUrl } = connect(address, signal);
  const requirements = await readRequirements(options);
  tell(`Reading ${repositoryUrl}/pull/${address.number}; nothing will be posted`);

  const pull = await readPullRequest(github, address.number).catch(explainToPerson);
  const [mergeBase, defaultTip] = await Promise.all([
    startOf(github, pull),
    tipOf(github, pull.defaultBranch),
  ]).catch(explainToPerson);
  const overrides = { ...overridesOf(options), policyFile: await readPolicyOption(options.policy) };
  const trackers = accessInVariables(process.env);
  const source = { github, remote, signal, trackers, requirements, overrides };
  const loading = loadChange(source, pull, { mergeBase, defaultTip });
  const { request, repository } = await loading.catch(explainToPerson);
  try {
    return await use(request);
  } finally {
    await repository.close();
  }
}
