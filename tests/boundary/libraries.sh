#!/usr/bin/env bash
# Each built plugin exports its entry point alone, and links neither the kernel nor another plugin.
# Usage: libraries.sh SOURCE_DIR BUILD_DIR
# shellcheck source=tests/support/checks.sh
source "$(dirname "$0")/../support/checks.sh"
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
  finds -q ' kata::Bus::' <<<"$symbols" || complain "has no symbols to judge by"
  finds -m 1 -E 'kata::(kernel|tool)::|YAML::|spdlog::|signals2::' <<<"$symbols" && complain "holds kernel code"
  finds -m 1 -E '^ +U kata::' <<<"$symbols" && complain "expects the executable to bring SDK code"

  needed=$(must readelf --dynamic "$library" | matching NEEDED)
  finds -vE '\[(lib(c|m|gcc_s|stdc\+\+|sfml-.*|X11|Xrandr|xkbcommon|SDL2-.*|freetype|box2d|lua5.*)|ld-linux.*)\.so' <<<"$needed" &&
    complain "needs a library that is neither a runtime nor its own choice"

  others=$(printf '%s\n' "${ids[@]}" | grep -vx "$id" | paste -sd '|')
  must readelf --dynamic "$library" | finds -E "NEEDED.*\[lib($others)\.so" && complain "links another plugin"
  finds -m 1 -E "kata::($others)::(\(anonymous namespace\)|[[:alnum:]_]+)::" <<<"$symbols" && complain "holds code of another plugin"
done

exit "$status"
