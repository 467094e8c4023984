#!/usr/bin/env bash
# The commands that `new --content` prints give a tested NPC, and ten such plugins fit in the hub.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move
follow_new katabasis --content wise_owl
[[ -e plugin.yaml && ! -e CMakeLists.txt && ! -e src ]] || fail "it is not a plugin without code"

cd ..
enabled=(--enable wise_owl)
for n in {2..10}; do
  katabasis new --content "owl-$n" >/dev/null
  enabled+=(--enable "owl-$n")
done
katabasis check --strict --plugin-dir . "${enabled[@]}"
echo '{room: selection, steps: [wait: 0]}' >hub.yaml
katabasis scenario hub.yaml --plugin-dir . "${enabled[@]}" --trace hub.jsonl --trace-filter spawnNpc
places=$(jq --slurp 'map(.data | select(.npcId | endswith("Owl")) | [.x, .y]) | unique | length' hub.jsonl)
[[ $places == 10 ]] || fail "ten owls stand in $places places"
