cmake_minimum_required(VERSION 3.22)
project(display LANGUAGES CXX)
find_package(Katabasis 1.0 REQUIRED)

find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
find_package(SDL2 2.24 REQUIRED)
find_package(Freetype REQUIRED)

kata_glob(sources RECURSE src/*.cpp)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "/desktop/posix/")
  set(desktop comctl32)
else()
  list(FILTER sources EXCLUDE REGEX "/desktop/windows/")
  find_package(X11 REQUIRED COMPONENTS Xrandr xkbcommon)
  set(desktop X11::X11 X11::Xrandr X11::xkbcommon)
endif()

find_path(KATA_FONT_DIR terminus-normal.otb PATHS /usr/share/fonts/opentype/terminus
          DOC "The folder that holds terminus-normal.otb and terminus-bold.otb")
find_file(KATA_FONT_LICENCE copyright PATHS /usr/share/doc/fonts-terminus-otb NO_DEFAULT_PATH
          DOC "The licence of the Terminus font")
if(NOT EXISTS "${KATA_FONT_DIR}/terminus-normal.otb"
   OR NOT EXISTS "${KATA_FONT_DIR}/terminus-bold.otb" OR NOT EXISTS "${KATA_FONT_LICENCE}")
  message(FATAL_ERROR "The Terminus font was not found. Install the package fonts-terminus-otb, or "
                      "set KATA_FONT_DIR to the folder that holds terminus-normal.otb and "
                      "terminus-bold.otb, and KATA_FONT_LICENCE to their licence file.")
endif()

kata_add_plugin(display SOURCES ${sources} LIBRARIES sfml-graphics Freetype::Freetype ${desktop} SDL2::SDL2)

set(fonts "${CMAKE_BINARY_DIR}/plugins/display/content/fonts")
configure_file("${KATA_FONT_DIR}/terminus-normal.otb" "${fonts}/terminus-normal.otb" COPYONLY)
configure_file("${KATA_FONT_DIR}/terminus-bold.otb" "${fonts}/terminus-bold.otb" COPYONLY)
configure_file("${KATA_FONT_LICENCE}" "${fonts}/terminus-licence.txt" COPYONLY)

# For Chinese, Japanese and Korean. FreeType would unpack a whole font for each glyph.
set(KATA_FALLBACK_FONT_DIR /usr/share/fonts/X11/misc CACHE PATH "The folder that holds /efont/'s b12.pcf.gz")
set(KATA_FALLBACK_FONT_LICENCE /usr/share/doc/xfonts-efont-unicode/copyright CACHE FILEPATH "Its licence")
file(MAKE_DIRECTORY "${fonts}/fallback")
foreach(size 12 14 16)
  set(packed "${KATA_FALLBACK_FONT_DIR}/b${size}.pcf.gz")
  if(NOT EXISTS "${packed}")
    message(FATAL_ERROR "${packed} was not found. Install the package xfonts-efont-unicode, or set "
                        "KATA_FALLBACK_FONT_DIR and KATA_FALLBACK_FONT_LICENCE.")
  elseif(NOT EXISTS "${fonts}/fallback/efont-${size}.pcf")
    execute_process(COMMAND gzip -dc "${packed}" OUTPUT_FILE "${fonts}/fallback/efont-${size}.pcf"
                    COMMAND_ERROR_IS_FATAL ANY)
  endif()
endforeach()
configure_file("${KATA_FALLBACK_FONT_LICENCE}" "${fonts}/fallback/efont-licence.txt" COPYONLY)
