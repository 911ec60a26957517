name: Quorum

on:
  pull_request_target:
    types: [opened, synchronize, reopened, ready_for_review, edited]

permissions: {}

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    concurrency: quorum-${{ github.event.pull_request.number }}
    permissions:
      contents: read
      issues: read
      pull-requests: write
      statuses: write
      checks: write
    steps:
      # This job holds a secret and a write token, so it runs only the default branch's Quorum.
      # Never check out the pull request here: Quorum reads it from git objects, as data.
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          # Set the variable to `advisory` to keep merging through an outage.
          mode: ${{ vars.QUORUM_MODE }}
          # The check to require is the `quorum/verdict` status.
          fail-job: false
