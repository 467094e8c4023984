#!/usr/bin/env bash
# A game assembled for 1.0.0 still checks clean, and can be played to its ending.
# shellcheck source=tests/released/common.sh
source "$(dirname "$0")/common.sh"

copy game
report=$(katabasis check --game game/game.yaml --json) || fail "check found errors: $report"
[[ $(jq .warnings <<<"$report") == 0 ]] || fail "check warned: $report"
katabasis scenario game/test.yaml
katabasis-bake --check game
