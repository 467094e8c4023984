find_package(Katabasis REQUIRED)
kata_add_plugin(preferences)

if(TARGET preferences_tests)
  target_compile_definitions(preferences_tests
                             PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/tests/fixtures")
endif()
