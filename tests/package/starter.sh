#!/usr/bin/env bash
# From a moved installation, the commands that `new` prints give a tested enemy in the game.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move
grep -rIlF -e "$source_dir/" -e "$build_dir" -e "$work/first" "$prefix" && fail "these hold a path"

follow_new katabasis bronze-golem
grep -rIliE 'my.?plugin' --exclude-dir=build . && fail "these keep the starter's name"
grep -rIlF -e "$source_dir/" -e "$build_dir" build && fail "these use the checkout"
[[ $(ctest --test-dir build -N) == *"Total Tests: 3" ]] || fail "not all of its tests are registered"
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
