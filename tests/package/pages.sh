# shellcheck shell=bash
# Follows a page of the manual as its reader would.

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

# refused BLOCK: its first line is a command that exits with 1 or more, and prints each other line.
refused() {
  local command=${1%%$'\n'*} said line
  echo "$command"
  if said=$(eval "${command#'$ '}" 2>&1); then fail "this did not fail: $command"; fi
  while IFS= read -r line; do
    [[ $said == *"$line"* ]] || fail "expected '$line', but it said: $said"
  done <<<"${1#*$'\n'}"
}

# follow_page FILE runs each `sh` block, and each `console` block as one that fails. A `diff` changes
# the file that the text last named, in parts divided by @@, and any other block is the whole of it.
follow_page() {
  # shellcheck disable=SC2016 # the backticks are Markdown
  local names_file='`([^` ]+)`:$' fence='```' language='' block='' file='' line
  while IFS= read -r -u 4 line; do
    if [[ -z $language ]]; then
      [[ $line =~ $names_file ]] && file=${BASH_REMATCH[1]}
      [[ $line == "$fence"* ]] && language=${line#"$fence"} language=${language:-text} block=''
    elif [[ $line != "$fence" ]]; then
      block+=$line$'\n'
    else
      case $language in
        sh) run_as_written "${block%$'\n'}" ;;
        console) refused "${block%$'\n'}" ;;
        diff) change "$file" "$block" ;;
        cpp | lua | yaml | json | cmake)
          mkdir -p "$(dirname "$file")"
          printf '%s' "$block" >"$file"
          ;;
        *) fail "$1 has a block of '$language', which nothing follows" ;;
      esac
      language=''
    fi
  done 4<"$1"
  [[ -z $language ]] || fail "$1 ends inside a block"
}
