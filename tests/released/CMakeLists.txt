set(release "${CMAKE_CURRENT_SOURCE_DIR}/1.0.0")

# plugin.sh builds the outside plugin as its author would. This build of it is for the other tests,
# and holds it to the project's warnings and lint. kata_add_plugin would make it a shipped one.
set(plugins "${CMAKE_CURRENT_BINARY_DIR}/plugins")
add_library(released_lampad MODULE "${release}/plugin/src/plugin.cpp"
                                   "${release}/plugin/src/rites.cpp")
target_include_directories(released_lampad PRIVATE "${release}/plugin/include")
target_link_libraries(released_lampad PRIVATE kata::sdk)
kata_precompile(released_lampad)
set_target_properties(released_lampad PROPERTIES OUTPUT_NAME lampad
                      LIBRARY_OUTPUT_DIRECTORY "${plugins}/lampad")
configure_file("${release}/plugin/plugin.yaml" "${plugins}/lampad/plugin.yaml" COPYONLY)
kata_copy_folder(released_lampad_content "${release}/plugin/content" "${plugins}/lampad/content")
add_dependencies(released_lampad released_lampad_content)

add_library(released_lampad_tests OBJECT "${release}/plugin/tests/lampad_test.cpp")
target_include_directories(released_lampad_tests PRIVATE "${release}/plugin/include")
target_link_libraries(released_lampad_tests PRIVATE kata::sdk GTest::gmock)
kata_precompile_tests(released_lampad_tests)

add_executable(released_tests players_test.cpp)
target_include_directories(released_tests PRIVATE "${release}/plugin/include")
target_link_libraries(released_tests PRIVATE test_support items::events player::events
                                             GTest::gtest_main)
kata_precompile_tests(released_tests)
add_dependencies(released_tests released_lampad pretend_pad)
gtest_discover_tests(released_tests TEST_PREFIX "released." DISCOVERY_MODE PRE_TEST
                     PROPERTIES LABELS released)

foreach(name plugin game choices replay)
  add_test(NAME released.${name}
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" "${PROJECT_SOURCE_DIR}"
                   "${PROJECT_BINARY_DIR}")
  set_tests_properties(released.${name} PROPERTIES LABELS released TIMEOUT 1200)
endforeach()

foreach(name bindings crash game_save)
  add_test(NAME released.${name}
           COMMAND "${PROJECT_SOURCE_DIR}/tests/window/with_display.sh"
                   "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" $<TARGET_FILE:kata::katabasis>
                   "${plugins}" $<TARGET_FILE:pretend_pad>)
  set_tests_properties(released.${name} PROPERTIES LABELS "released;window" RESOURCE_LOCK xvfb
                                                   TIMEOUT 600)
endforeach()
