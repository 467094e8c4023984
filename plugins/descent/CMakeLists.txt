cmake_minimum_required(VERSION 3.22)
project(descent LANGUAGES CXX)
find_package(Katabasis 1.0 REQUIRED)

kata_add_plugin(descent LIBRARIES creatures::events menus::events)

if(TARGET descent_tests)
  add_test(NAME descent.boons COMMAND kata::katabasis scenario "${PROJECT_SOURCE_DIR}/tests/boons")
  set_tests_properties(descent.boons PROPERTIES LABELS descent)
endif()
