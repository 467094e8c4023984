#!/usr/bin/env bash
# A fight has the same gameplay events with a window as without.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

scenario=$scratch/skirmish.yaml

gameplay() {
  jq -c 'select(.from != "display" and .from != "audio" and .event != "frame") | del(.seq, .cause, .to)' "$1"
}

cat - "$(dirname "$0")/skirmish.yaml" <<<"game: game.yaml" >"$scenario"
env -u DISPLAY "$katabasis" scenario "$scenario" --trace "$scratch/headless.jsonl"
"$katabasis" scenario "$scenario" --show --trace "$trace" || fail "the scenario failed in the window"

happened keyBinding || fail "there was no window"
happened dealDamage || fail "there was no fight to compare"
gameplay "$scratch/headless.jsonl" >"$scratch/without"
gameplay "$trace" >"$scratch/with"
expect_same "the window changed the game" "$scratch/without" "$scratch/with"
