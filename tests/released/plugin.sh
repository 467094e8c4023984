#!/usr/bin/env bash
# A plugin written for 1.0.0 builds from unchanged source against today's SDK, and passes its tests.
# shellcheck source=tests/released/common.sh
source "$(dirname "$0")/common.sh"

install_and_move
copy plugin
cd plugin
cmake -B build -G Ninja
cmake --build build
expect_tests 8
ctest --test-dir build --output-on-failure
katabasis-bake --check .

report=$(katabasis check --game game.yaml --json) || fail "check found errors: $report"
[[ $(jq .warnings <<<"$report") == 0 ]] || fail "check warned: $report"
