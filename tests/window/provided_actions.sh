#!/usr/bin/env bash
# A plugin's action gets a free key, follows its manifest as that changes, and can be bound anew.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

write_hound() {
  echo "{id: hound, version: 1.0.0, provides: {actions: [heel, {id: whistle, $1}]}}" \
    >"$scratch/user/plugins/hound/plugin.yaml"
}

write_room hall
mkdir -p "$scratch/user/plugins/hound"
write_hound "label: Whistle, key: V, button: RS"
printf 'version: 1\npreferences:\n  keys.dash: R F\n' >"$scratch/user/settings.yaml"

play --room hall --enable hound --watch
wait_for "the wishes were granted" happened keyBinding \
  '.data == {tag: "whistle", keys: ["V"], buttons: ["RS"], label: "Whistle"}'
wait_for "the player's keys were left alone" happened keyLabel '.data == {tag: "heel", label: "H"}'
xdotool key r f v
wait_for "V whistled" happened actionPressed '.data.actions == ["whistle"]'
expect_events actionPressed '.data.actions[]' $'dash\ndash\nwhistle'

write_hound "label: Call, key: T"
wait_for "the new manifest counted" happened keyBinding '.data.label == "Call" and .data.keys == ["T"]'
end_game

write_asking_room "askKey whistle"
play --room asking --enable hound
wait_for "a key was asked for" happened captureBinding
xdotool key p
wait_for "it was stored" grep -qs 'keys.whistle: P' "$scratch/user/settings.yaml"
end_game

play --room hall
wait_for "the stored keys were read" happened keyLabel '.data == {tag: "dash", label: "R"}'
expect_no keyBinding '.data.tag == "whistle" or .data.tag == "heel"'
