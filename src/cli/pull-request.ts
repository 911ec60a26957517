import { SetupError } from '../core/setup-error.js';
import { loadRequirements } from '../gate/load/requirements.js';
import { fetchRepository } from '../git/fetch.js';
import { GitHub } from '../github/client.js';
import { mergeBaseOf, tipOf } from '../github/commits.js';
import { GitHubError } from '../github/faults.js';
import { readPullRequest, type PullRequest } from '../github/pull-requests.js';
import { checkProposedPolicy, readRules } from '../intake/rules.js';
import type { PlanRequest } from '../review/request.js';
import { locatePullRequest, type PullRequestAddress } from './change/pull-request-address.js';
import { tokenIn } from './environment.js';
import { askGit } from './folders.js';
import { overridesOf, type ChangeOptions } from './options.js';
import { tell } from './progress.js';
import { readRequirements } from './text-file.js';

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

/** The client's advice is for a workflow. */
function explainToPerson(error: unknown): never {
  if (!(error instanceof GitHubError)) throw error;
  const [cause, advice] = error.message.split(/ (?=The `github-token`|Add `|If it still exists)/);
  const fix =
    error.status === 401
      ? 'The token in GH_TOKEN or GITHUB_TOKEN is invalid or has expired. Replace it.'
      : "Check that it exists, and that the token can read the repository's contents, issues and pull requests.";
  throw new SetupError(
    advice === undefined
      ? error.message.replace(/(re-run) the job/i, '$1 the command').replace('runner', 'machine')
      : `${cause ?? ''} ${fix}`,
  );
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
  const ownRequirements =
    options.requirements === undefined ? null : await readRequirements(options.requirements);
  tell(`Reading ${repositoryUrl}/pull/${address.number}; nothing will be posted`);

  const pull = await readPullRequest(github, address.number).catch(explainToPerson);
  const [base, defaultTip] = await Promise.all([
    startOf(github, pull),
    tipOf(github, pull.defaultBranch),
  ]).catch(explainToPerson);
  const commits = [base, pull.headSha, defaultTip];
  const repository = await fetchRepository({ ...remote, commits, signal });
  try {
    const defaultTree = repository.tree(defaultTip);
    const rules = await readRules(defaultTree, overridesOf(options));
    const [change, requirements] = await Promise.all([
      repository.change(base, pull.headSha),
      ownRequirements ??
        loadRequirements({ github, remote }, pull, defaultTree, rules.policy).catch(
          explainToPerson,
        ),
    ]);
    const trees = { base: repository.tree(base), head: repository.tree(pull.headSha) };
    const proposedPolicyProblems = await checkProposedPolicy(change, trees.head, rules.policy.path);
    return await use({ change, trees, rules, requirements, proposedPolicyProblems });
  } finally {
    await repository.close();
  }
}
