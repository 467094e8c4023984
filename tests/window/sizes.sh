#!/usr/bin/env bash
# The canvas fills a window of any size, or takes a whole number if the player likes. The size is kept.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

shot=$scratch/shot.png

# shows SIZE CANVAS: in a window of that size, all that is not black is at that geometry.
shows() {
  must import -silent -window root -crop "$1+0+0" +repage "$shot"
  [[ $(must convert -quiet "$shot" -fill white +opaque black -format %@ info:) == "$2" ]]
}

resize() {
  xdotool windowmove "$window" 0 0 windowsize "$window" "${1%x*}" "${1#*x}"
  wait_for "a window of $1 showed the canvas at $2" shows "$1" "$2"
}

# Whole pixels survive being shrunk to the canvas's size and blown up again.
has_whole_pixels() {
  local canvas=$scratch/canvas.png
  convert "$shot" -crop "$1" +repage "$canvas"
  (($(identify -format %k "$canvas") > 16)) || fail "the canvas at $1 is blank"
  convert "$canvas" -sample '640x360!' -sample "${1%%+*}!" "$scratch/again.png"
  compare -metric AE "$canvas" "$scratch/again.png" null: 2>/dev/null ||
    fail "the pixels at $1 are uneven"
}

play --seed 1
resize 1270x700 1244x700+13+0
wait_for "the size was stored" grep -qs 'windowSize: 1270x700' "$scratch/user/settings.yaml"
end_game
play --seed 1
[[ $(must xdotool getwindowgeometry "$window") == *1270x700* ]] || fail "the size was forgotten"
end_game

prefer "scaling: whole"
play --seed 1
resize 1501x901 1280x720+111+91
has_whole_pixels 1280x720+111+91
resize 400x300 400x225+0+38
