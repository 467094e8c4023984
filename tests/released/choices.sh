#!/usr/bin/env bash
# What was chosen on the Plugins screen of 1.0.0 still holds.
# shellcheck source=tests/released/common.sh
source "$(dirname "$0")/common.sh"

copy players/customised
cp -r "$build_dir/tests/released/plugins" customised/plugins

expect_on() {
  local found
  found=$(katabasis plugins --json --user-dir customised | jq -c '
    [.problems[].message, (.plugins[] | select(.on).id | select(IN("lampad", "minimap")))]')
  [[ $found == "$1" ]] || fail "expected $1 to be on, with no problems, but found $found"
}

expect_on '["lampad"]'
rm customised/plugins.yaml
expect_on '["minimap"]'
