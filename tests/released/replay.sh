#!/usr/bin/env bash
# Recordings made by 1.0.0 play to their end.
# shellcheck source=tests/released/common.sh
source "$(dirname "$0")/common.sh"

copy recordings

# replays NAME TICKS: leaves all that the replay said in `printed`.
replays() {
  printed=$(katabasis replay "recordings/$1.recording" --trace "$1.jsonl" \
    --trace-filter playerDashed 2>&1) || fail "$1 ended with status $?: $printed"
  [[ $printed == *"replayed $2 ticks"* ]] || fail "expected $2 ticks of $1, but: $printed"
  [[ $printed == *"version 1.0.0 of the game made this"* ]] || fail "$1 is not dated: $printed"
  [[ $printed != *warning* ]] || fail "$1 drew a warning: $printed"
  [[ $(grep -c playerDashed "$1.jsonl") == 1 ]] || fail "the one dash in $1 was not replayed"
}

replays last 296
replays fight 293
