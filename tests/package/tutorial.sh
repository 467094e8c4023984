#!/usr/bin/env bash
# Follows the installed tutorial. It runs each `sh` block. A `cpp` or `yaml` block is the whole of
# the file that the text last named, and a `diff` changes that file, in parts divided by @@.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move

# change FILE DIFF
change() {
  local text rest=$2$'@@\n' part old new
  text=$(<"$1")
  while [[ -n $rest ]]; do
    part=${rest%%@@$'\n'*} rest=${rest#*@@$'\n'}
    old=$(sed -n 's/^[- ]//p' <<<"$part")
    new=$(sed -n 's/^[+ ]//p' <<<"$part" && echo .)
    [[ $text == *"$old"* && $text != *"$old"*"$old"* ]] || fail "$1 does not hold this once: $old"
    text=${text/"$old"/"${new%$'\n.'}"}
  done
  printf '%s\n' "$text" >"$1"
}

# shellcheck disable=SC2016 # the backticks are Markdown
names_file='`([^` ]+)`:$' fence='```'
language='' block='' file=''
while IFS= read -r -u 4 line; do
  if [[ -z $language ]]; then
    [[ $line =~ $names_file ]] && file=${BASH_REMATCH[1]}
    [[ $line == "$fence"* ]] && language=${line#"$fence"} language=${language:-text} block=''
  elif [[ $line != "$fence" ]]; then
    block+=$line$'\n'
  else
    case $language in
      sh) run_as_written "${block%$'\n'}" ;;
      diff) change "$file" "$block" ;;
      cpp | yaml) printf '%s' "$block" >"$file" ;;
      *) fail "the tutorial has a block of '$language', which nothing follows" ;;
    esac
    language=''
  fi
done 4<"$prefix/share/doc/katabasis/modding/tutorial.md"

expect_tests 8
