#!/usr/bin/env bash
# docs/content/translating.md is true.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move
follow_page "$source_dir/docs/content/translating.md"
sed -i '/^msgid "New Game"$/ { n; s/""/"Nowa gra"/ }' polish/content/lang/pl.po
msgmerge --quiet --update polish/content/lang/pl.po katabasis.pot
katabasis pack polish
katabasis install polish-1.0.0.zip
katabasis check --strict --language pl >coverage.txt
finds -q '^pl: 1 of ' coverage.txt || fail "the installed translation is not used"
