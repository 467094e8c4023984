#!/usr/bin/env bash
# A project in plain C builds a plugin against the installed ABI header, and it answers.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move
mkdir -p echo/src
cd echo
cp "$source_dir/tests/fixtures/plain_c.c" src
echo '{id: echo, version: 1.0.0, library: echo}' >plugin.yaml
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.22)
project(echo LANGUAGES C)
find_package(Katabasis 1.0 REQUIRED)
kata_add_plugin(echo)
END
echo '{plugins: [echo], steps: [{publish: {ping: {n: 5}}}, {expect: {pong: {n: 1005}}}]}' >ping.yaml
cmake -B build
cmake --build build
katabasis scenario ping.yaml --plugin-dir build/plugins
