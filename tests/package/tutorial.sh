#!/usr/bin/env bash
# Follows the installed tutorial.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move
follow_page "$prefix/share/doc/katabasis/modding/tutorial.md"
expect_tests 9
