#!/usr/bin/env bash
# However much art there is, and however large, what is wanted is drawn.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

images=$scratch/content/images
convert -size 1100x1100 xc:red "$images/large.png"
convert -size 2000x1020 xc:red "$images/wide.png" # two fill a shared sheet, of which 16 are kept
convert -size 4096x4096 xc:blue "$images/largest.png"
convert -size 1100x1100 xc:lime "$images/top.png"
steps() { printf '  - %s\n' "$@" >>"$scratch/scenario.yaml"; }
draw() { steps "publish: {sprite: {entity: \$$1, image: images/$2.png, depth: ${3:-0}}}"; }

printf '%s\n' "game: game.yaml" "plugins: [display]" "steps:" >"$scratch/scenario.yaml"
for n in {1..34}; do
  cp "$images/wide.png" "$images/wide$n.png"
  draw card "wide$n"
  steps "wait: 0.05"
done
draw card largest
steps "{expect: actionPressed, within: 300}" "publish: {removeEntity: {entity: \$card}}"
for n in {1..17}; do
  cp "$images/large.png" "$images/large$n.png"
  draw "card$n" "large$n"
done
draw top top 1
steps "wait: 300"

show "$scratch/scenario.yaml"
wait_for "an image of 4096 pixels a side was drawn" shows_pixel 320,180 0000FF
xdotool key space
wait_for "the 18th large image was drawn with the rest" shows_pixel 320,180 00FF00
expect_nothing "it complained" cat "$errors"
