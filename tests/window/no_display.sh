#!/usr/bin/env bash
# With no display, `play` exits with status 2 and points to the headless commands, which work.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

# refuses REASON ENVIRONMENT...
refuses() {
  local reason=$1 status=0 said
  shift
  said=$(env "$@" "$katabasis" play --user-dir "$scratch/user" 2>&1 >/dev/null) || status=$?
  ((status == 2)) || fail "exit status $status, after: $said"
  for words in "$reason" "katabasis check" "katabasis scenario"; do
    [[ $said == *"$words"* ]] || fail "no '$words' in: $said"
  done
}

refuses "DISPLAY is not set" -u DISPLAY
refuses "cannot be reached" DISPLAY=not-a-display
env -u DISPLAY "$katabasis" check --user-dir "$scratch/user" || fail "check needs a display"
