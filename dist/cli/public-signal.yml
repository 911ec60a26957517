# Starts the workflow "Quorum". It has no secrets and no permissions, and passes nothing on.
name: Quorum signal

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, ready_for_review, converted_to_draft, closed]

permissions: {}

jobs:
  signal:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: echo 'Quorum starts when this run ends.'
