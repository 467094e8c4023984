#!/usr/bin/env bash
# The first start after a crash in 1.0.0 names the plugin, and leaves it out.
# shellcheck source=tests/released/window.sh
source "$(dirname "$0")/window.sh"

become crashed
launch play --user-dir "$user" --trace-filter lastCrash,pluginInfo

wait_for "the crash was told of" happened lastCrash
expect_events lastCrash '.data | "\(.plugin), \(.doing), \(.leftOut)"' \
  "lampad, handling 'think', true"
wait_for "the plugin was left out" happened pluginInfo \
  '.data.tag == "lampad" and .data.status != "ON"'
