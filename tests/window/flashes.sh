#!/usr/bin/env bash
# With flashes off, a hit is an outline and not a wash, and a white screen is a dark one.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

convert -size 8x8 xc:blue "$scratch/content/images/card.png"
cat >"$scratch/scenario.yaml" <<'YAML'
game: game.yaml
plugins: [display]
steps:
  - publish: {sprite: {entity: $card, image: images/card.png}}
  - publish: {flashEntity: {entity: $card, color: "#ff0000", seconds: 90000}}
  - publish: {screenBox: {width: 640, height: 170, y: 190}}
  - expect: {keyTyped: {key: F3}}
    within: 300
  - publish: {preference: {tag: flashes, value: "off"}}
  - expect: {keyTyped: {key: F4}}
    within: 300
  - publish: {screenBox: {tag: wide, width: 640, height: 360}}
  - wait: 300
YAML

washed() {
  shoot && { pixel_is 320,180 FF0000 || pixel_is 320,180 FE0001; }
}

show "$scratch/scenario.yaml"
wait_for "the card was washed red" washed
xdotool key F3
wait_for "the wash was gone" shows_pixel 320,180 0000FF
pixel_is 315,180 FF0000 || fail "the card has no outline"
pixel_is 5,300 FFFFFF || fail "a box over less than half of the screen was darkened"
xdotool key F4
wait_for "the white screen was dark" shows_pixel 320,180 303030
