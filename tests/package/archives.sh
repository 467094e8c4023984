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
depends katabasis_*.deb libc6 libstdc++6 libsfml-graphics libsfml-audio libbox2d libyaml-cpp libspdlog libfmt
depends katabasis-sdk_*.deb "katabasis (= " g++ cmake libboost libfmt-dev libspdlog-dev libyaml-cpp-dev libgtest-dev
[[ $(dpkg-deb --field katabasis_*.deb Depends) != *-dev* ]] || fail "a player would need headers"

# All is root's and under /usr, and only root can write it.
for deb in ./*.deb; do
  dpkg-deb --contents "$deb" | grep -vE '^(lrwxrwxrwx|[-d]rw.r-.r-.) root/root .* \./usr/' &&
    fail "$deb holds these"
done

dpkg-deb --extract katabasis_*.deb deb
(cd deb/usr && ls share/applications/katabasis.desktop share/icons/hicolor/scalable/apps/katabasis.svg \
  share/doc/katabasis/modding/tutorial.md lib*/katabasis/plugins/display/content/fonts/terminus-licence.txt)
[[ ! -e deb/usr/include ]] || fail "the game's package holds headers"
dpkg-deb --extract katabasis-sdk_*.deb deb
(cd deb/usr && ls include/katabasis/{kata/abi.h,cerberus/events.hpp} lib*/katabasis/cmake/KatabasisConfig.cmake)

mkdir tarball
tar -xf katabasis-*.tar.gz -C tarball --strip-components=1
diff <(cd deb/usr && find . | sort) <(cd tarball && find . | sort)

for root in deb/usr tarball; do
  [[ -z $(find "$root" -xtype l -o -lname '/*') ]] || fail "$root has a link that leads out of it"
  "$root/bin/katabasis" check
  "$root/bin/katabasis" scenario "$source_dir/plugins/enemies/tests/rat.yaml"
done
