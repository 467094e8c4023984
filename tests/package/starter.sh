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
needed=$(readelf --dynamic build/plugins/bronze-golem/libbronze-golem.so | grep NEEDED)
expect_nothing "it needs more than the runtimes" matching -vE '\[(lib(c|m|gcc_s|stdc\+\+)|ld-linux.*)\.so' <<<"$needed"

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

katabasis pack .
unzip -l bronze-golem-0.1.0.zip bronze-golem/{libbronze-golem.so,contract.json,include/bronze-golem/events.hpp}
katabasis install bronze-golem-0.1.0.zip --user-dir player
katabasis check --user-dir player --room bronzeGolemArena
echo '# changed' >>plugin.yaml
expect_refusal 1 "build it again" katabasis pack .

cmake --install build --prefix "$prefix" >/dev/null
katabasis check --enable bronze-golem --room bronzeGolemArena
