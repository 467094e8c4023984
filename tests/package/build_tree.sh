#!/usr/bin/env bash
# The commands that `new` prints also work with nothing installed.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

follow_new "$(realpath --relative-to=. "$build_dir/bin/katabasis")" class
expect_tests 4
