#!/usr/bin/env bash
# Every sound that a manifest or a content file names exists, and every sound has its recipe.
# Usage: sounds.sh SOURCE_DIR
# shellcheck source=tests/support/checks.sh
source "$(dirname "$0")/../support/checks.sh"
cd "$1"
status=0

complain() {
  echo "$1"
  status=1
}

mentions=$(grep -rnoE --include='*.yaml' 'sounds/[^] ,}"'"'"']+' content plugins/*/plugin.yaml plugins/*/content)
while IFS=: read -r file line sound; do
  found=
  for folder in content plugins/*/content; do [[ -f $folder/$sound ]] && found=yes; done
  [[ -n $found ]] || complain "$file:$line: $sound does not exist; write its recipe (docs/content/sound.md)"
done <<<"$mentions"

sounds=$(find content/sounds plugins/*/content/sounds -type f)
while read -r file; do
  sound=${file#*content/} owner=${file%content/*}
  recipe=${owner:-content/}art/${sound%.*}.sound
  [[ -f $recipe ]] || complain "$file has no recipe at $recipe"
done <<<"$sounds"

exit "$status"
