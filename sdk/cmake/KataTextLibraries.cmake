# kata::utf8proc and kata::unibreak, with which kata::sdk measures and wraps text. Debian ships a
# CMake package for neither.

function(_kata_find_library name header package)
  if(TARGET kata::${name})
    return()
  endif()
  find_library(KATA_${name}_LIBRARY ${name})
  find_path(KATA_${name}_HEADERS ${header})
  if(NOT KATA_${name}_LIBRARY OR NOT KATA_${name}_HEADERS)
    message(FATAL_ERROR "Katabasis needs lib${name}. On Debian or Ubuntu, install ${package}.")
  endif()
  add_library(kata::${name} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(kata::${name} PROPERTIES IMPORTED_LOCATION "${KATA_${name}_LIBRARY}"
                        INTERFACE_INCLUDE_DIRECTORIES "${KATA_${name}_HEADERS}")
endfunction()

_kata_find_library(utf8proc utf8proc.h libutf8proc-dev)
_kata_find_library(unibreak linebreak.h libunibreak-dev)

# What the game, and so the test harness, reads Tiled's files with.
macro(_kata_find_map_libraries)
  _kata_find_library(expat expat.h libexpat1-dev)
  _kata_find_library(z zlib.h zlib1g-dev)
  _kata_find_library(zstd zstd.h libzstd-dev)
endmacro()
