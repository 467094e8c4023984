#!/usr/bin/env bash
# Tries the tarball in the two systems that tools/debian13 has made. Run it in a mount namespace of its
# own. Usage: debian13.sh SOURCE_DIR BUILD_DIR SYSTEMS_DIR
systems=$(realpath "$3")
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/../package/common.sh"

cpack -G TGZ --config "$build_dir/CPackConfig.cmake" -B "$work" >cpack.log || fail "$(<cpack.log)"
mkdir -p games/ours games/user
tar -xf katabasis-*.tar.gz -C games/ours --strip-components=1
cp -r "$source_dir/tests/scenarios" games
for system in bare desktop; do
  mkdir -p "$systems/$system/games"
  mount --bind games "$systems/$system/games"
  mount -t proc proc "$systems/$system/proc"
done
chmod a+rx games
chmod a+rwx games/user
# inside SYSTEM COMMAND...: as nobody.
inside() {
  chroot --userspec=65534:65534 "$systems/$1" env -i -C /games/user HOME=/games/user LC_ALL=C.UTF-8 ALSOFT_DRIVERS=null \
    DISPLAY="${DISPLAY:-}" "${@:2}"
}

inside bare grep -q trixie /etc/os-release
inside bare /games/ours/bin/katabasis check --strict
inside bare /games/ours/bin/katabasis scenario /games/scenarios
inside bare /games/ours/bin/katabasis new ghoul --lua
inside bare /games/ours/bin/katabasis-bake --check ghoul
inside bare /games/ours/bin/katabasis install ghoul
inside bare /games/ours/bin/katabasis export "là bas" --game /games/ours/share/doc/katabasis/examples/boss-rush/game.yaml
inside bare "./là bas/boss-rush" check --strict

coproc server { exec Xvfb -displayfd 1 -noreset -nolisten tcp -ac -screen 0 1280x720x24 2>/dev/null; }
# shellcheck disable=SC2154 # set by coproc
stop_server() { kill "$server_PID"; }
at_exit stop_server
read -r number <&"${server[0]}"
export DISPLAY=:$number
for program in /games/ours/bin/katabasis "./là bas/boss-rush"; do
  rm -f games/user/trace.jsonl
  inside desktop /usr/bin/timeout --preserve-status 15 "$program" --trace trace.jsonl --trace-filter roomEntered &
  xdotool windowfocus --sync "$(timeout 15 xdotool search --sync --onlyvisible --name .)"
  xdotool sleep 3 key Return sleep 5
  import -silent -window root "$systems/${program##*/}.png"
  wait $!
  finds -q roomEntered games/user/trace.jsonl || fail "$program began no game"
done
echo "The tarball and an export run in Debian 13."
