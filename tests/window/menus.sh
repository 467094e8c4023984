#!/usr/bin/env bash
# With the mouse alone: a setting is changed and kept, and a plugin is switched on and then runs.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

mkdir -p "$scratch/user/plugins/aardvark"
printf 'id: aardvark\nversion: 1.0.0\n' >"$scratch/user/plugins/aardvark/plugin.yaml"
play --trace-filter screenText,pluginInfo

click Settings
click Game
click "Pause on losing focus"
wait_for "it was stored" grep -qs 'pauseOnFocusLoss: off' "$scratch/user/settings.yaml"
click Back
wait_for "the settings came back" place_of Controls
xdotool click 3

click Plugins
click aardvark
wait_for "the plugin was chosen" place_of "Off → On"
click "Restart to apply"
wait_for "the game began again with it" happened pluginInfo '.data.tag == "aardvark" and .data.status == "ON"'
