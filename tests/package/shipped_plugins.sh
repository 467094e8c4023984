#!/usr/bin/env bash
# A copy of each shipped plugin builds alone against the installed SDK, and the game loads them.
# Further arguments name the plugins to try; by default it is all.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move
ids=("${@:3}")
((${#ids[@]})) || for it in "$source_dir"/plugins/*/plugin.yaml; do ids+=("$(basename "${it%/*}")"); done

# Unoptimised, and in one place, so that ccache makes the precompiled header only once.
for id in "${ids[@]}"; do
  echo "== $id"
  rm -rf plugin
  rm -r "$prefix"/lib*/katabasis/plugins/"$id"
  cp -r "$source_dir/plugins/$id" plugin
  cmake -S plugin -B plugin/build -G Ninja >/dev/null
  cmake --build plugin/build
  cmake --install plugin/build --prefix "$prefix" >/dev/null
done

# By name, since the game would not miss one that is off unless asked for.
katabasis check "${ids[@]/#/--enable=}"
