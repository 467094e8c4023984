include("${CMAKE_CURRENT_LIST_DIR}/KataFindPlugin.cmake")

# kata_add_plugin(<id> [SOURCES <file>...] [LIBRARIES <library>...] [DESTINATION <folder>])
#
# Builds the current folder into <build>/plugins/<id>/, or into DESTINATION/<id>/:
#
#   plugin.yaml, content/   are copied, and so is scripts/, for a plugin in Lua
#   src/**.cpp, or SOURCES  become the library; with none, the manifest must name no `library`.
#                           A header is included by its path under src/, in quotes
#   include/                is copied: other plugins link <id>::events to include from it
#
# The folder also gets the contract of what was built. LIBRARIES may name another plugin as
# <id>::events, which KataFindPlugin.cmake finds, and which the tests then have too.
#
# When KATA_TESTS is on it also registers with CTest, under the label <id>:
#
#   tests/*.cpp             as one GoogleTest program, <id>_tests, which can use the classes in src/
#                           and <kata/testing.hpp>
#   tests/*.yaml            as scenarios
#   contract.json           as the test that the version is high enough for what has changed since.
#                           The target `contract` writes it again
#
# Unless it has a DESTINATION, `cmake --install` puts it beside the shipped plugins.
function(kata_add_plugin id)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "DESTINATION" "SOURCES;LIBRARIES")
  if(NOT arg_DESTINATION)
    set(arg_DESTINATION "${CMAKE_BINARY_DIR}/plugins")
  endif()
  set(folder "${arg_DESTINATION}/${id}")
  if(NOT arg_SOURCES)
    kata_glob(arg_SOURCES RECURSE src/*.cpp src/*.c)
  endif()
  if(NOT arg_SOURCES)
    _kata_require_no_library(${id})
  endif()

  # In the game's own tree the program that could write the contract is not built yet.
  get_target_property(installed kata::sdk IMPORTED)
  kata_glob(files RECURSE RELATIVE content/* include/* scripts/*)
  if(NOT installed AND EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/contract.json")
    list(APPEND files contract.json)
  endif()
  list(APPEND files plugin.yaml)
  set(library "")
  if(arg_SOURCES)
    set(library "-Dlibrary=$<TARGET_FILE:${id}_library>")
  endif()
  _kata_copy_files(${id} "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}" "${files}" ${library})
  _kata_find_linked_plugins(arg_LIBRARIES)
  add_library(${id}_events INTERFACE)
  if(NOT TARGET ${id}::events) # as it is for a shipped plugin that is built alone
    add_library(${id}::events ALIAS ${id}_events)
  endif()
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/include")
    target_include_directories(${id}_events INTERFACE include)
  endif()

  if(arg_SOURCES)
    add_library(${id}_objects OBJECT ${arg_SOURCES})
    target_link_libraries(${id}_objects PUBLIC kata::sdk ${id}_events ${arg_LIBRARIES})
    # For quoted includes alone, so that a file called time.h hides nothing of the system's.
    target_compile_options(${id}_objects PUBLIC "-iquote${CMAKE_CURRENT_SOURCE_DIR}/src")
    kata_precompile(${id}_objects)

    _kata_add_library(${id})
    add_dependencies(${id} ${id}_library)
  endif()

  _kata_add_contract(${id} "${folder}")
  if(arg_DESTINATION STREQUAL "${CMAKE_BINARY_DIR}/plugins")
    _kata_install_plugin(${id} "${folder}")
  endif()
  if(KATA_TESTS)
    _kata_add_plugin_tests(${id} "${arg_DESTINATION}")
  endif()
endfunction()

# kata_glob(<variable> [RECURSE] [RELATIVE] [IN <folder>] <pattern>...)
#
# Finds files in the current folder, or the one given, and looks again at each build. file(GLOB)
# takes the folder's own path for part of the pattern, and so finds nothing below "mods [wip]".
function(kata_glob variable)
  cmake_parse_arguments(PARSE_ARGV 1 arg "RECURSE;RELATIVE" "IN" "")
  if(NOT DEFINED arg_IN)
    set(arg_IN "${CMAKE_CURRENT_SOURCE_DIR}")
  endif()
  cmake_path(ABSOLUTE_PATH arg_IN)
  set(mode GLOB)
  if(arg_RECURSE)
    set(mode GLOB_RECURSE)
  endif()
  set(relative "")
  if(arg_RELATIVE)
    set(relative RELATIVE "${arg_IN}")
  endif()
  # "]" too, because a list is not split while a bracket is open.
  string(REGEX REPLACE "[][*?]" "[\\0]" escaped "${arg_IN}")
  list(TRANSFORM arg_UNPARSED_ARGUMENTS PREPEND "${escaped}/" OUTPUT_VARIABLE patterns)
  file(${mode} found CONFIGURE_DEPENDS ${relative} ${patterns})
  set(${variable} "${found}" PARENT_SCOPE)
endfunction()

function(_kata_require_no_library id)
  set(manifest "${CMAKE_CURRENT_SOURCE_DIR}/plugin.yaml")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${manifest}")
  file(READ "${manifest}" text)
  string(ASCII 239 187 191 byte_order_mark)
  string(REPLACE "${byte_order_mark}" "" text "${text}")
  string(REGEX REPLACE "[ \t\n]#[^\n]*|\n---" "" text "\n${text}\n")
  # Only a key of the manifest's own counts, and not a setting of that name.
  if(text MATCHES "^[ \t\r\n]*{(.*)}")
    set(text ",${CMAKE_MATCH_1}")
    while(text MATCHES "{[^{}]*}")
      string(REGEX REPLACE "{[^{}]*}" "" text "${text}")
    endwhile()
    set(before_key ",[ \t\r\n]*")
  else()
    string(REGEX MATCH "\n( *)[^ \t\r\n]" first_key "${text}")
    set(before_key "\n${CMAKE_MATCH_1}")
  endif()
  if(text MATCHES "${before_key}[\"']?library[\"']? *:[ \t]*[\"']?([^ \t\r\n,\"'~]+)"
     AND NOT CMAKE_MATCH_1 STREQUAL "null")
    message(FATAL_ERROR "${manifest} names the library '${CMAKE_MATCH_1}', but ${id} has no sources. "
                        "Put its .cpp or .c files in src/, or give kata_add_plugin their SOURCES. "
                        "If it has only content, remove `library` from the manifest.")
  endif()
endfunction()

function(_kata_add_library id)
  set(exports "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
  add_library(${id}_library MODULE)
  target_link_libraries(${id}_library PRIVATE ${id}_objects)
  # It asks the player's machine for none of the SDK's libraries: it holds fmt, and has the host's
  # Unicode tables.
  target_link_options(${id}_library PRIVATE "LINKER:--as-needed" "LINKER:--wrap=kataUnicode")
  if(WIN32)
    # A plugin in plain C need not mark its entry point.
    target_link_options(${id}_library PRIVATE "LINKER:--exclude-libs,ALL")
  else()
    # LINKER: would split a path at its commas.
    target_link_options(${id}_library PRIVATE "SHELL:-Xlinker \"--version-script=${exports}\"")
  endif()
  # clang leaves a sanitizer's runtime for the executable to bring.
  if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_options(${id}_library PRIVATE "LINKER:--no-undefined")
  endif()
  set_target_properties(${id}_library PROPERTIES OUTPUT_NAME ${id} LINK_DEPENDS "${exports}"
                        LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/linked")
endfunction()

function(_kata_install_plugin id folder)
  set(to "${KATA_INSTALL_HOME}/plugins/${id}")
  install(FILES plugin.yaml DESTINATION "${to}" COMPONENT game)
  install(FILES "${folder}/contract.json" DESTINATION "${to}" COMPONENT game OPTIONAL)
  install(DIRECTORY "${folder}/content" "${folder}/include" "${folder}/scripts" DESTINATION "${to}" COMPONENT game OPTIONAL)
  if(TARGET ${id}_library)
    install(TARGETS ${id}_library DESTINATION "${to}" COMPONENT game)
  endif()
endfunction()

# The options that show the game this build's plugins, and those that it has found elsewhere.
function(_kata_plugin_options variable own_folder)
  get_property(options GLOBAL PROPERTY KATA_FOUND_PLUGIN_FOLDERS)
  list(APPEND options "${own_folder}")
  list(TRANSFORM options PREPEND "--plugin-dir=")
  set(${variable} "${options}" PARENT_SCOPE)
endfunction()

function(_kata_add_contract id folder)
  cmake_path(GET folder PARENT_PATH parent)
  _kata_plugin_options(options "${parent}")
  set(write "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteContract.cmake" --)
  set(command ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:kata::katabasis> contract ${id} ${options}
              "--user-dir=${CMAKE_BINARY_DIR}/no-player")
  set(kept "${CMAKE_CURRENT_SOURCE_DIR}/contract.json")
  get_target_property(installed kata::sdk IMPORTED)
  if(installed)
    add_custom_target(${id}_built_contract ALL VERBATIM
                      COMMAND ${write} WARNING "${folder}/contract.json" ${command})
    add_dependencies(${id}_built_contract ${id})
  endif()
  if(NOT installed AND NOT parent STREQUAL "${CMAKE_BINARY_DIR}/plugins")
    return()
  endif()

  if(NOT TARGET contract)
    add_custom_target(contract)
  endif()
  add_custom_target(${id}_contract VERBATIM COMMAND ${write} FATAL_ERROR "${kept}" ${command})
  add_dependencies(${id}_contract ${id})
  if(NOT installed)
    add_dependencies(${id}_contract game)
  endif()
  add_dependencies(contract ${id}_contract)
  kata_glob(contracts contract.json)
  if(KATA_TESTS AND contracts)
    add_test(NAME ${id}.contract COMMAND ${command} --against "${kept}")
    set_tests_properties(${id}.contract PROPERTIES LABELS ${id})
  endif()
endfunction()

# kata::testing is the harness, and where this build finds the game and its own plugins. The harness
# holds no path, so an installed one can be moved.
function(_kata_add_testing home)
  set(source "${CMAKE_BINARY_DIR}/kata_test_folders.cpp")
  add_library(kata_test_folders OBJECT EXCLUDE_FROM_ALL "${source}")
  set_target_properties(kata_test_folders PROPERTIES HOME "${home}" PLUGINS "${CMAKE_BINARY_DIR}/plugins")
  file(GENERATE OUTPUT "${source}" CONTENT [[
namespace kata::detail {
const char* testHome() { return R"path($<TARGET_PROPERTY:kata_test_folders,HOME>)path"; }
const char* testPlugins() { return R"path($<TARGET_PROPERTY:kata_test_folders,PLUGINS>)path"; }
}
]])
  target_compile_features(kata_test_folders PRIVATE cxx_std_20)
  add_library(kata_testing INTERFACE)
  add_library(kata::testing ALIAS kata_testing)
  target_link_libraries(kata_testing INTERFACE kata::harness kata_test_folders
                                               $<TARGET_OBJECTS:kata_test_folders>)
endfunction()

function(_kata_add_plugin_tests id plugin_dir)
  kata_glob(tests tests/*.cpp)
  if(tests)
    add_executable(${id}_tests ${tests})
    target_include_directories(${id}_tests PRIVATE src)
    kata_precompile_tests(${id}_tests)
    target_link_libraries(${id}_tests PRIVATE $<TARGET_NAME_IF_EXISTS:${id}_objects> kata::testing
                                              GTest::gmock GTest::gtest_main)
    add_dependencies(${id}_tests ${id})
    gtest_discover_tests(${id}_tests TEST_PREFIX "${id}." DISCOVERY_MODE PRE_TEST
                         PROPERTIES LABELS ${id})
  endif()
  kata_glob(scenarios tests/*.yaml)
  _kata_plugin_options(options "${plugin_dir}")
  foreach(scenario IN LISTS scenarios)
    cmake_path(GET scenario STEM name)
    add_test(NAME ${id}.scenario.${name}
             COMMAND kata::katabasis scenario "${scenario}" ${options})
    set_tests_properties(${id}.scenario.${name} PROPERTIES LABELS ${id})
  endforeach()
endfunction()

# GNU "unique" symbols would pin a library in memory for good, whatever its visibility.
function(kata_make_unloadable target)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden
                        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-gnu-unique>)
endfunction()

# Makes a target unloadable, and lets it share precompiled standard headers, which are two thirds of
# the time that a plugin's file takes. CMAKE_DISABLE_PRECOMPILE_HEADERS=ON switches them off.
function(kata_precompile target)
  kata_make_unloadable(${target})
  _kata_share_headers(${target} kata_headers)
  if(TARGET kata_headers)
    kata_make_unloadable(kata_headers)
  endif()
endfunction()

# The same for GoogleTest programs. They spend their time in the libraries, so are not optimised.
function(kata_precompile_tests target)
  target_compile_options(${target} PRIVATE -O0)
  _kata_share_headers(${target} kata_test_headers <gmock/gmock.h> <gtest/gtest.h>)
  target_compile_options(kata_test_headers PRIVATE -O0)
  target_link_libraries(kata_test_headers PRIVATE GTest::gmock)
endfunction()

function(_kata_share_headers target holder)
  get_target_property(sources ${target} SOURCES)
  if(NOT sources MATCHES "\\.cpp")
    return()
  endif()
  if(NOT TARGET ${holder})
    file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/${holder}.cpp" CONTENT "")
    add_library(${holder} OBJECT EXCLUDE_FROM_ALL "${CMAKE_BINARY_DIR}/${holder}.cpp")
    target_compile_features(${holder} PRIVATE cxx_std_20)
    target_link_libraries(${holder} PRIVATE Boost::headers fmt::fmt)
    target_precompile_headers(${holder} PRIVATE <algorithm> <array> <cmath> <deque> <filesystem>
      <functional> <map> <memory> <optional> <set> <span> <string> <vector> <fmt/format.h>
      <boost/describe/members.hpp> <boost/describe/enumerators.hpp> ${ARGN})
    # Outside the game's own tree the SDK does not change either.
    get_target_property(installed kata::sdk IMPORTED)
    if(installed)
      target_link_libraries(${holder} PRIVATE kata::sdk)
      target_precompile_headers(${holder} PRIVATE <kata/plugin.hpp> <kata/species.hpp>)
    endif()
  endif()
  target_precompile_headers(${target} REUSE_FROM ${holder})
  # In a unity build, the macros of a system's own headers would reach other files.
  list(FILTER sources INCLUDE REGEX "/(posix|windows)/[^/]*$")
  set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Keeps <to> a copy of the folder <from>, without the files whose relative path matches EXCLUDE.
function(kata_copy_folder target from to)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "EXCLUDE" "")
  cmake_path(ABSOLUTE_PATH from)
  kata_glob(files RECURSE RELATIVE IN "${from}" *)
  if(arg_EXCLUDE)
    list(FILTER files EXCLUDE REGEX "${arg_EXCLUDE}")
  endif()
  _kata_copy_files(${target} "${from}" "${to}" "${files}")
endfunction()

# One process copies them all, which is quicker than a rule for each.
function(_kata_copy_files target from to files)
  set(record "${CMAKE_CURRENT_BINARY_DIR}/${target}.copied")
  if(EXISTS "${record}")
    file(READ "${record}" copied)
    foreach(file IN LISTS copied)
      if(NOT file IN_LIST files)
        file(REMOVE "${to}/${file}")
      endif()
    endforeach()
  endif()
  file(WRITE "${record}" "${files}")
  add_custom_target(${target} ALL VERBATIM COMMENT "Copying ${target}"
                    COMMAND "${CMAKE_COMMAND}" "-Dlist=${record}" "-Dfrom=${from}" "-Dto=${to}" ${ARGN}
                            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CopyFiles.cmake")
endfunction()
