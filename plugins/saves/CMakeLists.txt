cmake_minimum_required(VERSION 3.22)
project(saves LANGUAGES CXX)
find_package(Katabasis 1.0 REQUIRED)

find_package(nlohmann_json REQUIRED)
kata_add_plugin(saves LIBRARIES nlohmann_json::nlohmann_json)

if(TARGET saves_tests)
  target_compile_definitions(saves_tests PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/tests/fixtures")
endif()
