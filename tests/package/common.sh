# shellcheck shell=bash
# Sourced by each test, whose arguments are SOURCE_DIR BUILD_DIR. It runs in an empty folder, with
# no display and no real home.
# shellcheck source=tests/support/checks.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/checks.sh"
# shellcheck source=tests/package/pages.sh
source "$(dirname "${BASH_SOURCE[0]}")/pages.sh"

# shellcheck disable=SC2034 # used by the scripts that source this
source_dir=$(realpath "$1")
build_dir=$(realpath "$2")
work=$(mktemp -d)
clear_away() { rm -rf "$work"; }
at_exit clear_away
cd "$work"
export XDG_DATA_HOME=$work/user XDG_CONFIG_HOME=$work/user XDG_STATE_HOME=$work/user
unset DISPLAY WAYLAND_DISPLAY

# Through ccache, the tests share one set of precompiled headers, and a second run compiles little.
export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$work CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
export CXXFLAGS="-Wall -Wextra -Wno-missing-field-initializers -Werror"

# Sets `prefix`, and puts its programs on the PATH.
install_and_move() {
  cmake --install "$build_dir" --prefix "$work/first" >/dev/null
  prefix="$work/it's moved"
  mv "$work/first" "$prefix"
  PATH=$prefix/bin:$PATH
}

# Runs commands as they are written. With `check` after it, one that would open the window loads the
# same game and ends.
run_as_written() {
  local command
  while read -r -u 3 command; do
    echo "\$ $command"
    eval "${command/%--watch/--watch check}"
  done 3<<<"$1"
}

# expect_tests COUNT: so many are registered in build/. CTest is content with none.
expect_tests() {
  local listed
  listed=$(ctest --test-dir build -N)
  [[ $listed == *"Total Tests: $1" ]] || fail "expected $1 tests, but found: $listed"
}

# follow_new PROGRAM ARGUMENT...: runs `new`, and then the commands that it prints.
follow_new() {
  local printed
  printed=$("$1" new "${@:2}" | sed -n 's/^    //p')
  [[ $printed == cd\ * ]] || fail "new printed no commands"
  run_as_written "$printed"
}
