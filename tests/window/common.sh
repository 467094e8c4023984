# shellcheck shell=bash
# What the window tests share. Each is given the executable as its argument.
# shellcheck source=tests/support/checks.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/checks.sh"

katabasis=$1
scratch=$(mktemp -d)
trace=$scratch/trace.jsonl
errors=$scratch/errors.txt # the standard error of the game that was launched last
export LANGUAGE=en
export ALSOFT_DRIVERS=null # a sound device that nobody hears
game=
status_when_told=
window=
patience=${PATIENCE:-90} # seconds; only a failing test waits this long

# ends_with STATUS WHEN: waits for the game to end.
ends_with() {
  local status=0 deadline=$((SECONDS + patience))
  while kill -0 "$game" 2>/dev/null; do
    ((SECONDS < deadline)) || fail "the game ran on when $2"
    sleep 0.05
  done
  wait "$game" || status=$?
  game=
  ((status == $1)) || fail "expected exit status $1 when $2, but found $status"
}

# The game has lasted until now, so what was not seen is not for want of a game.
end_game() {
  kill "$game" 2>/dev/null || fail "the game ended before the test did"
  ends_with "$status_when_told" "it was told to end"
}

clear_away() {
  if [[ -n $game ]] && kill -KILL "$game" 2>/dev/null; then wait "$game" 2>/dev/null || true; fi
  [[ ! -s $errors ]] || cat "$errors" >&2
  rm -rf "$scratch"
}
at_exit clear_away

last_check() { [[ -z $game ]] || end_game; }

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
  matching -F "\"$1\"" "$trace" |
    must jq -nRrc --arg name "$1" "inputs | (fromjson? // empty) | select(.event == \$name) | ${2:-.}"
}

# happened NAME [CONDITION]
happened() {
  [[ -n $(events "$1" "select(${2:-true})") ]]
}

# expect_no NAME [CONDITION]: no such event has happened so far.
expect_no() {
  finds -qx "### $1" "$(dirname "${BASH_SOURCE[0]}")/../../docs/modding/events.md" ||
    fail "there is no event called $1"
  [[ -s $trace ]] || fail "there is no trace in which to look for $1"
  expect_nothing "expected no $1${2:+ with $2}, but found" events "$1" "select(${2:-true})"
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
  "$katabasis" "$@" --trace "$trace" >"$scratch/printed.txt" 2>"$errors" &
  game=$!
  # Only `play` catches SIGTERM.
  if [[ $1 == play ]]; then status_when_told=0; else status_when_told=143; fi
  wait_for "the window opened" find_window
  wait_for "the game began" test -s "$trace"
  xdotool windowfocus --sync "$window"
}

play() {
  launch play --game "$scratch/game.yaml" --user-dir "$scratch/user" "$@"
}

# preloading LIBRARY COMMAND...
preloading() {
  ASAN_OPTIONS=${ASAN_OPTIONS:-}:verify_asan_link_order=0 LD_PRELOAD=$1 "${@:2}"
}

# pad WORD...: what is pushed on the pad of pretend_pad.cpp, which this also plugs in.
export PRETEND_PAD=$scratch/pad
pad() {
  echo "$@" >"$scratch/next"
  mv "$scratch/next" "$PRETEND_PAD"
}

# prefer LINE...: the player's settings.
prefer() {
  mkdir -p "$scratch/user"
  printf '%s\n' "version: 1" "preferences:" "${@/#/  }" >"$scratch/user/settings.yaml"
}

show() {
  launch scenario --show "$@"
}

# shoot, then pixel_is X,Y COLOUR.
shoot() {
  import -silent -window "$window" "$scratch/shot.png"
}

pixel_is() {
  [[ $(must convert "$scratch/shot.png" -depth 8 -format "%[hex:p{$1}]" info:) == "$2" ]]
}

shows_pixel() {
  shoot && pixel_is "$@"
}

# place_of WORDS: where they now are on the canvas, which is as large as the window.
place_of() {
  place=$(events screenText . | jq -sr --arg words "$1" 'group_by(.data.tag) | map(last)[]
    | select(.data.text == $words and (.withdrawn | not)) | "\(.data.x) \(.data.y + 6)"' | head -1)
  [[ -n $place ]]
}

click() {
  wait_for "'$1' was on the screen" place_of "$1"
  xdotool mousemove --window "$window" "${place% *}" "${place#* }" click 1
}

unfocus() {
  xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
}

# Games started after this send their sound to a file.
record_sound() {
  heard_file=$scratch/heard.wav wav_header=68
  unset ALSOFT_DRIVERS
  export ALSOFT_CONF=$scratch/openal.conf
  printf '%s\n' "[general]" "drivers = wave" "channels = stereo" "sample-type = int16" \
    "frequency = 22050" "dither = false" "[wave]" "file = $heard_file" >"$ALSOFT_CONF"
}

has_recorded() {
  [[ -e $heard_file ]] && (($(must stat -c %s "$heard_file") > wav_header))
}

# Sets `tenths` to the tenths of a second in which anything was heard, and `left` and `right` to
# each speaker's peak.
# shellcheck disable=SC2034 # the tests read them
listen() {
  has_recorded || fail "no sound was recorded, not even silence"
  read -r tenths left right < <(must od -An -v -j "$wav_header" -t d2 -w4 "$heard_file" | awk '
    { if ($1 > left) left = $1; if ($2 > right) right = $2 }
    $1 > 2 || $2 > 2 { heard[int(NR / 2205)] }
    END { for (tenth in heard) tenths++; print tenths + 0, left + 0, right + 0 }')
}
