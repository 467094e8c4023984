#!/usr/bin/env bash
# A fight played with real keys and recorded in the window replays headless to the same hash.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

recording=$scratch/run.jsonl
write_room pit "enemySpawns: [{kind: skeletonWarrior, x: 3, y: 2}, {kind: spider, x: 8, y: 3}]"

strike() {
  xdotool key j sleep 0.2
  happened damageTaken ".data.source == $player"
}

play --room pit --record "$recording"
wait_for "the player appeared" happened player
player=$(events player .data.entity | tail -n 1)
xdotool keydown d sleep 0.1 keyup d
wait_for "a blow landed" strike
xdotool keydown w key space sleep 0.2 keyup w key Escape
wait_for "the game paused" happened actionPressed '.data.actions | index("pause")'
xdotool mousemove --window "$window" 320 200 key Escape key k sleep 0.5
end_game

recorded=$(sed -n 's/^recorded //p' "$scratch/printed.txt")
[[ $recorded == *"state hash"* ]] || fail "no hash in: $(<"$scratch/printed.txt")"
replayed=$(env -u DISPLAY "$katabasis" replay "$recording") || fail "the replay differed: $replayed"
[[ $replayed == "replayed $recorded" ]] || fail "recorded $recorded, but $replayed"

# The same run without its keys must not pass for it.
grep -v '"actionPressed"' "$recording" >"$scratch/idle.jsonl"
expect_refusal 1 "first differs" env -u DISPLAY "$katabasis" replay "$scratch/idle.jsonl"
