#!/usr/bin/env bash
# Tries the Windows zip under Wine. Usage: wine.sh SOURCE_DIR BUILD_DIR ZIP [CHECK...]
zip=$(realpath "$3")
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/../package/common.sh"
unset CXXFLAGS

export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8 ALSOFT_DRIVERS=null
coproc server { exec Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1400x900x24 2>/dev/null; }
read -r number <&"${server[0]}"
export DISPLAY=:$number
# shellcheck disable=SC2154 # set by coproc
stop_servers() { wineserver -k || true; kill "$server_PID"; }
clean_ups=(stop_servers "${clean_ups[@]}")
wineboot --init 2>/dev/null

home="$work/Jeux à moi"
unzip -q "$zip"
mv katabasis-*-windows-* "$home"
linux=$build_dir/bin/katabasis
windows() { wine "$home/katabasis.exe" "$@" </dev/null; }

# launch PROGRAM TITLE ARGUMENT...
launch() {
  rm -f trace.jsonl
  wine "$1" --trace trace.jsonl '--trace-filter=-position,-sprite,-screen*' "${@:3}" </dev/null &
  game=$!
  window=$(timeout 90 xdotool search --sync --onlyvisible --name "^$2\$")
  sleep 3
  xdotool windowfocus --sync "$window"
  sleep 1
}
# press_until KEY PATTERN
press_until() {
  local deadline=$((SECONDS + 60))
  until finds -qE "$2" trace.jsonl; do
    ((SECONDS < deadline)) || fail "pressing $1 never gave $2"
    xdotool keydown "$1" sleep 0.2 keyup "$1" sleep 0.8
  done
}
# leave NAME: keeps a picture beside the zip, and closes the window.
leave() {
  import -silent -window "$window" "$(dirname "$zip")/$1.png"
  wine taskkill /im "${2:-katabasis}.exe" >/dev/null
  wait "$game"
}

check_scenarios() {
  windows check --strict
  local scenarios=("$source_dir"/tests/scenarios/*.yaml "$source_dir"/plugins/*/tests/*.yaml "$source_dir"/docs/examples/*/test*)
  # A command line is short there.
  printf '%s\0' "${scenarios[@]}" | xargs -0 -n 40 -P "$(nproc)" wine "$home/katabasis.exe" scenario >scenarios.txt 2>&1 ||
    fail "$(matching -v '^ok' scenarios.txt)"
  echo "$(grep -c '^ok' scenarios.txt) scenarios pass"
}

check_window() {
  launch "$home/katabasis.exe" Katabasis --user-dir "joué"
  press_until Return '"roomEntered".*"selection"'
  press_until Escape '"menuOpened".*"pause"'
  press_until Escape '"menuClosed".*"pause"'
  press_until d '"actionHeld".*"right"'
  leave window
  launch "$home/katabasis.exe" Katabasis --user-dir "joué"
  press_until Return '"gameStarted".*"sections":\[\{'
  leave loaded
  [[ $("$linux" saves --user-dir "joué" --json | jq -r '.slots[0].status') == GOOD ]] || fail "Linux cannot read the save"
}

check_linux_save() {
  cp -r "$source_dir/tests/released/1.0.0/players/kennels" "de Linux"
  ALSOFT_DRIVERS=null "$linux" --user-dir "de Linux" --trace trace.jsonl &
  xdotool windowfocus --sync "$(timeout 90 xdotool search --sync --onlyvisible --name '^Katabasis$')"
  press_until Return '"roomEntered"'
  kill $!
  wait $!
  local room
  room=$(jq -r 'select(.event == "roomEntered").data.roomId' trace.jsonl)
  launch "$home/katabasis.exe" Katabasis --user-dir "de Linux"
  press_until Return "\"roomEntered\".*\"$room\""
  leave linux-save
}

check_lua() {
  mkdir "mods à essayer"
  (
    cd "mods à essayer"
    windows new ghoul --lua
    windows scenario ghoul/tests
    wine "$home/katabasis-bake.exe" --check ghoul
    windows pack ghoul
    windows install ghoul-0.1.0.zip --user-dir "../éprouvé"
    windows install ghoul-0.1.0.zip --user-dir "../éprouvé"
  )
  launch "$home/katabasis.exe" Katabasis --user-dir "éprouvé" --room ghoulArena
  press_until j '"from":"ghoul"'
  leave lua
  windows uninstall ghoul --user-dir "éprouvé"
}

check_sdk_and_export() {
  "$linux" new golem
  cd golem
  cmake -B build -DKatabasis_DIR="$build_dir/cmake" -DKATA_TESTS=OFF
  cmake --build build --parallel "$(nproc)"
  cmake -B build-windows --toolchain "$home/cmake/toolchain.cmake"
  cmake --build build-windows --parallel "$(nproc)"
  WINEPATH=$home ctest --test-dir build-windows --output-on-failure --no-tests=error
  printf '%s\n' 'id: golem-pit' 'name: Golem Pit' >>game.yaml
  "$linux" export "../exporté" --game game.yaml --platform windows --build "$home"
  "$linux" pack .
  windows install golem-0.1.0.zip --user-dir ../native
  cd ..
  chmod -R a-w "exporté"
  launch "exporté/golem-pit.exe" "Golem Pit" --room golemArena
  press_until j '"from":"golem"'
  leave exported golem-pit
  chmod -R u+w "exporté"
  ls -d "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/golem-pit
}

check_crash() {
  mkdir -p crasher/src
  echo '{id: crasher, version: 1.0.0, library: crasher}' >crasher/plugin.yaml
  printf '%s\n' 'cmake_minimum_required(VERSION 3.22)' 'project(crasher CXX)' 'find_package(Katabasis REQUIRED)' \
    'kata_add_plugin(crasher)' >crasher/CMakeLists.txt
  cat >crasher/src/plugin.cpp <<'CPP'
#include <kata/plugin.hpp>
struct Crasher {
  explicit Crasher(kata::Context&) {}
  void start() { *static_cast<volatile int*>(nullptr) = 1; }
};
KATA_PLUGIN(Crasher);
CPP
  cmake -S crasher -B crasher/build --toolchain "$home/cmake/toolchain.cmake"
  cmake --build crasher/build
  expect_refusal 3 "crasher: crashed with a bad memory access" \
    windows --plugin-dir crasher/build/plugins --enable crasher --user-dir crashed
  finds -q 'plugin: "crasher"' crashed/logs/crash.yaml || fail "there is no report"
}

checks=("${@:4}")
((${#checks[@]})) || checks=(scenarios window linux_save lua sdk_and_export crash)
for check in "${checks[@]}"; do
  "check_$check"
  echo "Under Wine: $check passes."
done
