#!/usr/bin/env bash
# Includes point one way: plugins -> sdk <- kernel <- tools. Usage: sources.sh SOURCE_DIR
# shellcheck source=tests/support/checks.sh
source "$(dirname "$0")/../support/checks.sh"
cd "$1"
status=0

# forbid REASON PATTERN PATH...
forbid() {
  if finds -rnE --include='*.[ch]pp' --include='*.[ch]' --include=CMakeLists.txt "$2" "${@:3}"; then
    echo "^ $1"
    status=1
  fi
}

include='#\s*include\s*[<"]'
forbid "only tools and tests see the kernel" "${include}kernel/|kata_kernel|kata_session" plugins sdk
forbid "no include climbs out of its folder" "${include}(/|[^\">]*\.\./)" plugins sdk kernel
forbid "these libraries are the kernel's" "${include}(yaml-cpp|spdlog|boost/(signals2|dll))" plugins sdk
forbid "the kernel and the SDK have no window or physics" "${include}(SFML|box2d)/" kernel sdk
if finds -rnE --include='*.[ch]pp' --exclude-dir={posix,windows,tests} \
  "${include}(unistd|fcntl|dlfcn|fnmatch|pwd|windows)\.h|${include}(sys|X11)/" kernel sdk plugins tools; then
  echo "^ what differs between systems is in folders called posix/ and windows/"
  status=1
fi
forbid "the kernel knows no game word" '\b([Pp]layer|[Ee]nem(y|ies)|[Rr]oom|[Hh]ealth|[Dd]amage|[Ss]prite)' kernel
if finds -rnE "${include}kata/events/" kernel | finds -v events/kernel.hpp; then
  echo "^ the kernel knows only its own events"
  status=1
fi

for manifest in plugins/*/plugin.yaml; do
  folder=${manifest%/*} id=$(basename "${manifest%/*}")
  [[ $id == display || $id == audio ]] || forbid "SFML is for display and audio" "${include}SFML/" "$folder"
  [[ $id == physics ]] || forbid "Box2D is for physics" "${include}box2d/" "$folder"
  if finds -rnE "$include$id/" plugins --exclude-dir="$id" | finds -v "$id/events.hpp"; then
    echo "^ of $id, others may include only events.hpp"
    status=1
  fi
done

exit "$status"
