#!/usr/bin/env bash
# Real keys lead from the title screen, through the hub, to a blow struck in the first dungeon.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

declare -A route
player=

# place ENTITY: where it is now, in tenths of a tile.
place() {
  { tac "$trace" | grep -m 2 -E "\"position\".*\"entity\": ?$1," || true; } |
    jq -Rrn 'first(inputs | fromjson?).data | "\(.x * 10 | round) \(.y * 10 | round)"'
}

plan_route() {
  local tile next
  route=()
  while read -r tile next; do route[$tile]=$next; done < <(
    jq -Rrn --arg goal "$1" -f "$(dirname "$0")/route.jq" "$trace")
}

# Holds the keys for a short step. It is short so that a slow machine does not overshoot.
step() {
  local keys=()
  if (($1 > 2)); then keys+=(d); elif (($1 < -2)); then keys+=(a); fi
  if (($2 > 2)); then keys+=(w); elif (($2 < -2)); then keys+=(s); fi
  if ((${#keys[@]} > 0)); then xdotool keydown "${keys[@]}" sleep 0.12 keyup "${keys[@]}"; fi
}

# reach ENTITY: succeeds if the player is beside it, and otherwise takes a step along the route.
reach() {
  local x y goal_x goal_y next_x next_y
  read -r x y < <(place "$player")
  read -r goal_x goal_y < <(place "$1")
  (((goal_x - x) ** 2 + (goal_y - y) ** 2 > 13 ** 2)) || return 0
  read -r next_x next_y <<<"${route[$(((x + 5) / 10)),$(((y + 5) / 10))]:-$((goal_x / 10)) $((goal_y / 10))}"
  step $((next_x * 10 - x)) $((next_y * 10 - y))
  return 1
}

# strike ENTITY: closes in and swings, until some blow of the player's has landed.
strike() {
  plan_route "$1"
  reach "$1" || true
  xdotool key j
  happened dealDamage ".data.source == $player"
}

play --seed 1
wait_for "the title screen took the keys" happened actionClaim '.from == "menus"'
! happened roomEntered || fail "the game did not wait at the title screen"
xdotool key Return
wait_for "the hub was entered" happened roomEntered '.data.roomId == "selection"'
wait_for "the player appeared" happened player
player=$(events player .data.entity | tail -n 1)

open='.data.tag == "exit" and (.data.prompt | contains("{key:interact}"))'
wait_for "a way down was open" happened offer "$open"
door=$(events offer "select($open) | .data.entity" | sed -n 1p)
plan_route "$door"
wait_for "the player reached the way down" reach "$door"
xdotool key e
wait_for "the dungeon was entered" happened roomEntered '.data.roomId != "selection"'

wait_for "an enemy appeared" happened roomHold
wait_for "a blow landed" strike "$(events roomHold .data.entity | sed -n 1p)"
happened actionPressed '.from == "display" and .data.actions == ["attack", "confirm"]' ||
  fail "the blow did not come from the keyboard"
