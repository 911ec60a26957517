# Calls the organisation's Quorum workflow, which reviews and sweeps.
name: Quorum

on:
  pull_request_target: # zizmor: ignore[dangerous-triggers] nothing of the pull request is run
    types: [opened, synchronize, reopened, edited, ready_for_review, converted_to_draft, closed]
  issue_comment:
    types: [created]
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of the pull request to review, or nothing for a sweep
  schedule:
    - cron: '17 * * * *'

permissions: {}

jobs:
  quorum:
    uses: OWNER/.github/.github/workflows/quorum-reusable.yml@main
    # Each job there keeps only its part: the sweep has no secret, the review no `actions: write`.
    permissions:
      actions: write
      contents: read
      issues: read
      pull-requests: write
      statuses: write
      checks: write
    with:
      pull-request: ${{ inputs.pull-request }}
    secrets:
      ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
      QUORUM_JIRA_TOKEN: ${{ secrets.QUORUM_JIRA_TOKEN }}
      QUORUM_LINEAR_API_KEY: ${{ secrets.QUORUM_LINEAR_API_KEY }}
