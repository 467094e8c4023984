# shellcheck shell=bash
# Sourced by each test that needs no window, whose arguments are SOURCE_DIR BUILD_DIR.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/../package/common.sh"

PATH=$build_dir/bin:$PATH

# copy PATH: a copy, in the current folder, of something that 1.0.0 left.
copy() {
  cp -r "$source_dir/tests/released/1.0.0/$1" .
}
