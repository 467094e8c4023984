#!/usr/bin/env bash
# The tarball and the Debian packages hold what they should, and play from wherever they are unpacked.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

cpack --config "$build_dir/CPackConfig.cmake" -B "$work" >cpack.log || fail "$(<cpack.log)"

depends() {
  local deb=$1 name listed
  listed=", $(dpkg-deb --field "$deb" Depends)"
  for name in "${@:2}"; do
    [[ $listed == *", $name"* ]] || fail "$deb does not depend on $name$listed"
  done
}
depends katabasis_*.deb libc6 libstdc++6 libsfml-graphics libsfml-audio libbox2d libyaml-cpp libspdlog libzip
depends katabasis-sdk_*.deb "katabasis (= " g++ cmake libboost libfmt-dev libspdlog-dev libyaml-cpp-dev libgtest-dev
[[ $(must dpkg-deb --field katabasis_*.deb Depends) != *-dev* ]] || fail "a player would need headers"

# All is root's and under /usr, and only root can write it.
for deb in ./*.deb; do
  dpkg-deb --contents "$deb" >contents.txt
  expect_nothing "$deb holds these" \
    matching -vE '^(lrwxrwxrwx|[-d]rw.r-.r-.) root/root .* \./usr/' contents.txt
done

dpkg-deb --extract katabasis_*.deb deb
(cd deb/usr && ls share/applications/katabasis.desktop share/icons/hicolor/scalable/apps/katabasis.svg \
  share/doc/katabasis/modding/tutorial.md lib*/katabasis/plugins/display/content/fonts/terminus-licence.txt)
desktop-file-validate deb/usr/share/applications/katabasis.desktop

# The manual page has every command and option, and the shell completes them.
zcat deb/usr/share/man/man6/katabasis.6.gz | groff -man -ww -Tascii -P-cbou >page.txt 2>groff.txt
[[ ! -s groff.txt ]] || fail "$(<groff.txt)"
# shellcheck source=tools/packaging/posix/completion.bash
source deb/usr/share/bash-completion/completions/katabasis
completions() {
  COMP_WORDS=("$work/deb/usr/bin/katabasis" "$@") COMP_CWORD=$#
  _katabasis "${COMP_WORDS[0]}" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  echo "${COMPREPLY[*]}"
}
[[ $(completions ex) == export && $(completions export --pla) == --platform && $(completions --disable cerb) == cerberus ]] ||
  fail "the shell does not complete a command, its option and a plugin"
for word in $(completions '') $(completions --); do
  finds -qE -- "^ +(.*, )?$word\b" page.txt || fail "the manual page lacks $word"
done

[[ ! -e deb/usr/include ]] || fail "the game's package holds headers"
dpkg-deb --extract katabasis-sdk_*.deb deb
(cd deb/usr && ls include/katabasis/kata/abi.h lib*/katabasis/cmake/KatabasisConfig.cmake)

mkdir tarball
tar -xf katabasis-*.tar.gz -C tarball --strip-components=1
ls tarball/lib*/katabasis/{bin/libraries/{libbox2d.so.2,spare/libX11.so.6},licences/libbox2d*}
find deb/usr -mindepth 1 -printf '%P\n' | grep -v /licences/ | sort >in_debs.txt
find tarball -mindepth 1 -printf '%P\n' | grep -vE '/(libraries|licences/)' | sort >in_tarball.txt
expect_same "the tarball does not hold what the packages do" in_debs.txt in_tarball.txt

cp -rL tarball copy # as a file manager or a zip may copy it
for root in deb/usr tarball copy; do
  expect_nothing "these links lead out of $root" find "$root" -xtype l -o -lname '/*'
  "$root/bin/katabasis" check
  "$root/bin/katabasis" scenario "$source_dir/plugins/enemies/tests/rat.yaml"
done
