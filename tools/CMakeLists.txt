# kata_make_program(<target> <folder>...): it looks for libraries in these folders beside it.
function(kata_make_program target)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  if(WIN32)
    target_sources(${target} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/packaging/windows/program.rc")
    target_link_options(${target} PRIVATE LINKER:--stack,8388608) # as on Linux
    return()
  endif()
  # The old sort of run path, which holds for the plugins that it opens too. One that CMake has to
  # change as it installs would end in an empty entry, and that means the current folder.
  target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
  list(TRANSFORM ARGN PREPEND "$ORIGIN/" OUTPUT_VARIABLE folders)
  set_target_properties(${target} PROPERTIES INSTALL_RPATH "${folders}" BUILD_WITH_INSTALL_RPATH ON
                        INSTALL_RPATH_USE_LINK_PATH ON)
endfunction()

add_subdirectory(katabasis)
add_subdirectory(baker)
add_subdirectory(packaging)

add_custom_target(events_page VERBATIM COMMENT "Writing docs/modding/events.md"
                  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/events/page.sh" $<TARGET_FILE:katabasis>
                          "${PROJECT_SOURCE_DIR}/docs/modding/events.md")
add_dependencies(events_page game)
