#!/usr/bin/env bash
# From a moved installation, the commands that `new` prints give a tested enemy in the game.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move
expect_nothing "these hold a path" \
  matching -rIlF -e "$source_dir/" -e "$build_dir" -e "$work/first" "$prefix"

follow_new katabasis bronze-golem
expect_nothing "these keep the starter's name" matching -rIliE 'my.?plugin' --exclude-dir=build .
expect_nothing "these use the checkout" matching -rIlF -e "$source_dir/" -e "$build_dir" build
expect_tests 4
katabasis-bake --check .

cat >visit.yaml <<'END'
game: game.yaml
room: selection
steps:
  - publish: {moveEntity: {entity: $player, x: 19, y: 21}}
  - wait: 0.2
  - press: interact
  - expect: {roomEntered: {roomId: bronzeGolemArena}}
    within: 2
  - expect: {spawnEntity: {entity: $golem, kind: bronzeGolem}}
  - expect: {bronzeGolemSlammed: {entity: $golem}}
    within: 10
END
katabasis scenario visit.yaml

cmake --install build --prefix "$prefix" >/dev/null
katabasis check --enable bronze-golem --room bronzeGolemArena
