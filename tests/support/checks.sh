# shellcheck shell=bash
# Sourced by every shell test, so that a check which could not be made is a failure.
#
# Bash forgets `set -e` in a condition, after `!`, before `&&` or `||`, and in any function called
# from there. In those places, run a program through one of the functions below.

set -Eeuo pipefail
shopt -s inherit_errexit failglob
exec {test_errors}>&2
clean_ups=()
trap 'exit 1' USR1
trap 'conclude $?' EXIT
trap 'fail "${BASH_SOURCE[0]##*/}:$LINENO: status $? from: $BASH_COMMAND"' ERR

# Ends the test, even from a pipeline, a substitution or a background job.
fail() {
  echo "FAILED: $*" >&"$test_errors"
  if ((BASHPID != $$)); then
    kill -USR1 $$
  elif [[ -v concluding ]]; then
    clean_up # an EXIT trap is not run twice
  fi
  exit 1
}

# at_exit FUNCTION: it is called as the test ends, however that is.
at_exit() {
  clean_ups+=("$1")
}

# Runs at the end of a test that has passed so far. Define it anew to check something then.
last_check() { :; }

conclude() {
  concluding=yes
  (($1 != 0)) || last_check
  clean_up
}

clean_up() {
  local each all=("${clean_ups[@]}")
  clean_ups=()
  for each in "${all[@]}"; do "$each"; done
}

# must PROGRAM [ARGUMENT]...
must() {
  "$@" || fail "status $? from: $*"
}

# grep, as a condition. An error is not taken for "no".
finds() {
  local status=0
  grep "$@" || status=$?
  ((status < 2)) || fail "status $status from: grep $*"
  return "$status"
}

# grep, as a filter that may let nothing through.
matching() {
  finds "$@" || true
}

# expect_nothing COMPLAINT COMMAND...: it succeeds, and prints nothing.
expect_nothing() {
  local found
  found=$(must "${@:2}")
  [[ -z $found ]] || fail "$1:"$'\n'"$found"
}

# expect_refusal STATUS WORDS PROGRAM...: it ends with just that status, and says why.
expect_refusal() {
  local status=0 said
  said=$("${@:3}" 2>&1) || status=$?
  [[ $status == "$1" && $said == *"$2"* ]] ||
    fail "expected status $1 and '$2' from '${*:3}', but found status $status and: $said"
}

# expect_same COMPLAINT FILE FILE: they are alike, and not by being empty.
expect_same() {
  [[ -s $2 ]] || fail "$2 is empty or missing, so there is nothing to compare"
  cmp -s "$2" "$3" || fail "$1"$'\n'"$(diff -u "$2" "$3" 2>&1 | head -n 40 || true)"
}
