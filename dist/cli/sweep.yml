# Starts a review of each open pull request that lacks one, as after an outage.
# Saved as NAME-sweep.yml, it starts NAME.yml. It is a file of its own because GitHub disables a
# scheduled workflow in a public repository after 60 quiet days.
name: Quorum sweep

on:
  schedule:
    - cron: '17 * * * *'
  workflow_dispatch:

permissions: {}

jobs:
  sweep:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    concurrency: quorum-sweep
    permissions:
      actions: write
      contents: read # for the head commits
      pull-requests: read
      statuses: read
    steps:
      # This job can start workflows, so it holds no secret.
      - uses: OWNER/quorum@v1
        with:
          # Advisory passes are revisited once the variable is no longer `advisory`.
          mode: ${{ vars.QUORUM_MODE }}
          fail-job: false
