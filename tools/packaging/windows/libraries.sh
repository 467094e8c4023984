# shellcheck shell=bash
# Sourced by tools/windows: cross-builds the libraries from Debian's sources, into $prefix. All are
# static but OpenAL, whose licence wants it replaceable. Each one's notice goes to $prefix/licences.
# shellcheck disable=SC2154 # root, work, prefix and toolchain are that script's

# Asks the system's own mirror for sources, with lists of its own so that the system is unchanged.
apt_source() {
  local state=$work/apt options mirror
  options=(-qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o APT::Sandbox::User="$(id -un)")
  if [[ ! -f $state/ready ]]; then
    mkdir -p "$state/lists/partial"
    mirror=$(debian_mirror)
    printf 'deb-src %s %s main\n' "$mirror" bookworm "$mirror" trixie >"$state/sources.list"
    apt-get "${options[@]}" update
    touch "$state/ready"
  fi
  apt-get "${options[@]}" source --only-source "$1"
}

# library SOURCE_PACKAGE[/RELEASE] COMMAND...: runs the command in that source's folder, once.
library() {
  local package=${1%/*} release=bookworm folder=$work/sources/${1%/*}
  [[ $1 != */* ]] || release=${1#*/}
  [[ -f $prefix/licences/$package.txt ]] && return
  echo "Building $package for Windows" >&2
  rm -rf "$folder"
  mkdir -p "$folder" "$prefix"/{include,lib,licences}
  # Not on the left of ||, where a failure would not end it.
  (
    trap 'tail -n 40 "$folder/log" >&3' ERR
    set -E
    cd "$folder" || exit
    apt_source "$package/$release"
    cd ./*/ || exit
    "${@:2}"
    cp debian/copyright "$prefix/licences/$package.txt"
  ) 3>&2 >"$folder/log" 2>&1
  rm -rf "$folder"
}

with_cmake() {
  cmake -B cross -G Ninja --toolchain "$toolchain" --install-prefix "$prefix" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_C_FLAGS_RELEASE=-O2\ -DNDEBUG -DCMAKE_CXX_FLAGS_RELEASE=-O2\ -DNDEBUG -DBUILD_SHARED_LIBS=OFF \
    -DBUILD_TESTING=OFF "$@"
  cmake --build cross --target install
}

# by_hand LIBRARY COMPILER_OPTIONS SOURCE...
by_hand() {
  local options
  read -r -a options <<<"$2"
  x86_64-w64-mingw32-gcc-posix -O2 "${options[@]}" -c "${@:3}"
  x86_64-w64-mingw32-ar rcs "$prefix/lib/lib$1.a" ./*.o
}

build_lua() {
  cd src || return
  rm lua.c luac.c
  : >lua5.4-deb-multiarch.h
  by_hand lua5.4-c++ '-x c++' l*.c
  cp lua.h lua.hpp luaconf.h lualib.h lauxlib.h lua5.4-deb-multiarch.h "$prefix/include"
  cd ..
}

build_zlib() {
  by_hand z -DZ_HAVE_UNISTD_H ./*.c
  cp zlib.h zconf.h "$prefix/include"
}

build_zstd() {
  by_hand zstd -DZSTD_DISABLE_ASM lib/{common,decompress}/*.c
  cp lib/zstd{,_errors}.h "$prefix/include"
}

build_unibreak() {
  by_hand unibreak -Isrc src/{linebreak{,data,def},unibreak{base,def},eastasianwidthdef,emojidef}.c
  cp src/{linebreak,unibreakbase}.h "$prefix/include"
}

build_utf8proc() {
  by_hand utf8proc -DUTF8PROC_STATIC utf8proc.c
  { echo '#define UTF8PROC_STATIC' && cat utf8proc.h; } >"$prefix/include/utf8proc.h"
}

build_sfml() {
  cp "$prefix/lib/libOpenAL32.dll.a" "$prefix/lib/libopenal32.dll.a" # as SFML spells it
  with_cmake -DSFML_USE_SYSTEM_DEPS=ON -DSFML_BUILD_NETWORK=OFF -DSFML_MISC_INSTALL_PREFIX=cross/misc \
    -DCMAKE_CXX_FLAGS="-DFLAC__NO_DLL -isystem /usr/include/stb -isystem $prefix/include"
  sed -i s/OpenGL32/opengl32/ "$prefix/lib/cmake/SFML/SFMLConfigDependencies.cmake" # as mingw spells it
}

# headers_only PACKAGE PATH...: these are the same on every system.
headers_only() {
  [[ -f $prefix/licences/$1.txt ]] && return
  local path
  for path in "${@:2}"; do
    mkdir -p "$prefix/$(dirname "$path")"
    cp -r "/usr/$path" "$prefix/$(dirname "$path")"
  done
  cp "/usr/share/doc/$1/copyright" "$prefix/licences/$1.txt"
}

build_libraries() {
  library zlib build_zlib
  library libzip with_cmake -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF \
    -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
  library libzstd build_zstd
  library expat/trixie with_cmake -S expat -DEXPAT_{SHARED_LIBS,BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}}=OFF
  library fmtlib with_cmake -DFMT_{TEST,DOC}=OFF
  library spdlog with_cmake -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_EXAMPLE=OFF
  library yaml-cpp with_cmake -DYAML_CPP_BUILD_{TESTS,TOOLS}=OFF
  library googletest with_cmake
  library box2d with_cmake -DBOX2D_BUILD_{UNIT_TESTS,TESTBED,DOCS}=OFF
  library lua5.4 build_lua
  library libunibreak/trixie build_unibreak
  library utf8proc build_utf8proc
  library freetype with_cmake -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
  library libogg with_cmake -DINSTALL_DOCS=OFF
  library libvorbis with_cmake
  library flac with_cmake -DBUILD_{CXXLIBS,PROGRAMS,EXAMPLES,DOCS}=OFF -DINSTALL_MANPAGES=OFF -DWITH_STACK_PROTECTOR=OFF \
    -DWITH_{FORTIFY_SOURCE,OGG}=OFF
  library openal-soft/trixie with_cmake -DALSOFT_{UTILS,EXAMPLES,TESTS,EAX,EMBED_HRTF_DATA}=OFF -DALSOFT_NO_CONFIG_UTIL=ON
  library libsfml build_sfml
  library libsdl2 with_cmake -DSDL_{SHARED,TEST,AUDIO,RENDER,OPENGL,OPENGLES,VULKAN}=OFF
  headers_only libboost1.81-dev include/boost
  headers_only libcli11-dev include/CLI share/cmake/CLI11
  headers_only nlohmann-json3-dev include/nlohmann share/cmake/nlohmann_json
  headers_only tao-pegtl-dev include/tao share/pegtl/cmake
  headers_only libstb-dev
}
