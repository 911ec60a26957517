# Save as .github/workflows/quorum-backtest.yml, replace OWNER, and start it from the Actions tab.
name: Quorum backtest

on:
  workflow_dispatch:
    inputs:
      cases:
        description: How many suspected regressions to take, and as many ordinary changes
        default: '40'
      max-cost-usd:
        description: The most that each of the four runners may spend
        default: '10'

permissions: {}

env:
  QUORUM: git+https://github.com/OWNER/quorum.git#v1

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - run: npm install --global "$QUORUM"
      # Every runner reads the history of the same commit, and so finds the same cases.
      # Status 2 means that some cases are incomplete, which the report shows.
      - run: >-
          quorum backtest --yes --ref "$GITHUB_SHA" --shard "$SHARD" --broke "$CASES" --held "$CASES"
          --max-cost-usd "$MAX_COST_USD" --out "$RUNNER_TEMP/backtest" || test $? = 2
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
          CASES: ${{ inputs.cases }}
          MAX_COST_USD: ${{ inputs.max-cost-usd }}
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: shard-${{ matrix.shard }}
          path: ${{ runner.temp }}/backtest/backtest.json

  report:
    needs: shard
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: shard-*
      - run: npm install --global "$QUORUM"
      - run: quorum backtest --out report --merge shard-*/backtest.json || test $? = 2
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: backtest
          path: report/backtest.*
