find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# Assembles a game around the kernel, for the executable and for tests alike.
kata_glob(session assembly/*.cpp check/*.cpp reload/*.cpp session/*.cpp)
add_library(kata_session STATIC ${session})
target_include_directories(kata_session PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/.>")
target_link_libraries(kata_session PUBLIC kata_kernel)
kata_precompile(kata_session)

kata_glob(commands commands/*.cpp platform/*.cpp replay/*.cpp scenario/*.cpp)
list(FILTER commands EXCLUDE REGEX "/exits\\.cpp$")
add_library(kata_commands STATIC ${commands})
target_link_libraries(kata_commands PUBLIC kata_session PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(kata_commands PUBLIC KATA_VERSION="${PROJECT_VERSION}")
kata_precompile(kata_commands)

add_executable(katabasis main.cpp platform/exits.cpp)
add_executable(kata::katabasis ALIAS katabasis)
target_link_libraries(katabasis PRIVATE kata_commands CLI11::CLI11)
set_target_properties(katabasis PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# What <kata/testing.hpp> declares. Its users never see the kernel's headers.
add_library(kata_harness STATIC test_game.cpp)
add_library(kata::harness ALIAS kata_harness)
target_link_libraries(kata_harness PUBLIC kata::sdk PRIVATE kata_session)
_kata_add_testing("${PROJECT_BINARY_DIR}")
