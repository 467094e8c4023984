add_subdirectory(katabasis)
add_subdirectory(baker)
add_subdirectory(packaging)

add_custom_target(events_page VERBATIM COMMENT "Writing docs/modding/events.md"
                  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/events/page.sh" $<TARGET_FILE:katabasis>
                          "${PROJECT_SOURCE_DIR}/docs/modding/events.md")
add_dependencies(events_page game)
