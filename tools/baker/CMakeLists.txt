find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)

kata_glob(sources art/*.cpp sound/*.cpp)
add_library(kata_baker STATIC bake.cpp files.cpp outputs.cpp replace.cpp source.cpp stamp.cpp
                              ${sources})
target_compile_features(kata_baker PUBLIC cxx_std_20)
# Fused multiply-adds would move edge pixels from one processor to the next.
target_compile_options(kata_baker PRIVATE -ffp-contract=off)
target_include_directories(kata_baker PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(kata_baker PUBLIC sfml-graphics sfml-audio fmt::fmt PRIVATE kata::sdk)
kata_precompile(kata_baker)

add_executable(katabasis-bake main.cpp)
target_link_libraries(katabasis-bake PRIVATE kata_baker CLI11::CLI11)
kata_make_program(katabasis-bake libraries libraries/spare) # it opens no window

if(KATA_TESTS)
  add_executable(baker_tests tests/bake_test.cpp tests/keeping_test.cpp tests/script_test.cpp
                             tests/sound_test.cpp)
  target_link_libraries(baker_tests PRIVATE kata_baker GTest::gtest_main)
  kata_precompile_tests(baker_tests)
  gtest_discover_tests(baker_tests)
  add_test(NAME Art.BakedFilesMatchTheirSources
    COMMAND katabasis-bake --check content plugins sdk
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/../..)
endif()
