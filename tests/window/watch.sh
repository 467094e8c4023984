#!/usr/bin/env bash
# With --watch, art and sound that change on disk are seen and heard in the running game.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

record_sound
image=$scratch/content/images/card.png
tune=$scratch/content/sounds/tune.wav
sound=$(dirname "$0")/../../plugins/combat/content/sounds/combat/hit.wav
convert -size 8x8 xc:red "$image"
{ head -c 44 "$sound" && tail -c +45 "$sound" | tr '\000-\377' '\000'; } >"$tune"
printf '  audio: {crossFade: 0.1}\n' >>"$scratch/game.yaml"
cat >"$scratch/scenario.yaml" <<'YAML'
game: game.yaml
plugins: [audio, display]
steps:
  - publish: {music: {track: sounds/tune.wav}}
  - publish: {tileMap: {image: images/card.png, tiles: [{x: 0, y: 0}]}}
  - wait: 300
YAML

heard() {
  listen && ((left > 1000))
}

show "$scratch/scenario.yaml" --watch
wait_for "the red tile was drawn" shows_pixel 320,180 FF0000
wait_for "the device opened" has_recorded
! heard || fail "the silent tune was heard"
convert -size 8x8 xc:blue "$image"
cp "$sound" "$tune"
wait_for "the tile turned blue" shows_pixel 320,180 0000FF
wait_for "the new tune was heard" heard
