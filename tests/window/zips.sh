#!/usr/bin/env bash
# A zip that is dropped into the folder which the Plugins screen opens is offered there, and installs.
# shellcheck source=tests/window/common.sh
source "$(dirname "$0")/common.sh"

mkdir "$scratch/bin"
# shellcheck disable=SC2016 # for the stand-in to expand
printf '#!/bin/sh\necho "$1" >"%s/opened"\n' "$scratch" >"$scratch/bin/xdg-open"
chmod +x "$scratch/bin/xdg-open"
PATH=$scratch/bin:$PATH
(cd "$scratch" && "$katabasis" pack "$(dirname "$katabasis")/../docs/examples/venom" --user-dir user)
play --trace-filter screenText,pluginInfo

click Plugins
click "Open the mods folder"
wait_for "the folder was opened" test -s "$scratch/opened"
cp "$scratch/venom-1.0.0.zip" "$(<"$scratch/opened")/venom.zip"
click venom.zip
wait_for "it was installed" test -e "$scratch/user/plugins-set-aside/venom.zip"
wait_for "it was chosen" place_of "Off → On"
click "Restart to apply"
wait_for "the game began again with it" happened pluginInfo '.data.tag == "venom" and .data.status == "ON"'
