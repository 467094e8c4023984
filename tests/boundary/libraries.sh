#!/usr/bin/env bash
# Each built plugin exports its entry point alone, and links neither the kernel nor another plugin.
# Usage: libraries.sh SOURCE_DIR BUILD_DIR
set -euo pipefail
export LC_ALL=C
status=0

complain() {
  echo "$library: $1"
  status=1
}

ids=()
for sources in "$1"/plugins/*/src; do ids+=("$(basename "${sources%/src}")"); done

for id in "${ids[@]}"; do
  library=$2/plugins/$id/lib$id.so

  exported=$(nm --dynamic --defined-only --format=just-symbols "$library")
  [[ $exported == kata_plugin_abi_1 ]] || complain "exports $exported"

  symbols=$(nm --demangle "$library")
  grep -q ' kata::Bus::' <<<"$symbols" || complain "has no symbols to judge by"
  grep -m 1 -E 'kata::(kernel|tool)::|YAML::|spdlog::|signals2::' <<<"$symbols" && complain "holds kernel code"
  grep -m 1 -E '^ +U kata::' <<<"$symbols" && complain "expects the executable to bring SDK code"

  others=$(printf '%s\n' "${ids[@]}" | grep -vx "$id" | paste -sd '|')
  readelf --dynamic "$library" | grep -E "NEEDED.*\[lib($others)\.so" && complain "links another plugin"
  grep -m 1 -E "kata::($others)::.*::" <<<"$symbols" && complain "holds code of another plugin"
done

exit "$status"
