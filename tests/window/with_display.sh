#!/usr/bin/env bash
# Runs a command on an X server of its own. Usage: with_display.sh COMMAND [ARGUMENT]...
set -euo pipefail

# Without -noreset the server turns clients away for a moment each time that its last one leaves.
coproc server { exec Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 2000x1200x24 2>/dev/null; }
# shellcheck disable=SC2154 # set by coproc
trap 'kill "$server_PID"' EXIT
read -r number <&"${server[0]}"
DISPLAY=:$number "$@"
