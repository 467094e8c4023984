find_package(Katabasis REQUIRED)
kata_add_plugin(npcs)

if(KATA_TESTS)
  add_subdirectory(tests/teller)
  add_dependencies(npcs_tests teller)
  target_compile_definitions(npcs_tests PRIVATE TEST_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins")
endif()
