#!/usr/bin/env bash
# However the display is lost, the game saves and ends with status 0 and no crash report.
# Usage: lost_display.sh KATABASIS CUT_CONNECTION_LIBRARY
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"
source "$(dirname "$0")/own_server.sh"

cutter=$2
# The window is leaked on purpose, and a sanitizer's runtime would insist on being loaded first.
export ASAN_OPTIONS=${ASAN_OPTIONS:-}:detect_leaks=0:verify_asan_link_order=0

# One trigger fires a tick, so the last comes well after the room's autosave.
mapfile -t triggers < <(seq -f '  - publish: {setFact: {name: step%g}}' 90)
write_room porch "triggers:" "${triggers[@]}"
printf '  rooms: {start: porch}\n' >>"$scratch/game.yaml"

saved() {
  [[ -d $scratch/user/saves ]] && finds -rqF --include=slot1.json "$1" "$scratch/user/saves"
}

was_cut_in() {
  finds -qx "cut in $1" "$errors" || fail "the connection was never cut in $1"
}

begins() {
  happened roomEntered && return
  xdotool key Return sleep 0.2
  return 1
}

make_progress() {
  rm -rf "$scratch/user"
  play --trace-filter actionClaim,roomEntered,setFact,quit
  wait_for "a new game began" begins
  wait_for "it was saved" saved porch
  wait_for "there was progress" happened setFact '.data.name == "step90"'
  ! saved step90 || fail "the progress was autosaved, so this proves nothing"
}

# ends_well HOW
ends_well() {
  ends_with 0 "$1"
  expect_nothing "a crash was reported when $1" find "$scratch/user" -name crash.yaml
}

# saves_and_ends HOW
saves_and_ends() {
  ends_well "$1"
  saved step90 || fail "progress was lost when $1"
  expect_events quit .from display
}

start_server +extension RANDR
make_progress
xdotool windowclose "$window"
saves_and_ends "its window was destroyed"

make_progress
xdotool keydown d sleep 0.2 windowclose "$window" keyup d
saves_and_ends "its window was destroyed as it drew"

make_progress
xdotool windowkill "$window"
saves_and_ends "its connection was killed"

make_progress
end_server
saves_and_ends "the server ended"

start_server +extension RANDR
CUT_AT=XMapWindow LD_PRELOAD=$cutter "$katabasis" play --user-dir "$scratch/user" 2>"$errors" &
game=$!
ends_well "the display went as the window opened"
was_cut_in XMapWindow

# SFML destroys windows when it replaces one, and when the plugin stops.
CUT_AT=XDestroyWindow LD_PRELOAD=$cutter make_progress
xdotool key alt+Return
saves_and_ends "the display went as the window was replaced"
was_cut_in XDestroyWindow

rm -rf "$scratch/user"
mkdir "$scratch/user"
echo '{plugins: [display], steps: [{wait: 0.5}]}' >"$scratch/brief.yaml"
CUT_AT=XDestroyWindow LD_PRELOAD=$cutter "$katabasis" scenario --show "$scratch/brief.yaml" \
  --user-dir "$scratch/user" 2>"$errors" &
game=$!
ends_well "the display went as the game stopped"
was_cut_in XDestroyWindow
