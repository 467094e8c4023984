#!/usr/bin/env bash
# A virtual pad, plugged in while the game runs, starts it from the title screen, walks, aims, rumbles,
# rebinds a button and is unplugged. The second argument is the library that makes the pad.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

write_room hall "exits: [{id: east, x: 8, y: 2, to: asking, entry: start}]"
write_asking_room "askButton dash"
echo "  rooms: {start: hall}" >>"$scratch/game.yaml"

# tap BUTTON EVENT [CONDITION]: taps the button, unless that has happened.
tap() {
  happened "${@:2}" && return
  pad "$1" && sleep 0.2 && pad && sleep 0.5
  return 1
}

preloading "$2" play --seed 1
wait_for "a new game began" tap a roomEntered
wait_for "prompts named the pad's button" happened keyLabel '.data == {tag: "attack", label: "X"}'

pad leftx=0.56
wait_for "half a tilt was half a hold" happened actionHeld '.data == {tag: "right", strength: 0.5}'
pad leftx=1 rightx=-0.7 righty=-0.7 righttrigger=1
wait_for "the hero walked east and struck north-west" happened hitArea '.data.angle | round == 135'
wait_for "the trigger repeated" happened hitArea '.data.x > 6'
player=$(events player .data.entity | tail -n 1)
wait_for "the player reached the door" happened position ".data.entity == $player and .data.x > 7.5"
pad
wait_for "the aim went with the stick" happened aim .withdrawn
wait_for "the d-pad chose a weapon" tap dpright weaponChanged
wait_for "a heavy blow was struck" tap rightshoulder shakeCamera
wait_for "it was felt" test -s "$PRETEND_PAD.rumble"
pad leftx=1
wait_for "the door was in reach" happened prompt
wait_for "the door was taken" tap a captureBinding

# A may still have been going down and up, so dash is on A or on X, but no longer on B.
wait_for "a button was bound" tap x bindingCaptured
wait_for "B had gone to the rival" tap b actionPressed '.data.actions | index("cancel")'
expect_no actionPressed '.data.actions == ["cancel", "dash"]'

rm "$PRETEND_PAD"
wait_for "the pad was missed" happened focusLost
wait_for "prompts named keys again" happened keyLabel '.withdrawn and .data.tag == "attack"'
end_game

rm "$PRETEND_PAD.rumble"
prefer 'rumble: "off"'
preloading "$2" play --room hall
wait_for "a heavy blow was struck" tap y shakeCamera
end_game
[[ ! -e $PRETEND_PAD.rumble ]] || fail "the pad rumbled though that is off"
