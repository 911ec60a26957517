# Quorum for a public repository that cannot allow pull_request_target.
# It needs the workflow "Quorum signal" beside it.
name: Quorum

on:
  workflow_run: # zizmor: ignore[dangerous-triggers] nothing of the earlier run is run or downloaded
    workflows: [Quorum signal]
    types: [completed]
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of the pull request to review
        required: true

permissions: {}

jobs:
  # The event does not name a fork's pull request, and the concurrency group needs its number.
  find:
    if: github.event_name == 'workflow_run'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      pull-requests: read
    outputs:
      numbers: ${{ steps.find.outputs.numbers }}
    steps:
      - id: find
        env:
          GH_TOKEN: ${{ github.token }}
          HEAD_SHA: ${{ github.event.workflow_run.head_sha }}
        shell: bash
        run: |
          numbers=$(gh api --paginate "repos/$GITHUB_REPOSITORY/pulls?state=open&per_page=100" |
            jq --slurp --compact-output '[.[][] | select(.head.sha == env.HEAD_SHA).number] | unique')
          echo "numbers=$numbers" >> "$GITHUB_OUTPUT"

  review:
    needs: find
    if: needs.find.outputs.numbers != '[]'
    strategy:
      fail-fast: false
      matrix:
        number: ${{ fromJSON(needs.find.outputs.numbers) }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    # The runs of one pull request take turns, whatever started them.
    concurrency:
      group: quorum-${{ matrix.number }}
      queue: max
    permissions:
      contents: read
      issues: read
      pull-requests: write
      statuses: write
      checks: write
    steps:
      # This job holds secrets. Never check out the pull request here: Quorum reads it as data.
      - uses: OWNER/quorum@v1
        id: quorum
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          # Only for a policy that has `tickets`.
          jira-url: ${{ vars.QUORUM_JIRA_URL }}
          jira-user: ${{ vars.QUORUM_JIRA_USER }}
          jira-token: ${{ secrets.QUORUM_JIRA_TOKEN }}
          linear-api-key: ${{ secrets.QUORUM_LINEAR_API_KEY }}
          pull-request: ${{ matrix.number }}
          # Set the variable to `advisory` to keep merging through an outage.
          mode: ${{ vars.QUORUM_MODE }}
          # The check to require is the `quorum/verdict` status.
          fail-job: false
      - name: Keep the result and the audit
        if: always() && steps.quorum.outputs.result-path != ''
        uses: actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0
        continue-on-error: true
        with:
          name: quorum-${{ github.run_attempt }}-${{ strategy.job-index }}
          path: |
            ${{ steps.quorum.outputs.result-path }}
            ${{ steps.quorum.outputs.audit-path }}

  request:
    # Other comments start no runner. `contains` ignores letter case.
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.issue.pull_request && contains(github.event.comment.body, '/quorum') &&
      (github.event.comment.user.type == 'User' || github.event.comment.user.id == github.event.issue.user.id))
    runs-on: ubuntu-latest
    timeout-minutes: 20
    # The runs of one pull request take turns, whatever started them.
    concurrency:
      group: quorum-${{ github.event.issue.number || inputs.pull-request }}
      queue: max
    permissions:
      contents: read
      issues: read
      pull-requests: write
      statuses: write
      checks: write
    steps:
      - uses: OWNER/quorum@v1
        id: quorum
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          # Only for a policy that has `tickets`.
          jira-url: ${{ vars.QUORUM_JIRA_URL }}
          jira-user: ${{ vars.QUORUM_JIRA_USER }}
          jira-token: ${{ secrets.QUORUM_JIRA_TOKEN }}
          linear-api-key: ${{ secrets.QUORUM_LINEAR_API_KEY }}
          pull-request: ${{ inputs.pull-request }}
          # Set the variable to `advisory` to keep merging through an outage.
          mode: ${{ vars.QUORUM_MODE }}
          # The check to require is the `quorum/verdict` status.
          fail-job: false
      - name: Keep the result and the audit
        if: always() && steps.quorum.outputs.result-path != ''
        uses: actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0
        continue-on-error: true
        with:
          name: quorum-${{ github.run_attempt }}-${{ strategy.job-index }}
          path: |
            ${{ steps.quorum.outputs.result-path }}
            ${{ steps.quorum.outputs.audit-path }}
