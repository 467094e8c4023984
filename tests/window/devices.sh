#!/usr/bin/env bash
# The mouse, typing and the loss of focus reach the bus when they are wanted.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

# Each step waits for this script, which waits for the step before.
cat >"$scratch/scenario.yaml" <<'YAML'
plugins: [display]
steps:
  - expect: {keyTyped: {key: F3}}
    within: 300
  - publish: {pointerWanted: {tag: test}}
  - publish: {typingWanted: {tag: test}}
  # The window's input reaches a scenario's game only if a step expects it.
  - expect: [actionPressed, pointerMoved, pointerPressed, pointerScrolled, focusLost]
    within: 300
YAML
show "$scratch/scenario.yaml"

xdotool mousemove --window "$window" 20 20 click 2 key x F3
wait_for "typing began" happened typingWanted
xdotool mousemove --window "$window" 201 101 click 3 click 5 key shift+j space BackSpace Escape
wait_for "Escape was typed" happened keyTyped '.data.key == "Escape"'

expect_events keyTyped '.data | .text + (.key // "")' $'F3\nJ\n \nBackspace\nEscape'
expect_no actionPressed
expect_events pointerPressed '.data | "\(.x) \(.y) \(.secondary)"' "100 50 true"
expect_events pointerScrolled .data.lines 1
wait_for "the pointer moved" happened pointerMoved '.data.x == 100 and .data.y == 50'

unfocus
wait_for "the focus was lost" happened focusLost
