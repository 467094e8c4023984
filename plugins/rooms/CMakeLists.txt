cmake_minimum_required(VERSION 3.22)
project(rooms LANGUAGES CXX)
find_package(Katabasis 1.0 REQUIRED)

kata_add_plugin(rooms)

if(KATA_TESTS)
  add_subdirectory(tests/listener)
  add_dependencies(rooms_tests room-listener)
  target_compile_definitions(rooms_tests PRIVATE TEST_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins")
endif()
