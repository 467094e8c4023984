#!/usr/bin/env bash
# The title rests without the focus, and the screensaver stays away in play but not there.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

write_room hall
echo "  rooms: {start: hall}" >>"$scratch/game.yaml"
play --seed 1

last_change() { events screenImage .tick | tail -n 1; }
now() { events settle .tick | tail -n 1; }
still() { (($(now) - $(last_change) > 60)); }
moving() { ! still; }
wait_for "the embers rose" happened screenImage '.data.animation == "ember"'
unfocus
wait_for "the title rested" still
xdotool windowfocus --sync "$window"
wait_for "it woke" moving

# The server's own screensaver hides every window behind one colour.
xset s 3 s noblank s expose
hidden() { (($(import -silent -window root -crop 300x200+850+500 png:- | identify -format %k -) < 3)); }
xdotool windowmove "$window" 700 400
wait_for "the screensaver came over the title" hidden
starts() { happened roomEntered || { xdotool key Return && sleep 0.5 && false; }; }
wait_for "a new game began" starts
began=$(now)
later() { (($(now) > began + 300)); }
wait_for "five seconds had passed" later
if hidden; then fail "the screensaver came in play"; fi
