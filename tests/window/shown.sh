#!/usr/bin/env bash
# A scenario or a replay in the window plays as it does headless, whatever befalls the focus and the
# keys. One that is closed or paused from the window is not ok.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

scenario=$scratch/scenario.yaml
recording=$scratch/run.recording
write_room hall

# write_scenario STEP...: F3 tells the scenario that this script has done its part.
write_scenario() {
  printf '%s\n' "game: game.yaml" "room: hall" "steps:" \
    "  - {expect: {keyTyped: {key: F3}}, within: 300}" >"$scenario"
  printf '  - %s\n' "$@" >>"$scenario"
}

# expect_verdict STATUS PRINTED WHEN
expect_verdict() {
  ends_with "$1" "$3"
  finds -q "^$2" "$scratch/printed.txt" || fail "when $3, it printed: $(<"$scratch/printed.txt")"
}

lose_focus() {
  unfocus
  xdotool sleep 0.3 windowfocus --sync "$window"
}

write_scenario "wait: 1" "press: attack" "expect: hitArea" "wait: 1"
show "$scenario" --record "$recording"
lose_focus
xdotool key Escape space F3
unfocus
expect_verdict 0 ok "a scenario lost the focus"
expect_no pause
expect_no playerDashed

launch replay "$recording" --show
lose_focus
xdotool key Escape
unfocus
expect_verdict 0 replayed "a replay lost the focus"

write_scenario "wait: 0"
show "$scenario"
xdotool windowclose "$window"
expect_verdict 1 FAIL "the window was closed"
finds -q "the game ended before this step was done" "$errors" || fail "no step was named"

write_scenario "never: entityDied"
show "$scenario" --enable devtools
xdotool key F7 F3
expect_verdict 1 FAIL "devtools paused the game"
finds -q "paused from the window" "$errors" || fail "the pause was not named"
