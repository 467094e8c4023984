#!/usr/bin/env bash
# On a display with no video modes, fullscreen is one warning, and the game keeps its one window.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"
source "$(dirname "$0")/own_server.sh"

# switch_to CHOICE
switch_to() {
  xdotool key alt+Return
  wait_for "fullscreen was $1" grep -qE "fullscreen: \"?$1" "$scratch/user/settings.yaml"
}

width() {
  xdotool getwindowgeometry --shell "$window" 2>/dev/null | sed -n 's/^WIDTH=//p'
}

fills_screen() {
  find_window && [[ $(width) == 1280 ]]
}

# The choice is made where it can be had.
start_server +extension RANDR
play --seed 1
xdotool key alt+Return
wait_for "the window filled the screen" fills_screen
wait_for "the choice was stored" grep -qsE 'fullscreen: "?on' "$scratch/user/settings.yaml"
end_game

start_server -extension RANDR
play --seed 1
first=$window
switch_to off
switch_to on
find_window
[[ $window == "$first" ]] || fail "the window was made anew"
[[ $(width) == 640 ]] || fail "the window is $(width) wide"
end_game
[[ $(matching -ci 'video mode' "$errors") == 1 ]] || fail "not one warning of video modes"
