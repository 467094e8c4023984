# shellcheck shell=bash
# Sourced by each test that opens the window. Its arguments are the executable, the folder in which
# the outside plugin is built, and the library that stands in for a gamepad's driver.
# shellcheck source=tests/window/common.sh
source "$(dirname "$0")/../window/common.sh"

release=$(dirname "$0")/1.0.0
built_plugins=$2
user=$scratch/user

# become PLAYER: `user` is a copy of that player's folder, with the outside plugin installed.
become() {
  cp -r "$release/players/$1" "$user"
  cp -r "$built_plugins" "$user/plugins"
}
