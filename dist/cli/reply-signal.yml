# Starts the workflow "Quorum reply". A review event runs the pull request's own copy of this file,
# so it has no secrets and no permissions, and passes nothing on.
name: Quorum reply signal

on:
  pull_request_review_comment:
    types: [created]

permissions: {}

jobs:
  signal:
    if: github.event.comment.in_reply_to_id && github.event.comment.user.type == 'User'
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: echo 'Quorum starts when this run ends.'
