#!/usr/bin/env bash
# A pretend gamepad, plugged in while the game runs, starts it from the title screen, walks, rebinds
# a button and is unplugged. The second argument is the library that stands in for the driver.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

export PRETEND_PAD=$scratch/pad
a=1 b=2 x=4
write_room hall "exits: [{id: east, x: 8, y: 2, to: asking, entry: start}]"
write_asking_room "askButton dash"
echo "  rooms: {start: hall}" >>"$scratch/game.yaml"

# pad BUTTONS [STICK_X]
pad() {
  echo "$1 ${2:-0} 0 -100 -100 0 0 0 0" >"$scratch/next"
  mv "$scratch/next" "$PRETEND_PAD"
}

# tap BUTTON EVENT [CONDITION]: taps the button, unless that has happened.
tap() {
  happened "${@:2}" && return
  pad "$1" && sleep 0.2 && pad 0 && sleep 0.2
  return 1
}

ASAN_OPTIONS=${ASAN_OPTIONS:-}:verify_asan_link_order=0 LD_PRELOAD=$2 play --seed 1
wait_for "a new game began" tap $a roomEntered
wait_for "prompts named the pad's button" happened keyLabel '.data == {tag: "attack", label: "X"}'

pad 0 56
wait_for "half a tilt was half a hold" happened actionHeld '.data == {tag: "right", strength: 0.5}'
pad 0 100
player=$(events player .data.entity | tail -n 1)
wait_for "the player reached the door" happened position ".data.entity == $player and .data.x > 7.5"
wait_for "the door was taken" tap $a captureBinding

# A may still have been going down and up, so dash is on A or on X, but no longer on B.
wait_for "a button was bound" tap $x bindingCaptured
wait_for "B had gone to the rival" tap $b actionPressed '.data.actions | index("cancel")'
expect_no actionPressed '.data.actions == ["cancel", "dash"]'

rm "$PRETEND_PAD"
wait_for "the pad was missed" happened focusLost
wait_for "prompts named keys again" happened keyLabel '.withdrawn and .data.tag == "attack"'
