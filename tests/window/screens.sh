#!/usr/bin/env bash
# A real key that taps through a dialogue buys nothing in the shop that follows until it has rested.
# The mouse buys, and the recording of it all repeats exactly.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

mkdir "$scratch/content/dialogues"
cat >"$scratch/content/dialogues/patter.yaml" <<'YAML'
speakers: [{id: a, name: Pedlar}]
lines:
  - {speaker: a, text: Look.}
  - {speaker: a, text: Buy., publish: {openShop: {shopId: merchant}}}
YAML
write_room stall "onEnter: [{giveItem: {itemId: gold, count: 100}}, {startDialogue: {dialogueId: patter}}]"
# So long that a busy machine's pauses between two taps are no rest.
sed -i 's/display: {/display: {keyRest: 2, /' "$scratch/game.yaml"

ticked() {
  xdotool mousemove --window "$window" $((600 + RANDOM % 30)) 5
  happened pointerMoved ".tick > $1"
}

play --room stall --record "$scratch/run.recording"
wait_for "the dialogue began" happened screenText '.data.text == "Pedlar"'
xdotool key --repeat 40 --repeat-delay 100 space
wait_for "the shop opened" happened browsing
opened=$(events browsing .tick | head -n 1)
happened actionPressed ".tick > $opened" || fail "the tapping ended before the shop opened"
! happened itemBought || fail "the tapping bought something"

wait_for "the key had rested" ticked $(($(events actionPressed .tick | tail -n 1) + 130))
xdotool key space
wait_for "the key bought" happened itemBought '.data.itemId == "healthPotion"'

xdotool mousemove --window "$window" 150 95 click 5
wait_for "the wheel chose the next ware" happened browsing '.data.itemId != "healthPotion"'
xdotool mousemove --window "$window" 150 125 click 1
wait_for "a click bought" happened itemBought '.data.itemId != "healthPotion"'
end_game

recorded=$(sed -n 's/^recorded //p' "$scratch/printed.txt")
replayed=$("$katabasis" replay "$scratch/run.recording" --game "$scratch/game.yaml")
[[ $recorded == *"state hash"* && $replayed == *"$recorded"* ]] ||
  fail "recorded '$recorded', but: $replayed"
