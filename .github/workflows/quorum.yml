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
      # This job holds a secret and a write token, so it runs only the default branch's Quorum.
      # Never check out the pull request here: Quorum reads it from git objects, as data.
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          pull-request: ${{ inputs.pull-request }}
          # Set the variable to `advisory` to keep merging through an outage.
          mode: ${{ vars.QUORUM_MODE }}
          # The check to require is the `quorum/verdict` status.
          fail-job: false
