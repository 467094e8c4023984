# Each script installs the build into a temporary folder, moves it, and uses it as a stranger would.
foreach(name starter content_starter lua_pages build_tree refusals plain_c tutorial teams sdk_page
             shipped_plugins archives events_page odd_folders sharing exporting translating)
  add_test(NAME package.${name}
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" "${PROJECT_SOURCE_DIR}"
                   "${PROJECT_BINARY_DIR}")
  set_tests_properties(package.${name} PROPERTIES LABELS package TIMEOUT 1200)
endforeach()

# The oldest that the SDK supports, and a recent one.
foreach(version 14 19)
  add_test(NAME package.clang${version}
           COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/clang.sh" "${PROJECT_SOURCE_DIR}"
                   "${PROJECT_BINARY_DIR}" ${version})
  set_tests_properties(package.clang${version} PROPERTIES LABELS package TIMEOUT 1200)
endforeach()
set_tests_properties(package.clang14 PROPERTIES SKIP_RETURN_CODE 77)

# So that the starter, too, is held to the project's warnings and lint.
set(starter "${PROJECT_SOURCE_DIR}/sdk/starter/enemy")
add_library(starter_sources OBJECT "${starter}/src/plugin.cpp" "${starter}/tests/slam_test.cpp")
target_include_directories(starter_sources PRIVATE "${starter}/include")
target_link_libraries(starter_sources PRIVATE kata::sdk GTest::gmock)
kata_precompile_tests(starter_sources)
