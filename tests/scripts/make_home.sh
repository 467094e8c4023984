#!/usr/bin/env bash
# Makes an installation whose `enemies` is the one in Lua, beside this script.
# Usage: make_home.sh BUILD_DIR HOME_DIR
set -euo pipefail
build=$1 home=$2

rm -rf "$home"
mkdir -p "$home/bin" "$home/plugins"
cp "$build/bin/katabasis" "$home/bin" # it finds the rest from where it really is
ln -s "$build/content" "$home"
ln -s "$build"/plugins/* "$home/plugins"
rm "$home/plugins/enemies"
cp -r "$(dirname "$0")/enemies" "$home/plugins"
cp -r "$build/plugins/enemies/content" "$home/plugins/enemies"
sed 's/^library: .*/script: main.lua/' "$build/plugins/enemies/plugin.yaml" >"$home/plugins/enemies/plugin.yaml"
