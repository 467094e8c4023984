#!/usr/bin/env bash
# docs/modding/sharing.md is true: what is packed installs, and what may not be installed changes nothing.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

install_and_move
follow_page "$source_dir/docs/modding/sharing.md"
player=$XDG_DATA_HOME/katabasis
expect_nothing "uninstalling left these" find "$player" -name '*ghoul*'
expect_nothing "uninstalling left its choice" matching ghoul "$player/plugins.yaml"

unzip -Z1 ghoul-0.1.0.zip >packed.txt
for file in plugin.yaml contract.json README.md content/rooms/ghoulArena.yaml; do
  finds -qx "ghoul/$file" packed.txt || fail "$file is not packed"
done
expect_nothing "these are packed" matching -E '/(art|tests)/|game.yaml' packed.txt
mv ghoul-0.1.0.zip first.zip
touch ghoul/plugin.yaml
katabasis pack ghoul/
expect_same "packing again gives another zip" first.zip ghoul-0.1.0.zip
echo 'nonsense: 1' >>ghoul/content/rooms/ghoulArena.yaml
expect_refusal 1 "ghoulArena.yaml:" katabasis pack ghoul
expect_same "a refused pack has changed the zip" first.zip ghoul-0.1.0.zip

# make_zip FILE NAME=TEXT...
make_zip() {
  /usr/bin/python3 - "$@" <<'PYTHON'
import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED) as archive:
    for name, text in (word.split("=", 1) for word in sys.argv[2:]):
        entry = zipfile.ZipInfo(name)
        entry.compress_type = zipfile.ZIP_DEFLATED
        if text.startswith("link:"):
            entry.external_attr = 0o120777 << 16
        archive.writestr(entry, bytes(257 << 20) if text == "huge" else text)
PYTHON
}
state() { (cd "$work" && find user -printf '%p %s\n' | grep -v '/plugins [0-9]*$' | sort && cat "$player/plugins.yaml"); }
on() { katabasis plugins --json | jq -r --arg id "$1" '.plugins[] | select(.on and .id == $id).version'; }
# refuses WORDS NAME=TEXT...
refuses() {
  make_zip bad.zip "${@:2}"
  refuses_file "$1" bad.zip
}
refuses_file() {
  state >before.txt
  expect_refusal 1 "$1" katabasis install "$2"
  state >after.txt
  expect_same "a refused install has changed something" before.txt after.txt
}

make_zip "Mod (1).zip" 'Télé/v1\base\Plugin.YAML={id: base, version: 1.0.0}' 'Télé/v1\base\content\old.txt=' \
  '__MACOSX/Télé/v1/base/._plugin.yaml=x' 'Télé/v1/base/.DS_Store=x' 'Télé/v1/base/content/Thumbs.db=x' 'read me.txt=x'
katabasis install "Mod (1).zip"
[[ $(on base) == 1.0.0 && -e $player/plugins/base/content/old.txt ]] || fail "base is not installed and on"
expect_nothing "litter is installed" find "$player" -name .DS_Store -o -name Thumbs.db -o -name 'read me.txt'

manifest='m/plugin.yaml={id: m, version: 1.0.0}'
for name in ../up.txt m/../../up.txt "$work/up.txt" '..\up.txt' 'C:\up.txt' 'm/.. /up.txt'; do
  refuses "outside its folder" "$manifest" "$name=x"
done
[[ ! -e up.txt ]] || fail "a file was written outside"
refuses "holds a link" "$manifest" "m/content=link:$work"
refuses "256 MiB" "$manifest" m/content/zeros=huge
/usr/bin/python3 - <<'PYTHON'
import struct
data = open("bad.zip", "rb").read()
open("liar.zip", "wb").write(data.replace(struct.pack("<I", 257 << 20), struct.pack("<I", 100)))
PYTHON
refuses_file "is damaged" liar.zip
head -c 2000 first.zip >cut.zip
refuses_file "cannot be read as a zip" cut.zip
refuses "twice" "$manifest" m/a.txt=1 m/A.txt=2
refuses "no plugin.yaml" notes.txt=x
refuses "several plugins" "$manifest" 'n/plugin.yaml={id: n, version: 1.0.0}'
refuses "cannot be a folder's name" 'plugin.yaml={id: .., version: 1.0.0}'
refuses "of its own" 'plugin.yaml={id: combat, version: 9.0.0}'
refuses "needs absent ^2, which is not installed" 'plugin.yaml={id: m, version: 1.0.0, requires: {absent: ^2}}'
refuses "needs Katabasis ^9" 'plugin.yaml={id: m, version: 1.0.0, requires: {katabasis: ^9}}'
refuses "bad.zip/content/rooms/r.yaml:1" 'plugin.yaml={id: base, version: 1.1.0}' 'content/rooms/r.yaml={layout: ".", titel: R}'

# An upgrade takes the old version's place, unless another mod needs that.
mkdir -p extra "$player/saves"
echo '{id: extra, version: 1.0.0, requires: {katabasis: ^1.0, base: ^1.0}}' >extra/plugin.yaml
echo kept >"$player/saves/slot1.json"
katabasis install extra
refuses "extra 1.0.0 needs base ^1.0" 'plugin.yaml={id: base, version: 2.0.0-beta.1}'
expect_refusal 1 "extra requires base" katabasis uninstall base
make_zip next.zip 'plugin.yaml={id: base, version: 1.1.0-rc.1+7}'
katabasis install next.zip
[[ $(on base) == 1.1.0-rc.1+7 && ! -e $player/plugins/base/content && ! -e $player/plugins-set-aside ]] || fail "base was not replaced"

# What the player made by hand is set aside.
echo mine >"$player/plugins/base/notes.txt"
mv "$player/plugins/base" "$player/plugins/my base"
katabasis install next.zip
katabasis uninstall extra
katabasis uninstall base
[[ $(<"$player/plugins-set-aside/base/notes.txt") == mine && $(<"$player/saves/slot1.json") == kept ]] || fail "something is lost"
expect_nothing "these are left" find "$player/plugins" -mindepth 1
expect_refusal 1 "the game's own" katabasis uninstall combat
expect_refusal 1 "no plugin 'base'" katabasis uninstall base
