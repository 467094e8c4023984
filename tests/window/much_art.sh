#!/usr/bin/env bash
# Art that is no longer shown makes room for new art.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

# Each takes a sheet to itself, and there are 16 sheets.
images=$scratch/content/images
convert -size 1100x1100 xc:red "$images/old.png"
convert -size 1100x1100 xc:blue "$images/new.png"
printf '%s\n' "game: game.yaml" "plugins: [display]" "steps:" >"$scratch/scenario.yaml"
for name in old{1..16} new; do
  [[ $name == new ]] || cp "$images/old.png" "$images/$name.png"
  printf '  - %s\n' "publish: {sprite: {entity: \$card, image: images/$name.png}}" "wait: 0.15"
done >>"$scratch/scenario.yaml"
echo "  - wait: 300" >>"$scratch/scenario.yaml"

show "$scratch/scenario.yaml"
wait_for "the last image was drawn" shows_pixel 320,180 0000FF
expect_nothing "it complained" cat "$errors"
