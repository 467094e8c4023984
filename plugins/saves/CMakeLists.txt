find_package(Katabasis REQUIRED)
find_package(nlohmann_json REQUIRED)
kata_add_plugin(saves LIBRARIES nlohmann_json::nlohmann_json)

if(TARGET saves_tests)
  target_compile_definitions(saves_tests PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/tests/fixtures")
endif()
