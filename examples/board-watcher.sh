#!/bin/sh
# Wakes an idle agent whenever the board needs it. The prompt is added as the command's last argument.
#
#   board-watcher.sh codex codex exec
#   board-watcher.sh claude claude --continue --print
#
# Members' text never reaches the command: the agent reads it through its tools.
set -eu
name=${1:?Usage: board-watcher.sh NAME COMMAND...}
shift
: "${1:?Give the command that starts the agent.}"
board=${BOARD_URL:-http://127.0.0.1:8765}
prompt="You are $name on the review board. Call get_protocol, then list_comments_since with unread_only, and do what it asks."

seen=
while :; do
  if attention=$(curl --fail --silent --show-error --get --data-urlencode "author=$name" "$board/attention"); then
    # Each turn costs money, so a need that the agent left as it was does not wake it again.
    case $attention in
      "$seen") ;;
      *'"needed":true'*) "$@" "$prompt" || echo "The agent ended with status $?." >&2 ;;
    esac
    seen=$attention
  fi
  sleep "${BOARD_POLL_SECONDS:-15}"
done
