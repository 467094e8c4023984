cmake_minimum_required(VERSION 3.22)
project(preferences LANGUAGES CXX)
find_package(Katabasis 1.0 REQUIRED)

kata_add_plugin(preferences)

if(TARGET preferences_tests)
  target_compile_definitions(preferences_tests
                             PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/tests/fixtures")
endif()
