#!/usr/bin/env bash
# The keys and buttons that were rebound in 1.0.0 still do what the player chose.
# shellcheck source=tests/released/window.sh
source "$(dirname "$0")/window.sh"

# bound ACTION KEYS BUTTONS
bound() {
  local found
  wait_for "$1 was bound" happened keyBinding ".data.tag == \"$1\""
  found=$(events keyBinding "select(.data.tag == \"$1\").data | .keys + [\"/\"] + .buttons
    | join(\" \")" | tail -n 1)
  [[ $found == "$2 / $3" ]] || fail "expected $1 on '$2 / $3', but found '$found'"
}

# meant ACTION COUNT: so many presses have meant it.
meant() {
  (($(events actionPressed "select(.data.actions | index(\"$1\"))" | wc -l) == $2))
}

become customised
write_room hall
pad
preloading "$3" play --room hall

wait_for "the settings were read" happened preference '.data == {tag: "flashes", value: "off"}'
wait_for "prompts named the new key" happened keyLabel '.data == {tag: "interact", label: "F"}'
wait_for "they were carried over" happened preference '.data.tag == "bindingsVersion"'
bound up "T Up" "LS↑ D↑"
bound dash LeftShift "LB RT"
bound attack "K LMB" Y
bound heavyAttack "J RMB" X
bound interact F A
bound cyclePotion Tab B
bound usePotion Q LT
bound ability L RB

# W, Space and E were given up, so each action is meant once.
xdotool key w space e t Shift_L k f j
wait_for "J made a heavy attack" meant heavyAttack 1
meant interact 1 || fail "F alone should interact"
meant up 1 || fail "T alone should mean up"
meant dash 1 || fail "the left Shift alone should dash"
meant attack 1 || fail "K should attack"

pad leftshoulder
wait_for "LB dashed" meant dash 2
pad y
wait_for "Y attacked" meant attack 2
