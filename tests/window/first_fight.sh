#!/usr/bin/env bash
# Real keys lead from the title screen, through a door, to a blow struck in the next room.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

# Walking east ends at the door and then at the rat, so it does not matter how far a step goes.
write_room porch "exits: [{id: east, x: 8, y: 2, to: pit, entry: start}]"
write_room pit "enemySpawns: [{kind: rat, x: 3, y: 2}]"
printf '  rooms: {start: porch}\n  enemies: {rat: {speed: 0}}\n' >>"$scratch/game.yaml"

# try KEY EVENT [CONDITION]: presses the key, unless that has happened.
try() {
  happened "${@:2}" && return
  xdotool key "$1" sleep 0.2
  return 1
}

play --seed 1
wait_for "the title screen took the keys" happened actionClaim '.from == "menus"'
expect_no roomEntered
wait_for "a new game began" try Return roomEntered '.data.roomId == "porch"'
wait_for "the player appeared" happened player
player=$(events player .data.entity | tail -n 1)

xdotool keydown d
wait_for "the player reached the door" happened position ".data.entity == $player and .data.x > 7.5"
xdotool keyup d
wait_for "the door was taken" try e roomEntered '.data.roomId == "pit"'
wait_for "a blow landed" try j damageTaken ".data.source == $player"
happened actionPressed '.from == "display" and .data.actions == ["attack", "confirm"]' ||
  fail "the blow did not come from the keyboard"
