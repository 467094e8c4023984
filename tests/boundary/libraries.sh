#!/usr/bin/env bash
# Each built plugin exports its entry point alone, and links neither the kernel nor another plugin.
# Usage: libraries.sh SOURCE_DIR BUILD_DIR
set -euo pipefail
status=0

complain() {
  echo "$library: $1"
  status=1
}

for sources in "$1"/plugins/*/src; do
  id=$(basename "${sources%/src}")
  library=$2/plugins/$id/lib$id.so

  exported=$(nm --dynamic --defined-only --format=just-symbols "$library")
  [[ $exported == kata_plugin_abi_1 ]] || complain "exports $exported"

  symbols=$(nm --demangle "$library")
  grep -q ' kata::Bus::' <<<"$symbols" || complain "has no symbols to judge by"
  grep -m 1 -E 'kata::(kernel|tool)::|YAML::|spdlog::|signals2::' <<<"$symbols" && complain "holds kernel code"
  grep -m 1 -E '^ +U kata::' <<<"$symbols" && complain "expects the executable to bring SDK code"

  needed=$(readelf --dynamic "$library" | grep NEEDED)
  for other in "$1"/plugins/*/src; do
    other=$(basename "${other%/src}")
    grep "\[lib$other\.so" <<<"$needed" && complain "links $other"
    [[ $other != "$id" ]] && grep -m 1 "kata::$other::.*::" <<<"$symbols" && complain "holds code of $other"
  done
done

exit "$status"
