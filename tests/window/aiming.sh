#!/usr/bin/env bash
# The mouse aims and its buttons attack, until the keys take over. A recording has the aim.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

write_room hall
sed -i 's/display: {/display: {aim: {mouseRest: 0.5}, /' "$scratch/game.yaml"
prefer 'cameraLean: "off"'
play --room hall --record "$scratch/aimed.recording"
wait_for "the hero was there" happened position

# The room is centred, so the hero is at (260, 195) or so, facing south.
blow_at() { happened hitArea "((.data.angle - $1) | fabs) < 8"; }
xdotool mousemove --window "$window" 300 100 mousemove --window "$window" 260 20 mousedown 1
wait_for "a click struck north" blow_at 90
wait_for "prompts named the mouse" happened keyLabel '.data == {tag: "attack", label: "LMB"}'
xdotool keydown a mousemove --window "$window" 630 190
wait_for "the held button struck east as the hero backed away" blow_at 0
xdotool mouseup 1 click 5
wait_for "the wheel chose a weapon" happened weaponChanged
xdotool click 3
wait_for "the right button struck hard" happened playerAttacked .data.heavy

key_strikes_west() { xdotool key j && sleep 0.3 && happened playerAttacked '.data.direction.x < -0.9'; }
wait_for "the keys alone struck the way of walking" key_strikes_west
xdotool keyup a
end_game
"$katabasis" replay "$scratch/aimed.recording" --game "$scratch/game.yaml" --user-dir "$scratch/user"
