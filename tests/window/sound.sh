#!/usr/bin/env bash
# Records what the real game sends to its speakers, and listens to that.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

said=$scratch/said.txt
record_sound

echo "not a sound" >"$scratch/content/sounds/broken.wav"
echo "  audio: {crossFade: 0.1}" >>"$scratch/game.yaml"

# run STEPS [OPTION]...
run() {
  cat >"$scratch/scenario.yaml" <<YAML
game: game.yaml
plugins: [audio, display, player, rooms]
room:
  title: Hall
  layout: "######################\n#....................#\n######################"
  entryPoints: [{id: start, x: 1, y: 1}]
steps: [$1, {wait: 0.5}]
YAML
  rm -f "$heard_file"
  "$katabasis" scenario "$scratch/scenario.yaml" --show "${@:2}" >/dev/null 2>"$said" ||
    fail "the scenario failed: $(<"$said")"
  sed -i '/: note: /d' "$said" # of spawns whose plugins are left out
}

record() {
  run "$1"
  listen
}

volume() { echo "{publish: {preference: {tag: $1Volume, value: '$2'}}}"; }
music() { echo "{publish: {music: {tag: t$1, priority: $1, track: '$2'}}}"; }
effect() { echo "{publish: {playSound: {sound: sounds/$1.wav}}}"; }
warnings() { matching -c "warning.*$1" "$said"; }

hush=$(music 5000 '')
attack='{wait: 0.2}, {press: attack}'
hub="$(music 6000 sounds/music/hub.ogg), {wait: 2}"

record "$hush, $attack"
((left > 1000)) || fail "the sword was not heard: peak $left"
((2 * left > 3 * right)) || fail "a sword on the left gave $left on the left and $right on the right"
[[ ! -s $said ]] || fail "it complained: $(<"$said")"

record "$hush, $(effect combat/hit)"
one=$left
record "$hush, $(volume effects 50), {publish: [$(printf '{playSound: {sound: sounds/combat/hit.wav}},%.0s' 1 2 3 4)]}"
((left > one / 5 && left < one / 3)) || fail "four at once at 50% peaked at $left, and one at $one"

record "$(volume effects 0), $hub"
((tenths >= 5 && left > 300)) || fail "the music was not heard: $tenths tenths, peak $left"

record "$(music 6000 sounds/combat/hit.wav), $(music 5000 ''), {wait: 1.5}"
((tenths >= 10)) || fail "the highest track, a short one, did not loop: $tenths tenths"

for silenced in "$(volume master 0)" "$(volume music 0), $(volume effects 0)"; do
  record "$silenced, $attack, $hub"
  ((tenths == 0)) || fail "$tenths tenths were heard after $silenced"
done

run "$attack" --mute
[[ ! -e $heard_file ]] || fail "--mute opened the device"
"$katabasis" check --user-dir "$scratch/user" >/dev/null
[[ ! -e $heard_file ]] || fail "check opened the device"

bad="$(effect broken), $(effect combat/hti), {wait: 0.2}"
record "$(music 6000 sounds/absent.ogg), $bad, $bad, $(effect combat/hit)"
for fault in "broken.wav' cannot be played" "hti.wav' is missing" "absent.ogg' is missing"; do
  (($(warnings "$fault") == 1)) || fail "not one warning that $fault: $(<"$said")"
done
(($(wc -l <"$said") == 6 && left > 1000)) || fail "after bad files, peak $left and: $(<"$said")"

printf '[general]\ndrivers = alsa\n[alsa]\ndevice = unplugged\n' >"$ALSOFT_CONF"
run "$attack, $(music 6000 sounds/music/hub.ogg), $(effect broken)"
(($(warnings "no sound device") == 1 && $(wc -l <"$said") == 2)) ||
  fail "with no device it said: $(<"$said")"
