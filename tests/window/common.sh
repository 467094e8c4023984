# shellcheck shell=bash
# What the window tests share. Each is given the executable as its argument.

set -euo pipefail

katabasis=$1
scratch=$(mktemp -d)
trace=$scratch/trace.jsonl
game=
window=
patience=90 # seconds; only a failing test waits this long

finish() {
  if [[ -n $game ]] && kill "$game" 2>/dev/null; then wait "$game" || true; fi
  rm -rf "$scratch"
}
trap finish EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# wait_for WHAT COMMAND...: repeats the command until it succeeds.
wait_for() {
  local what=$1 deadline=$((SECONDS + patience))
  shift
  until "$@"; do
    kill -0 "$game" 2>/dev/null || fail "the game ended before $what"
    ((SECONDS < deadline)) || fail "gave up waiting until $what"
    sleep 0.05
  done
}

# events NAME [FILTER]: the events of that name so far, through a jq filter. The last line of the
# trace may be half written.
events() {
  { grep -F "\"$1\"" "$trace" || true; } |
    jq -Rrc --arg name "$1" "fromjson? | select(.event == \$name) | ${2:-.}"
}

# happened NAME [CONDITION]
happened() {
  [[ -n $(events "$1" "select(${2:-true})") ]]
}

find_window() {
  window=$(xdotool search --onlyvisible --name '^Katabasis$')
}

# play [OPTION]...: starts the game, and gives it the keyboard.
play() {
  touch "$trace"
  "$katabasis" play --user-dir "$scratch/user" --trace "$trace" "$@" &
  game=$!
  wait_for "the window opened" find_window
  wait_for "the game began" test -s "$trace"
  xdotool windowfocus --sync "$window"
}
