#!/usr/bin/env bash
# Continue, in a game of someone's own, opens the save that 1.0.0 wrote of it.
# shellcheck source=tests/released/window.sh
source "$(dirname "$0")/window.sh"

become ferry
cp -r "$release/game" "$scratch/ferry"
launch play --game "$scratch/ferry/game.yaml" --user-dir "$user"

wait_for "the save was listed" happened saveSlot \
  '.data.status == "GOOD" and .data.place == "The Landing"'
wait_for "the title screen opened" happened menuOpened
continued() {
  happened gameStarted || { xdotool key Return sleep 0.5 && false; }
}
wait_for "the game went on" continued

wait_for "the oar gave its health" happened updateMaxHealth '.data.maxHealth == 75'
expect_events roomEntered '.data | "\(.roomId) \(.entry)"' "landing cellar"
for fact in met.boatman completed.boatman cleared.cellar; do
  wait_for "$fact held" happened fact ".data.tag == \"$fact\""
done
wait_for "the cellar was clear" happened knownRoom '.data.tag == "cellar" and .data.cleared'
wait_for "the boat could be taken" happened exitMark '.data.tag == "boat" and .data.open'
held=$(events itemHeld .data | jq -cSs 'map({(.tag): .count}) | add')
[[ $held == '{"gold":5,"healthPotion":1,"oar":1}' ]] || fail "the player carries $held"

# The game has slots of its own now, and any other can still reach what 1.0.0 wrote.
wait_for "the game saved" happened gameSaved
cmp "$user/saves/slot1.json" "$release/players/ferry/saves/slot1.json"
printf 'id: another\nextends: default\n' >"$scratch/another.yaml"
listed=$("$katabasis" saves --json --game "$scratch/another.yaml" --user-dir "$user" |
  jq -c '[.slots[].status, .restorePoints[].place]')
[[ $listed == '["EMPTY","EMPTY","EMPTY","The Landing"]' ]] || fail "another game lists $listed"
