#!/usr/bin/env bash
# A copy of each shipped plugin configures alone against the installed SDK. A few are built too, and
# the game loads them. With KATA_BUILD_ALL=1 all are, which takes about ten minutes.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

# One of each sort: with a further library, with events of its own, in Lua, and with no code.
sample=" audio physics creatures traps bestiary german "

install_and_move
enabled=()
# Unoptimised, and in one place, so that ccache makes the precompiled header only once.
for manifest in "$source_dir"/plugins/*/plugin.yaml; do
  id=$(basename "${manifest%/*}")
  echo "== $id"
  rm -rf plugin
  cp -r "$source_dir/plugins/$id" plugin
  cmake -S plugin -B plugin/build -G Ninja >/dev/null
  [[ -n ${KATA_BUILD_ALL:-} || $sample == *" $id "* ]] || continue
  rm -r "$prefix"/lib*/katabasis/plugins/"$id"
  cmake --build plugin/build
  cmake --install plugin/build --prefix "$prefix" >/dev/null
  enabled+=("--enable=$id")
done

# By name, since the game would not miss one that is off unless asked for.
katabasis check "${enabled[@]}"
