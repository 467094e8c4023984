#!/usr/bin/env bash
# A plugin built with clang runs in the game, which g++ built.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move
katabasis new golem >/dev/null
cd golem
cmake -B build -G Ninja -DCMAKE_CXX_COMPILER=clang++-19 -DKATA_TESTS=OFF \
  -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
cmake --build build
[[ $(readelf -p .comment build/plugins/golem/libgolem.so) == *clang* ]] || fail "clang did not build it"
katabasis scenario tests/fight.yaml --game game.yaml
