find_package(CLI11 REQUIRED)

# Assembles a game around the kernel, for the executable and for tests alike.
add_library(kata_session STATIC contracts.cpp event_log.cpp session.cpp)
target_include_directories(kata_session PUBLIC .)
target_link_libraries(kata_session PUBLIC kata_kernel)

add_executable(katabasis commands.cpp listing.cpp main.cpp pattern.cpp scenario.cpp
                         scenario_run.cpp trace.cpp)
add_executable(kata::katabasis ALIAS katabasis)
target_link_libraries(katabasis PRIVATE kata_session CLI11::CLI11)
target_compile_definitions(katabasis PRIVATE KATA_VERSION="${PROJECT_VERSION}")
set_target_properties(katabasis PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# What <kata/testing.hpp> declares. Its users never see the kernel's headers.
add_library(kata_testing STATIC EXCLUDE_FROM_ALL test_game.cpp)
add_library(kata::testing ALIAS kata_testing)
target_link_libraries(kata_testing PUBLIC kata::sdk PRIVATE kata_session)
target_compile_definitions(kata_testing PRIVATE KATA_HOME="${PROJECT_BINARY_DIR}")
