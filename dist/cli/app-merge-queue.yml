# Carries a queued pull request's verdict over to the merge queue's commit, as the App.
# It needs the workflow "Quorum queue signal" beside it.
name: Quorum queue

on:
  workflow_run: # zizmor: ignore[dangerous-triggers] nothing of the earlier run is run or downloaded
    workflows: [Quorum queue signal]
    types: [completed]

permissions: {}

jobs:
  queue:
    if: github.event.workflow_run.event == 'merge_group'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    # Holds the App's key. Limit it to the default branch, so that no other branch can read the key.
    environment:
      name: quorum
      deployment: false
    steps:
      - id: app
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          # GitHub takes the App's client id or its numeric id.
          client-id: ${{ vars.QUORUM_APP_CLIENT_ID || vars.QUORUM_APP_ID }}
          private-key: ${{ secrets.QUORUM_APP_KEY }}
          permission-pull-requests: read
          permission-statuses: write
      - uses: OWNER/quorum@v1
        with:
          github-token: ${{ steps.app.outputs.token }}
          # Set the variable to `advisory` to keep merging through an outage.
          mode: ${{ vars.QUORUM_MODE }}
          # The check to require is the `quorum/verdict` status.
          fail-job: false
