# shellcheck shell=bash
# What the window tests share. Each is given the executable as its argument.

set -euo pipefail

katabasis=$1
scratch=$(mktemp -d)
trace=$scratch/trace.jsonl
export ALSOFT_DRIVERS=null # a sound device that nobody hears
game=
window=
patience=${PATIENCE:-90} # seconds; only a failing test waits this long

end_game() {
  if [[ -n $game ]] && kill "$game" 2>/dev/null; then wait "$game" || true; fi
  game=
}

finish() {
  end_game
  rm -rf "$scratch"
}
trap finish EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# wait_for WHAT COMMAND...: repeats the command until it succeeds.
wait_for() {
  local what=$1 deadline=$((SECONDS + patience))
  shift
  until "$@"; do
    kill -0 "$game" 2>/dev/null || fail "the game ended before $what"
    ((SECONDS < deadline)) || fail "gave up waiting until $what"
    sleep 0.05
  done
}

# events NAME [FILTER]: the events of that name so far, through a jq filter. The last line of the
# trace may be half written.
events() {
  { grep -F "\"$1\"" "$trace" || true; } |
    jq -Rrc --arg name "$1" "fromjson? | select(.event == \$name) | ${2:-.}"
}

# happened NAME [CONDITION]
happened() {
  [[ -n $(events "$1" "select(${2:-true})") ]]
}

find_window() {
  window=$(xdotool search --onlyvisible --name '^Katabasis$')
}

# expect_events NAME FILTER LINES: those events so far, through the filter, are exactly these.
expect_events() {
  local found
  found=$(events "$1" "$2")
  [[ $found == "$3" ]] || fail "expected $1 to give '$3', but found '$found'"
}

# A game in a small window, which draws faster. Tests bring their own rooms, images and sounds.
mkdir -p "$scratch"/content/{rooms,images,sounds}
cat >"$scratch/game.yaml" <<'YAML'
extends: default
content: [content]
plugins:
  display: {window: {width: 640, height: 360}}
YAML

# write_room ID [LINE]...: a bare hall, with those lines added to its file.
write_room() {
  printf '%s\n' "title: Hall" \
    'layout: "##########\n#........#\n#........#\n#........#\n##########"' \
    "entryPoints: [{id: start, x: 2, y: 2}]" "${@:2}" >"$scratch/content/rooms/$1.yaml"
}

# write_asking_room ORDER: the room `asking` has a plugin ask for a binding, which content may not.
write_asking_room() {
  mkdir "$scratch/asker"
  cp "$(dirname "$katabasis")/../tests/fixtures/libhazard.so" "$scratch/asker"
  echo "{id: asker, version: 1.0.0, library: hazard}" >"$scratch/asker/plugin.yaml"
  echo "  asker: true" >>"$scratch/game.yaml"
  sed -i '1i pluginDirs: [asker]' "$scratch/game.yaml"
  write_room asking "onEnter: [{order: {to: asker, what: $1}}]"
}

# launch ARGUMENT...: starts the game, and gives it the keyboard.
launch() {
  : >"$trace"
  "$katabasis" "$@" --trace "$trace" >"$scratch/printed.txt" &
  game=$!
  wait_for "the window opened" find_window
  wait_for "the game began" test -s "$trace"
  xdotool windowfocus --sync "$window"
}

play() {
  launch play --game "$scratch/game.yaml" --user-dir "$scratch/user" "$@"
}

show() {
  launch scenario --show "$@"
}

# shoot, then pixel_is X,Y COLOUR.
shoot() {
  import -silent -window "$window" "$scratch/shot.png"
}

pixel_is() {
  [[ $(convert "$scratch/shot.png" -depth 8 -format "%[hex:p{$1}]" info:) == "$2" ]]
}

shows_pixel() {
  shoot && pixel_is "$@"
}

unfocus() {
  xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
}

# Games started after this send their sound to a file.
record_sound() {
  heard_file=$scratch/heard.wav
  unset ALSOFT_DRIVERS
  export ALSOFT_CONF=$scratch/openal.conf
  printf '%s\n' "[general]" "drivers = wave" "channels = stereo" "sample-type = int16" \
    "frequency = 22050" "dither = false" "[wave]" "file = $heard_file" >"$ALSOFT_CONF"
}

# Sets `tenths` to the tenths of a second in which anything was heard, and `left` and `right` to
# each speaker's peak.
# shellcheck disable=SC2034 # the tests read them
listen() {
  tenths=0 left=0 right=0
  [[ -e $heard_file ]] || return 0
  read -r tenths left right < <(od -An -v -j 68 -t d2 -w4 "$heard_file" | awk '
    { if ($1 > left) left = $1; if ($2 > right) right = $2 }
    $1 > 2 || $2 > 2 { heard[int(NR / 2205)] }
    END { for (tenth in heard) tenths++; print tenths + 0, left + 0, right + 0 }')
}
