add_subdirectory(fixtures)

add_library(test_support STATIC support/scratch.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC kata::testing kata_session GTest::gmock)
target_compile_definitions(test_support PRIVATE KATA_BUILD="${PROJECT_BINARY_DIR}"
                                                KATA_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(test_support fixtures game)

foreach(suite kernel sdk commands story rules running)
  kata_glob(sources ${suite}/*.cpp)
  add_executable(${suite}_tests ${sources})
  kata_precompile_tests(${suite}_tests)
  target_link_libraries(${suite}_tests PRIVATE test_support rapidcheck GTest::gtest_main)
  gtest_discover_tests(${suite}_tests TEST_PREFIX "${suite}." DISCOVERY_MODE PRE_TEST
                       PROPERTIES LABELS ${suite} ENVIRONMENT RC_PARAMS=seed=1)
endforeach()
target_link_libraries(commands_tests PRIVATE kata_commands)
target_link_libraries(story_tests PRIVATE descent::events npcs::events)
target_include_directories(story_tests PRIVATE "${PROJECT_SOURCE_DIR}/plugins/descent/tests")

find_package(nlohmann_json REQUIRED)
target_link_libraries(commands_tests PRIVATE nlohmann_json::nlohmann_json)
# The system's Python, since it is the one that python3-jsonschema serves.
add_test(NAME commands.schemas
         COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/commands/schemas_test.py"
                 $<TARGET_FILE:katabasis> "${PROJECT_SOURCE_DIR}")
set_tests_properties(commands.schemas PROPERTIES LABELS commands)

foreach(rule sources libraries sounds)
  add_test(NAME boundary.${rule} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/boundary/${rule}.sh"
                                         "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
  set_tests_properties(boundary.${rule} PROPERTIES LABELS boundary)
endforeach()

add_test(NAME checks.can_fail COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/support/checks_test.sh")
set_tests_properties(checks.can_fail PROPERTIES LABELS checks)

add_test(NAME docs.links COMMAND /usr/bin/python3 "${CMAKE_CURRENT_SOURCE_DIR}/docs/links_test.py"
                                 "${PROJECT_SOURCE_DIR}")
set_tests_properties(docs.links PROPERTIES LABELS docs)

kata_glob(scenarios scenarios/*.yaml)
foreach(scenario IN LISTS scenarios)
  cmake_path(GET scenario STEM name)
  add_test(NAME game.scenario.${name} COMMAND katabasis scenario "${scenario}")
  set_tests_properties(game.scenario.${name} PROPERTIES LABELS game)
endforeach()

add_subdirectory(benchmarks)
add_subdirectory(soak)
target_link_libraries(running_tests PRIVATE random_player cerberus::events)
add_subdirectory(scripts)
add_subdirectory(bot)
add_subdirectory(fuzz)
add_subdirectory(window)
add_subdirectory(package)
add_subdirectory(released)
