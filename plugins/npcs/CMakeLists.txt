cmake_minimum_required(VERSION 3.22)
project(npcs LANGUAGES CXX)
find_package(Katabasis 1.0 REQUIRED)

kata_add_plugin(npcs)

if(KATA_TESTS)
  add_subdirectory(tests/teller)
  add_dependencies(npcs_tests teller)
  target_compile_definitions(npcs_tests PRIVATE TEST_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins")
endif()
