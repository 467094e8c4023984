#!/usr/bin/env bash
# A plugin builds whole in a folder whose name looks like a pattern, against a game installed in
# another. A manifest that names a library with no sources is refused.
# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"

# A path is no pattern, so this tree's own globs must escape theirs too.
expect_nothing "use kata_glob for these" \
  matching -rnE --include=CMakeLists.txt --include='*.cmake' --include='*.cmake.in' '^[^#]*file\(GLOB' \
  "$source_dir"/{CMakeLists.txt,kernel,sdk,plugins,tests,tools}

cmake --install "$build_dir" --prefix "$work/games, [new]" >/dev/null
PATH="$work/games, [new]/bin:$PATH"
mkdir "mods [wip]"
cd "mods [wip]"

follow_new katabasis golem
for file in libgolem.so content/images/golem/automaton.png; do
  [[ -f build/plugins/golem/$file ]] || fail "$file was not built"
done
expect_tests 4
expect_nothing "the baker's stamps were shipped" find build/plugins -name '*.stamp'

# The stamps hold under the new name, so an edit can be baked at once.
sed -i 's/^size .*/&; frame spare; px H 0 0; end/' art/golem/automaton.art
echo 'sine 0.1' >>art/sounds/golem/slam.sound
for stale in automaton slam; do expect_refusal 1 "$stale" katabasis-bake --check .; done
katabasis-bake .
katabasis-bake --check .

# As a pattern, this folder's name would take in the sources of the one beside it.
mkdir -p "$work/a*/bare" "$work/ab/bare/src"
touch "$work/ab/bare/src/stranger.cpp"
cd "$work/a*/bare"
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.22)
project(bare LANGUAGES CXX)
find_package(Katabasis 1.0 REQUIRED)
kata_add_plugin(bare)
get_target_property(folders items::events INTERFACE_INCLUDE_DIRECTORIES)
END

configure() {
  must printf '%b\n' "$1" >plugin.yaml
  cmake -B build 2>&1 | tr -s ' \n' ' '
}

for manifest in 'id: bare\nlibrary: bare # code' '# A mod\r\n  id: bare\r\n  library: "bare"\r' \
  '\xef\xbb\xbflibrary: bare' '{id: bare, settings: {a: {b: 1}}, "library": "bare"}'; do
  expect_refusal 1 "library 'bare', but bare has no sources. Put" configure "$manifest"
done
for manifest in 'id: bare\n# library: bare' 'id: bare\nsettings:\n  library: Alexandria' \
  'library:\nid: bare' '{id: bare, settings: {books: 3, library: Alexandria}}'; do
  said=$(configure "$manifest") || fail "$manifest was refused: $said"
done
