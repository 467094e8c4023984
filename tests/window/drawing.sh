#!/usr/bin/env bash
# Plain, trimmed, rotated and nine-patch art lands on the right pixels, sorted and lit as asked.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

images=$scratch/content/images
cp "$(dirname "$0")/drawing.yaml" "$scratch"
# Blue, with red at its top left and green at its bottom right.
convert -size 4x3 xc:blue -fill red -draw 'point 0,0' -fill lime -draw 'point 3,2' "$images/card.png"
convert "$images/card.png" -rotate -90 "$images/turned.png"
convert -size 4x4 xc:white "$images/white.png"
convert -size 2x2 'xc:rgba(128,0,0,0.5019)' "PNG32:$images/faint.png"
mkdir "$images/pages"
mv "$images/turned.png" "$images/pages"
cat >"$images/cards.atlas" <<'ATLAS'
card.png
panel
bounds: 0, 0, 4, 3
split: 1, 1, 1, 1

pages/turned.png
turned
bounds: 0, 0, 4, 3
offsets: 1, 2, 8, 8
rotate: 90
pivot: 0, 0

faint.png
pma: true
faint
bounds: 0, 0, 2, 2
ATLAS
# As an older packer writes it on Windows. The frames are out of order and on two pages.
sed '1s/^/\xef\xbb\xbf/; s/$/\r/' >"$images/older.atlas" <<'ATLAS'

pages\turned.png
size: 3,4
format: RGBA8888
walk
  rotate: true
  xy: 0, 0
  size: 4, 3
  orig: 8, 8
  offset: 1, 2
  index: 1

white.png
size: 4,4
walk
  rotate: false
  xy: 0, 0
  size: 4, 4
  orig: 4, 4
  offset: 0, 0
  index: 0
ATLAS

show "$scratch/drawing.yaml"
wait_for "the scene was drawn" shows_pixel 0,0 FF00FF

while read -r place colour what; do
  pixel_is "$place" "$colour" || fail "$what: the pixel at $place is not $colour"
done <<'PIXELS'
10,10 FF0000 a plain image
13,12 00FF00 a plain image
21,13 FF0000 a trimmed, rotated region of a second page
24,15 00FF00 a trimmed, rotated region of a second page
30,10 FF0000 a nine-patch's corner
31,11 0000FF a nine-patch's middle
48,18 0000FF a nine-patch's middle
49,19 00FF00 a nine-patch's corner
60,10 FFFFFF the first frame of the older syntax
71,13 FF0000 the second frame of the older syntax, trimmed and rotated
74,15 00FF00 the second frame of the older syntax, trimmed and rotated
80,10 FF7F7F premultiplied red over white
318,175 FF0000 a sprite flipped about its pivot
315,177 00FF00 a sprite flipped about its pivot
368,180 000000 unlit art in front of luminous art
376,180 FFFFFF luminous art in the dark
416,180 FFFFFF luminous art in front of unlit art
464,180 333333 art that shows through what stands before it
PIXELS
