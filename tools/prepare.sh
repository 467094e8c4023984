# shellcheck shell=bash
# Sourced by play, test and lint: installs what is missing, and builds into build/.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build

# "a|b" is met by either; the first that apt knows is the one installed. "a?" is wanted only where
# apt knows it.
game_packages=(
  g++ cmake make ninja-build ccache 'libboost1.81-dev|libboost1.83-dev|libboost1.88-dev' libsfml-dev
  libbox2d-dev libyaml-cpp-dev libspdlog-dev libfmt-dev libcli11-dev nlohmann-json3-dev
  libutf8proc-dev libunibreak-dev libx11-dev libxrandr-dev libxkbcommon-dev libsdl2-dev
  tao-pegtl-dev liblua5.4-dev libzip-dev libfreetype-dev libexpat1-dev zlib1g-dev libzstd-dev
  fonts-terminus-otb xfonts-efont-unicode libgl1-mesa-dri
  libgtest-dev libgmock-dev # for the plugin that `katabasis new` writes
)
# shellcheck disable=SC2034 # used by the scripts that source this
test_packages=(
  "${game_packages[@]}" librapidcheck-dev libbenchmark-dev binutils xvfb
  xdotool x11-xkb-utils x11-xserver-utils imagemagick jq 'clang-14?' clang-19 dpkg-dev file lua5.4 python3-jsonschema python3-yaml
  unzip groff-base desktop-file-utils gettext tiled
)

is_installed() {
  local name
  for name in ${1//|/ }; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$name" 2>/dev/null) =~ (^|$'\n')installed ]] && return 0
  done
  return 1
}

is_available() {
  [[ -n $(apt-cache madison "$1") ]]
}

first_available() {
  local name
  for name in ${1//|/ }; do
    is_available "$name" && break
  done
  echo "$name"
}

install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of:" >&2
    printf '  %s\n' "${@//|*/ (or later)}" | sed 's/?$/ (optional)/' >&2
    return
  fi
  local package missing=() unknown=() chosen=() as_root=() unattended=()
  for package; do
    if is_installed "${package%\?}"; then
      continue
    elif [[ $package == *\? ]] && ! is_available "${package%\?}"; then
      unknown+=("${package%\?}")
    else
      missing+=("${package%\?}")
    fi
  done
  ((${#missing[@]})) || return 0

  echo "Installing: ${missing[*]//|*/}" >&2
  ((EUID == 0)) || as_root=(sudo)
  # Boost's headers displace those of another version, so someone who is there gets asked.
  [[ -t 0 ]] || unattended=(--yes) as_root+=(env DEBIAN_FRONTEND=noninteractive)
  "${as_root[@]}" apt-get update
  for package in "${missing[@]}"; do
    chosen+=("$(first_available "$package")")
  done
  for package in "${unknown[@]}"; do # a new system's lists are empty until that update
    if is_available "$package"; then chosen+=("$package"); fi
  done
  "${as_root[@]}" apt-get install --no-install-recommends "${unattended[@]}" "${chosen[@]}"
}

# The one that this system installs from.
debian_mirror() {
  # shellcheck disable=SC2016 # apt's own placeholder
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

# build_target TARGET [CMAKE OPTION...]
build_target() {
  local target=$1 first_time=()
  shift
  export CCACHE_BASEDIR=$root # so that two checkouts share one cache
  export CCACHE_SLOPPINESS=pch_defines,time_macros # needed with precompiled headers
  if [[ ! -f $build/CMakeCache.txt ]]; then
    command -v ninja >/dev/null && first_time+=(-G Ninja)
    command -v ccache >/dev/null && first_time+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  fi
  cmake -S "$root" -B "$build" --log-level=WARNING "${first_time[@]}" "$@" >&2
  cmake --build "$build" --target "$target" --parallel "$(nproc)" >&2
}
