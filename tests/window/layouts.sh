#!/usr/bin/env bash
# Keys go by their places and are labelled by what is printed on them, on any layout. Bindings that
# version 1.0 stored, by what the keys typed, stay under the same fingers.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

write_room hall
w=25 a=38 q=24 z=52 j=44 one=10 # keycodes

# labelled ACTION LABEL
labelled() {
  [[ $(events keyBinding "select(.data.tag == \"$1\").data.keys[0]" | tail -n 1) == "$2" ]]
}

# means KEYCODE ACTION
means() {
  local before
  before=$(events actionPressed | wc -l)
  xdotool key "$1"
  pressed() { (($(events actionPressed | wc -l) > before)); }
  wait_for "the key $1 was pressed" pressed
  [[ $(events actionPressed .data.actions | tail -n 1) == *"\"$2\""* ]] || fail "$1 is not $2"
}

xdotool key Shift_L # so that the layout is set for the keyboard that xdotool types on
play --room hall
while read -r up attack layout; do
  read -ra layout <<<"$layout"
  setxkbmap "${layout[@]}"
  wait_for "up was $up on ${layout[*]}" labelled up "$up"
  wait_for "the attack was $attack" labelled attack "$attack"
  labelled weapon1 1 || fail "the first weapon is not 1 on ${layout[*]}"
  means $w up
  means $j attack
  means $one weapon1
done <<'END'
Z J fr
Comma H us -variant dvorak
Ц О ru
ς Ξ gr
END
end_game
[[ ! -e $scratch/user/settings.yaml ]] || fail "something was stored with nothing changed"

# On AZERTY the key that types Z is in W's place, and would now clash with the standard `up`.
setxkbmap fr
prefer "keys.dash: Z"
for _ in migrated again; do
  play --room hall
  wait_for "it was stored" grep -qs 'bindingsVersion: 2' "$scratch/user/settings.yaml"
  wait_for "the dash was on Z" labelled dash Z
  wait_for "up was on W, as it had been" labelled up W
  means $w dash
  means $z up
  means $q left
  means $a usePotion
  expect_no actionPressed '.data.actions | index("dash") and index("up")'
  end_game
done
