# tools/sanitize builds and runs this too, so it needs the plugins and none of the programs.
kata_glob(sources *_test.cpp)
add_executable(scripts_tests ${sources} ../support/scratch.cpp)
kata_precompile_tests(scripts_tests)
target_include_directories(scripts_tests PRIVATE ..)
target_compile_definitions(scripts_tests PRIVATE KATA_BUILD="${PROJECT_BINARY_DIR}" KATA_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(scripts_tests PRIVATE kata::testing kata_session rapidcheck GTest::gmock GTest::gtest_main
                                            kata_lua_headers "${LUA_AS_CXX}")
add_dependencies(scripts_tests soak)
gtest_discover_tests(scripts_tests TEST_PREFIX scripts. DISCOVERY_MODE PRE_TEST
                     PROPERTIES LABELS scripts ENVIRONMENT RC_PARAMS=seed=1)

# The C++ Necromancer's own scenario and tests, unchanged, against the one in enemies/.
set(home "${CMAKE_CURRENT_BINARY_DIR}/home")
set(originals "${PROJECT_SOURCE_DIR}/plugins/enemies/tests")
add_executable(lua_enemies_tests home.cpp "${originals}/kinds_test.cpp" "${originals}/common_rules_test.cpp")
kata_precompile_tests(lua_enemies_tests)
target_compile_definitions(lua_enemies_tests PRIVATE KATA_LUA_HOME="${home}")
target_link_libraries(lua_enemies_tests PRIVATE kata::harness GTest::gmock GTest::gtest_main)
add_test(NAME scripts.home COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/make_home.sh" "${PROJECT_BINARY_DIR}" "${home}")
add_test(NAME scripts.necromancer.scenarios
         COMMAND "${home}/bin/katabasis" scenario "${originals}/necromancer.yaml" "${originals}/skeleton_warrior.yaml")
add_test(NAME scripts.necromancer.tests
         COMMAND lua_enemies_tests --gtest_filter=Necromancer.*:SkeletonWarrior.*:Summons.*:*/necromancer:*/skeletonWarrior)
set_tests_properties(scripts.home PROPERTIES FIXTURES_SETUP lua_home LABELS scripts)
set_tests_properties(scripts.necromancer.scenarios scripts.necromancer.tests
                     PROPERTIES FIXTURES_REQUIRED lua_home LABELS scripts)
