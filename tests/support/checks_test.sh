#!/usr/bin/env bash
# Each way that Bash has of losing a failure ends a test that sources checks.sh.
# shellcheck disable=SC2016 # the lines are for the inner shell
set -euo pipefail

checks=$(realpath "$(dirname "$0")/checks.sh")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
echo word >full
touch empty
result=0

# ends_with STATUS LINE...: each line, as a test, does so and cleans up.
ends_with() {
  local line status said
  for line in "${@:2}"; do
    printf '%s\n' 'source "$1"' 'tidy() { echo tidied; }' 'at_exit tidy' "$line" true >test.sh
    status=0
    said=$(bash test.sh "$checks" 2>&1) || status=$?
    [[ $status == "$1" && $said == *tidied* ]] && continue
    echo "expected status $1 and a clean-up from '$line', but found $status and: $said"
    result=1
  done
}

ends_with 0 \
  'finds word full' \
  '! finds other full' \
  'expect_nothing no matching other full' \
  'expect_refusal 2 absent ls absent' \
  'expect_same no full full'

ends_with 1 \
  'cat <(false)' \
  'f() { local it=$(false); }; f' \
  'echo "$(false; echo)"' \
  '{ fail no; } & wait' \
  'for it in absent/*; do :; done' \
  '[[ -z $(must false) ]] || true' \
  'if finds word absent; then :; fi' \
  '! echo | finds "\(" | cat' \
  'expect_nothing no matching word absent' \
  'expect_nothing no matching word full' \
  'expect_nothing no false' \
  'expect_refusal 1 "" bash -c "kill -KILL \$\$"' \
  'expect_refusal 2 other ls absent' \
  'expect_same no empty empty' \
  'expect_same no full empty' \
  'last_check() { fail no; }'

exit "$result"
