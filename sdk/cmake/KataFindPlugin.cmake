# Finds the folder of another plugin: one that was built, handed over or installed, or that holds
# only its contract.json and perhaps its include/. It is the first of these that there is:
#
#   <id>_DIR                       a cache variable: that folder, or a prefix that holds it
#   each of CMAKE_PREFIX_PATH      likewise, also from the environment
#   the game's own plugins
#
# A prefix holds it as <id>/, plugins/<id>/, build/plugins/<id>/ or where `cmake --install` puts it.

# Sets <variable> to the folder, or to "".
function(_kata_locate_plugin variable id)
  get_property(home GLOBAL PROPERTY KATA_HOME)
  if(${id}_DIR)
    # Typed so, a relative path on the command line counts from where that was typed.
    set(${id}_DIR "${${id}_DIR}" CACHE PATH "The folder of the plugin ${id}")
    set(prefixes "${${id}_DIR}")
  else()
    string(REPLACE ":" ";" from_environment "$ENV{CMAKE_PREFIX_PATH}")
    set(prefixes ${CMAKE_PREFIX_PATH} ${from_environment} "${home}")
  endif()
  foreach(prefix IN LISTS prefixes)
    cmake_path(ABSOLUTE_PATH prefix BASE_DIRECTORY "${CMAKE_SOURCE_DIR}" NORMALIZE)
    set(candidates "${prefix}/build/plugins/${id}" "${prefix}/plugins/${id}"
                   "${prefix}/${KATA_INSTALL_HOME}/plugins/${id}" "${prefix}/${id}")
    string(REGEX MATCH "[^/]*/*$" name "${prefix}")
    if(${id}_DIR OR name STREQUAL id OR name STREQUAL "${id}/")
      list(APPEND candidates "${prefix}")
    endif()
    foreach(folder IN LISTS candidates)
      foreach(mark plugin.yaml plugin.yml plugin.json contract.json)
        if(EXISTS "${folder}/${mark}")
          file(REAL_PATH "${folder}" folder)
          set(${variable} "${folder}" PARENT_SCOPE)
          return()
        endif()
      endforeach()
    endforeach()
  endforeach()
  set(${variable} "" PARENT_SCOPE)
endfunction()

# Makes the target <id>::events, and shows the plugin to this build's tests. Sets <problem> to why it
# cannot, or to "".
function(_kata_find_plugin problem id)
  set(${problem} "" PARENT_SCOPE)
  if(TARGET ${id}::events)
    return()
  endif()
  _kata_locate_plugin(folder ${id})
  if(NOT folder AND ${id}_DIR)
    set(${problem} "${id}_DIR is '${${id}_DIR}', which holds neither the plugin '${id}' nor its \
contract.json. Name the folder that has its plugin.yaml or contract.json." PARENT_SCOPE)
    return()
  elseif(NOT folder)
    set(${problem} "There is no plugin '${id}'. Mend its name, or configure with -D${id}_DIR=FOLDER, \
where FOLDER has its plugin.yaml or contract.json." PARENT_SCOPE)
    return()
  endif()

  add_library(${id}::events INTERFACE IMPORTED GLOBAL)
  if(EXISTS "${folder}/include")
    target_include_directories(${id}::events INTERFACE "${folder}/include")
  endif()
  get_property(home GLOBAL PROPERTY KATA_HOME)
  file(REAL_PATH "${home}/plugins/${id}" beside_the_game)
  if(folder STREQUAL beside_the_game)
    return()
  endif()
  message(STATUS "Found the plugin ${id}: ${folder}")
  set_property(GLOBAL APPEND PROPERTY KATA_FOUND_PLUGIN_FOLDERS "${folder}")
  if(TARGET kata_test_folders)
    set_property(TARGET kata_test_folders APPEND_STRING PROPERTY PLUGINS "\n${folder}")
  endif()
endfunction()

# Finds each plugin that the list names as <id>::events, and adds those that were asked for as
# components. One that is not found may yet be made by a later kata_add_plugin.
function(_kata_find_linked_plugins list)
  get_target_property(installed kata::sdk IMPORTED)
  if(NOT installed)
    return()
  endif()
  foreach(library IN LISTS ${list})
    if(library MATCHES "^(.+)::events$")
      _kata_find_plugin(problem ${CMAKE_MATCH_1})
      set_property(GLOBAL PROPERTY KATA_PROBLEM_${library} "${problem}")
      cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY \"\${CMAKE_SOURCE_DIR}\"
                                               CALL _kata_require_plugin ${library})")
    endif()
  endforeach()
  get_property(components GLOBAL PROPERTY KATA_COMPONENTS)
  set(${list} ${${list}} ${components} PARENT_SCOPE)
endfunction()

function(_kata_require_plugin library)
  if(NOT TARGET ${library})
    get_property(problem GLOBAL PROPERTY KATA_PROBLEM_${library})
    message(FATAL_ERROR "${problem}")
  endif()
endfunction()
