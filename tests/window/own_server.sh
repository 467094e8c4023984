# shellcheck shell=bash
# For a test that needs an unusual X server, or ends it. Source it after common.sh.

server=

# start_server [OPTION]...
start_server() {
  local number
  end_server
  mkfifo "${scratch:?}/display"
  Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1280x720x24 "$@" >"$scratch/display" 2>/dev/null &
  server=$!
  read -r number <"$scratch/display"
  rm "$scratch/display"
  export DISPLAY=:$number
}

end_server() {
  if [[ -n $server ]] && kill -CONT "$server" 2>/dev/null; then
    kill "$server"
    wait "$server" || true
  fi
  server=
}

at_exit end_server
