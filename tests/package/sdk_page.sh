#!/usr/bin/env bash
# The plugin in docs/modding/sdk.md builds with the CMake on that page, and does what it seems to.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move
page=$prefix/share/doc/katabasis/modding/sdk.md
mkdir -p leech/{src,tests}
cd leech
# shellcheck disable=SC2016 # the backticks are Markdown
sed -n '/^```cpp/,/^```$/{/^```/!p}' "$page" >src/plugin.cpp
sed -n '/^    cmake_minimum_required/,/^$/p' "$page" >CMakeLists.txt
echo '{id: leech, version: 1.0.0, library: leech, settings: {share: 0.25}}' >plugin.yaml
cat >tests/steals.yaml <<'END'
plugins: [leech]
steps:
  - publish: {damageTaken: {amount: 40, lost: 8, source: $thief}}
  - expect: [{heal: {target: $thief, amount: 2}}, {lifeStolen: {entity: $thief}}]
END
cmake -B build
cmake --build build
ctest --test-dir build --no-tests=error --output-on-failure
