#!/usr/bin/env bash
# A key is one press however long it is down, and is let go when the window loses the keyboard.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

write_room hall
sed -i 's/display: {/display: {keys: {dash: [X]}, /' "$scratch/game.yaml"
play --room hall

# The X server starts to repeat a key after two thirds of a second.
xdotool keydown j sleep 1 keyup j
wait_for "J was let go" happened actionHeld '.withdrawn and .data.tag == "attack"'
presses=$(events actionPressed .data.actions)
[[ $presses == '["attack","confirm"]' ]] || fail "holding J pressed: $presses"

xdotool keydown w
wait_for "W was held" happened actionHeld '.data.tag == "up"'
unfocus
wait_for "losing the keyboard let go of W" happened actionHeld '.withdrawn and .data.tag == "up"'
xdotool keyup w

labels=$(events keyLabel '.data | "\(.tag) \(.label)"')
[[ $labels == "dash X" ]] || fail "only the rebound key should have a label, but got: $labels"
