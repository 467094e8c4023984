#!/usr/bin/env bash
# Writes the event reference, from the headers' comments and what the built plugins declare.
# Usage: page.sh KATABASIS OUTPUT
set -euo pipefail
export LC_ALL=C
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$(dirname "$0")/../..

all_on=()
for manifest in "$root"/plugins/*/plugin.yaml; do all_on+=(--enable "$(basename "${manifest%/*}")"); done
"$1" events --json --user-dir "$work" "${all_on[@]}" >"$work/declared.json"

(
  cd "$root"
  grep -H '' sdk/include/kata/events/*.hpp plugins/*/include/*/events.hpp |
    jq --null-input --raw-input --raw-output --slurpfile declared "$work/declared.json" \
      --from-file tools/events/page.jq
) >"$work/page.md"
cp "$work/page.md" "$2"
