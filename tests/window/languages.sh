#!/usr/bin/env bash
# The language is the system's at first, changes from the settings at once, and is kept.
# shellcheck source=tests/window/common.sh
source "$(dirname "$0")/common.sh"

export LC_ALL='' LC_MESSAGES='' LANGUAGE='' LANG=de_AT.UTF-8
# shellcheck disable=SC2016 # for awk
translated() {
  must msgcat --no-wrap "$(dirname "$katabasis")/../plugins/$1/content/lang/"*.po |
    must awk -v id="msgid \"$2\"" 'found == 1 { print substr($0, 9, length($0) - 9); found++ } $0 == id { found++ }'
}

play --trace-filter screenText
click "$(translated german Settings)"
click "$(translated german Text)"
click "$(translated german Language)"
wait_for "the settings were in Japanese" place_of "$(translated japanese Language)"
wait_for "it was stored" grep -qs 'language: ja' "$scratch/user/settings.yaml"
end_game

play --trace-filter screenText
wait_for "the title was in Japanese" place_of "$(translated japanese 'New Game')"
end_game

# Each script has glyphs of its own, and no box in their place.
cat >"$scratch/letters.yaml" <<'YAML'
plugins: [rooms]
room: {layout: ".", themeTiles: false}
steps:
  - publish: {screenText: {text: "Ж Ω 码 桟 か 부 🎁", x: 0, y: 0}}
  - wait: 600
YAML
show "$scratch/letters.yaml" --game "$scratch/game.yaml" --mute
all_differ() {
  shoot
  (($(for x in 0 16 32 56 80 104 128 200; do
    convert "$scratch/shot.png" -crop "16x14+$x+0" +repage -format '%#\n' info:
  done | sort -u | wc -l) == 8))
}
wait_for "each letter had a glyph" all_differ
