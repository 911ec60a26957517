# Starts the workflow "Quorum queue", as a run on the queue's branch cannot read the App's key.
name: Quorum queue signal

on:
  merge_group:
    types: [checks_requested]

permissions: {}

jobs:
  signal:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: echo 'Quorum starts when this run ends.'
