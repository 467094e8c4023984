#!/usr/bin/env bash
# Every installed header compiles with clang, and a plugin built with it runs in the game, which g++
# built. The third argument is clang's version. The status is 77 if this system cannot have that one.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

compiler=clang++-$3

skip() {
  echo "Skipped: $1"
  exit 77
}

if ! command -v "$compiler" >/dev/null; then
  command -v apt-cache >/dev/null && [[ -n $(must apt-cache madison "clang-$3") ]] &&
    fail "$compiler is missing. Install the package clang-$3, as tools/test does"
  skip "this system has no clang $3"
fi

status=0
"$compiler" -std=c++20 -fsyntax-only -x c++ - <<<'#include <chrono>' || status=$?
((status != 1)) || skip "this system's standard library is too new for clang $3"

install_and_move
katabasis new golem >/dev/null
cd golem
cmake -B build -G Ninja -DCMAKE_CXX_COMPILER="$compiler" -DKATA_TESTS=OFF \
  -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
cmake --build build
[[ $(must readelf -p .comment build/plugins/golem/libgolem.so) == *"clang version $3."* ]] ||
  fail "clang $3 did not build it"
katabasis scenario tests/fight.yaml --game game.yaml

# In one file, for speed. The starter's test gives the templates of <kata/testing.hpp> a use.
headers=$prefix/include/katabasis
find "$headers" -type f -printf '#include <%P>\n' | sort >all.cpp
finds -qF '<kata/plugin.hpp>' all.cpp || fail "the SDK's headers are not in $headers"
echo '#include "tests/slam_test.cpp"' >>all.cpp
read -ra warnings <<<"$CXXFLAGS"
"$compiler" -std=c++20 -fsyntax-only "${warnings[@]}" -I "$headers" -I include -I src all.cpp
"$compiler" -x c -std=c11 -fsyntax-only "${warnings[@]}" -I "$headers" "$headers"/kata/*.h
