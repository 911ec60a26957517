# Quorum for a private or internal repository.
name: Quorum

on:
  pull_request_target: # zizmor: ignore[dangerous-triggers] nothing of the pull request is run
    types: [opened, synchronize, reopened, edited, ready_for_review, converted_to_draft, closed]
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of the pull request to review
        required: true

permissions: {}

jobs:
  review:
    # Other comments start no runner. `contains` ignores letter case.
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.issue.pull_request && contains(github.event.comment.body, '/quorum') &&
      (github.event.comment.user.type == 'User' || github.event.comment.user.id == github.event.issue.user.id))
    runs-on: ubuntu-latest
    timeout-minutes: 20
    # The runs of one pull request take turns, whatever started them.
    concurrency:
      group: quorum-${{ github.event.pull_request.number || github.event.issue.number || inputs.pull-request }}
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
