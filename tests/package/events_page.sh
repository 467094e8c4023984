#!/usr/bin/env bash
# docs/modding/events.md says what the headers and the built plugins say.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

"$source_dir/tools/events/page.sh" "$build_dir/bin/katabasis" events.md
expect_same "docs/modding/events.md is stale. Run: cmake --build build --target events_page" \
  "$source_dir/docs/modding/events.md" events.md
