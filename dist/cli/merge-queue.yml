# Carries a queued pull request's verdict over to the merge queue's commit. It needs no secret.
name: Quorum queue

on:
  merge_group:
    types: [checks_requested]

permissions: {}

jobs:
  queue:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      pull-requests: read
      statuses: write
    steps:
      - uses: OWNER/quorum@v1
        with:
          # Set the variable to `advisory` to keep merging through an outage.
          mode: ${{ vars.QUORUM_MODE }}
          # The check to require is the `quorum/verdict` status.
          fail-job: false
