#!/usr/bin/env bash
# A key that the player binds counts at once, swaps with its rival, and is kept for the next run.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

write_room hall
write_asking_room "askKey dash"

play --room asking
wait_for "a key was asked for" happened captureBinding
xdotool key j
wait_for "the key was bound" happened bindingCaptured '.data.swappedWith == "attack"'
expect_no actionPressed
xdotool key j
wait_for "J dashed" happened actionPressed '.data.actions == ["confirm", "dash"]'
wait_for "it was stored" grep -qs 'keys.dash: J' -r "$scratch/user" --include settings.yaml
end_game

play --room hall
wait_for "prompts named the new key" happened keyLabel '.data == {tag: "dash", label: "J"}'
xdotool key space
wait_for "Space attacked" happened actionPressed '.data.actions == ["attack", "confirm"]'

# Alt and Enter set the preference that the settings screen would.
xdotool key alt+Return
fills_screen() {
  find_window && [[ $(xdotool getwindowgeometry "$window" 2>&1) == *2000x1200* ]] &&
    (($(import -silent -window root -crop 600x600+700+300 png:- | identify -format %k -) > 16))
}
wait_for "the game filled the screen" fills_screen
