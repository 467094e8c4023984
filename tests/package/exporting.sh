#!/usr/bin/env bash
# docs/integrating/exporting.md is true, and an exported game is whole, its own and no more.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move
follow_page "$source_dir/docs/integrating/exporting.md"
expect_nothing "these are no part of the game" find out -name '*cerberus*.so' -o -name bosses -o -name devtools \
  -o -name '*.hpp' -o -path out/content -o -type l
ls out/licences/{libsfml-graphics*,libbox2d*,libboost*}.txt out/licences/common-licenses/LGPL-2*

# It takes the mods that the game took before it was exported.
katabasis new bard --content
katabasis pack bard --game game.yaml
out/salt-road install bard-0.1.0.zip --user-dir bards

# A second export replaces the first, but nothing of anyone's.
mkdir content/images
convert -size 900x100 xc:teal content/images/logo.png
convert -size 32x32 xc:teal content/images/icon.png
printf '%s\n' 'logo: images/logo.png' 'icon: images/icon.png' >>game.yaml
echo "Ours." >LICENSE.txt
touch content/rooms/shore.yaml~
katabasis export out --game game.yaml
expect_nothing "an editor's backup was exported" find out -name '*~'
expect_refusal 2 "part of the game's content" katabasis export content/out --game game.yaml
expect_same "the licence is not there" LICENSE.txt out/LICENSE.txt
expect_same "the icon is not there" content/images/icon.png out/icon.png
touch out/notes.txt
expect_refusal 2 "would remove" katabasis export out --game game.yaml
rm out/notes.txt
expect_refusal 2 "would remove" katabasis export content --game game.yaml
expect_refusal 2 "--build" katabasis export win --game game.yaml --platform windows --build content
echo 'extends: default' >nameless.yaml
expect_refusal 1 "has no \`id\`" katabasis export nameless --game nameless.yaml
printf '%s\n' 'id: broken' 'extends: default' 'logo: images/none.png' >broken.yaml
expect_refusal 1 "broken.yaml:3" katabasis export broken --game broken.yaml
printf '%s\n' 'id: broken' 'extends: default' 'icon: images/title.atlas' >broken.yaml
expect_refusal 1 "name a PNG" katabasis export broken --game broken.yaml
[[ ! -e nameless && ! -e broken && ! -e win ]] || fail "a refused export has left a folder"

# Each example plays from its export as it does here, with the same settings.
settings() { "$@" plugins --json | jq '[.plugins[] | select(.on) | {id, settings}]'; }
cp -r "$source_dir/docs/examples" .
sed -i 's/speed: 5.5/speed: 5.50/' examples/peaceful/game.yaml
for example in peaceful boss-rush rebalance; do
  katabasis export "exports/$example" --game "examples/$example/game.yaml"
  settings katabasis --game "examples/$example/game.yaml" >here.json
  settings "exports/$example/$example" >there.json
  expect_same "$example has other settings once exported" here.json there.json
  "exports/$example/$example" check --strict
  sed '/^game:/d' "examples/$example/test.yaml" >test.yaml
  "exports/$example/$example" scenario test.yaml
done

# The zip, with nothing of ours installed.
katabasis export salt-road-linux.zip --game game.yaml
rm -rf "$prefix" out content game.yaml
unzip -q salt-road-linux.zip -d "là où ça va"
game="$work/là où ça va/salt-road"
chmod -R a-w "$game"
make_writable() { chmod -R u+w "$game"; }
clean_ups=(make_writable "${clean_ups[@]}")
find "$game" -type f -printf '%P %T@\n' | sort >before.txt
LD_DEBUG=libs "$game/salt-road" check 2>loader.txt
expect_nothing "these came from the system" \
  matching -E 'calling init: /(usr/)?lib.*/lib(sfml|box2d|yaml|spdlog|fmt|lua|zip|SDL2|unibreak)' loader.txt
finds -q "calling init: $game/libraries/libbox2d" loader.txt || fail "the loader did not say what it opened"

cat >play.sh <<'SCRIPT'
set -euo pipefail
ALSOFT_DRIVERS=null timeout 100 "$1" --trace trace.jsonl --trace-filter screenImage &
window=$(timeout 90 xdotool search --sync --onlyvisible --name '^The Salt Road$')
xdotool windowfocus --sync "$window"
until compgen -G "$XDG_DATA_HOME/salt-road/saves/games/*/slot1.json" >/dev/null; do
  kill -0 $!
  xdotool key Return
  sleep 1
done
kill $!
wait $! || true
SCRIPT
"$source_dir/tests/window/with_display.sh" bash play.sh "$game/salt-road"
finds -q 'images/logo.png' trace.jsonl || fail "the title did not show the game's logo"
expect_nothing "the title showed our logo" matching '"animation":"logo"' trace.jsonl
[[ ! -e $XDG_DATA_HOME/katabasis ]] || fail "it used the folder of Katabasis"
find "$game" -type f -printf '%P %T@\n' | sort >after.txt
expect_same "it wrote in its own folder" before.txt after.txt
