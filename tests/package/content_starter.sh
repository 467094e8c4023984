#!/usr/bin/env bash
# The commands that `new --content` prints give a tested NPC, and two such plugins can both be on.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move
follow_new katabasis --content wise_owl
[[ -e plugin.yaml && ! -e CMakeLists.txt && ! -e src ]] || fail "it is not a plugin without code"

cd ..
katabasis new --content my-plugin-2 >/dev/null
katabasis check --plugin-dir wise_owl --plugin-dir my-plugin-2 --enable wise_owl --enable my-plugin-2
