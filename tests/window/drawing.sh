#!/usr/bin/env bash
# Plain, trimmed, rotated and nine-patch art lands on the right pixels, sorted and lit as asked.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

images=$scratch/content/images
mkdir -p "$images"
cp "$(dirname "$0")/drawing.yaml" "$scratch"
cat >"$scratch/game.yaml" <<'YAML'
extends: default
content: [content]
plugins:
  display: {window: {width: 640, height: 360}}
YAML
# Blue, with red at its top left and green at its bottom right.
convert -size 4x3 xc:blue -fill red -draw 'point 0,0' -fill lime -draw 'point 3,2' "$images/card.png"
convert "$images/card.png" -rotate -90 "$images/turned.png"
convert -size 4x4 xc:white "$images/white.png"
cat >"$images/cards.atlas" <<'ATLAS'
card.png
panel
bounds: 0, 0, 4, 3
split: 1, 1, 1, 1

turned.png
turned
bounds: 0, 0, 4, 3
offsets: 1, 2, 8, 8
rotate: 90
pivot: 0, 0
ATLAS

# is X,Y COLOUR, in the last screenshot.
is() {
  [[ $(convert "$scratch/shot.png" -depth 8 -format "%[hex:p{$1}]" info:) == "$2" ]]
}

drawn() {
  import -silent -window "$window" "$scratch/shot.png" && is 0,0 FF00FF
}

"$katabasis" scenario "$scratch/drawing.yaml" --show &
game=$!
wait_for "the window opened" find_window
wait_for "the scene was drawn" drawn

while read -r place colour what; do
  is "$place" "$colour" || fail "$what: the pixel at $place is not $colour"
done <<'PIXELS'
10,10 FF0000 a plain image
13,12 00FF00 a plain image
21,13 FF0000 a trimmed, rotated region of a second page
24,15 00FF00 a trimmed, rotated region of a second page
30,10 FF0000 a nine-patch's corner
31,11 0000FF a nine-patch's middle
48,18 0000FF a nine-patch's middle
49,19 00FF00 a nine-patch's corner
318,175 FF0000 a sprite flipped about its pivot
315,177 00FF00 a sprite flipped about its pivot
368,180 000000 unlit art in front of luminous art
376,180 FFFFFF luminous art in the dark
416,180 FFFFFF luminous art in front of unlit art
PIXELS
