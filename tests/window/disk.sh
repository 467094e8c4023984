#!/usr/bin/env bash
# The game plays on while the disk does not answer, and all is written once it does. The second
# argument is the library that stands in for the disk.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

write_room hall
echo "  rooms: {start: hall}" >>"$scratch/game.yaml"
export SYNCS=$scratch/syncs
touch "$SYNCS.hold"
preloading "$2" play --seed 1
starts() { happened roomEntered || { xdotool key Return && sleep 0.5 && false; }; }
wait_for "a new game began" starts
xdotool windowsize "$window" 700 400
two_wait() { [[ -e $SYNCS ]] && (($(wc -l <"$SYNCS") == 2)); }
wait_for "the save and the settings were waiting for the disk" two_wait

xdotool key k
wait_for "the hero struck meanwhile" happened playerAttacked
expect_no gameSaved
rm "$SYNCS.hold"
wait_for "the game was saved" happened gameSaved
end_game
[[ -s $scratch/user/saves/games/$(must ls "$scratch/user/saves/games")/slot1.json ]] || fail "no save"
finds -q 700x400 "$scratch/user/settings.yaml" || fail "the settings were not written"
expect_nothing "these were on the game's thread" matching -x game "$SYNCS"
