name: Quorum review
description: AI pull-request review that is safe to make a required check
branding:
  icon: check-circle
  color: purple

inputs:
  anthropic-api-key:
    description: An Anthropic API key. Pass it from a secret.
  anthropic-base-url:
    description: The address of a gateway that speaks the Messages API. With it, the key is optional.
  anthropic-federation-rule-id:
    description: >-
      The federation rule (`fdrl_…`) for signing in with GitHub OIDC in place of a key. It needs
      `anthropic-organization-id`, `anthropic-service-account-id` and the permission `id-token: write`.
  anthropic-organization-id:
    description: The Anthropic organization that the federation rule belongs to.
  anthropic-service-account-id:
    description: The service account (`svac_…`) that the federation rule signs in as.
  anthropic-workspace-id:
    description: The workspace (`wrkspc_…`) to use, when the key or the federation rule covers several.
  provider:
    description: >-
      `anthropic` (also when empty), `bedrock` or `vertex`. The last two take their credentials
      from an earlier step that signs in to the cloud.
  region:
    description: The region for `bedrock`, such as `us-east-1`, or for `vertex`, such as `global`.
  project:
    description: The id of the Google Cloud project for `vertex`.
  jira-url:
    description: >-
      The address of your Jira, such as `https://acme.atlassian.net`, for the projects in the
      policy's `tickets.jira`.
  jira-user:
    description: The email of the token's account on Jira Cloud. Leave it empty for Data Center.
  jira-token:
    description: An API token of Jira Cloud, or a personal access token of Data Center. Pass it from a secret.
  linear-api-key:
    description: A Linear API key, for the teams in the policy's `tickets.linear`. Pass it from a secret.
  linear-url:
    description: The address of Linear's GraphQL API, if you reach it through a gateway.
  requirements-file:
    description: The path of a text file, written by an earlier step, that says what was asked for.
  requirements-file-public:
    description: >-
      Whether anyone may read that file. A review quotes it, so a public repository and an
      outsider's pull request use it only when this is `true`.
    default: 'false'
  github-token:
    description: >-
      The token that reads the pull request and publishes the review. It needs `contents: read`,
      `issues: read`, `pull-requests: write`, `statuses: write` and `checks: write`.
    default: ${{ github.token }}
  model:
    description: The reviewers' model. Takes precedence over the policy file.
  triage-model:
    description: The model that gives a second opinion on risk. Takes precedence over the policy file.
  fallback-model:
    description: The model to try after a refusal, or a lasting overload or rate limit. Takes precedence over the policy file.
  max-cost-usd:
    description: The most that one run may spend, in US dollars. Takes precedence over the policy file.
  mode:
    description: '`gating` (also when empty), or `advisory`, which reports the same and always passes.'
    default: gating
  config-path:
    description: The policy file's path on the default branch.
    default: .github/quorum.yml
  pull-request:
    description: >-
      The number of the pull request to review. `workflow_dispatch` needs it. On `workflow_run` it
      picks one of the pull requests that have the run's commit as their head. Other events name their own.
  fail-job:
    description: >-
      Whether the job fails unless the verdict is APPROVED. Set it to `false` when you require the
      `quorum/verdict` status. A run that cannot set the status always fails.
    default: 'true'

outputs:
  verdict:
    description: >-
      `APPROVED`, `CHANGES_REQUESTED` or `BLOCKED`. Empty when there was nothing to judge, as for a
      closed pull request or a comment that holds no command.
  complete:
    description: '`true` when every reviewer finished and every line was read.'
  escalated:
    description: '`true` when the review needs a decision from a person.'
  cost-usd:
    description: What this run spent on models, in US dollars.
  result-path:
    description: The path of review_result.json. Empty when `verdict` is.
  audit-path:
    description: The path of audit.json.
  sarif-path:
    description: The path of review.sarif, the findings as SARIF 2.1.0. Empty when `verdict` is.

runs:
  using: node24
  main: dist/action/index.js
