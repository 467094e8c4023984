find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
_kata_find_library(zip zip.h libzip-dev)
_kata_find_map_libraries()

set(sdk_headers "${PROJECT_SOURCE_DIR}/sdk/include")
kata_glob(event_headers RELATIVE IN "${sdk_headers}" kata/events/*.hpp)
foreach(header IN LISTS event_headers)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${sdk_headers}/${header}")
  string(APPEND event_includes "#include <${header}>\n")
  file(READ "${sdk_headers}/${header}" text)
  string(REGEX MATCHALL "\nKATA_(EVENT|STATE)\\([A-Za-z0-9]+" events "${text}")
  foreach(event IN LISTS events)
    string(REGEX REPLACE ".*\\(" "" event "${event}")
    string(APPEND event_declarations "  declare<${event}>(host);\n")
  endforeach()
endforeach()
configure_file(session/sdk_events.cpp.in sdk_events.cpp @ONLY)

# Assembles a game around the kernel, for the executable and for tests alike.
kata_glob(session assembly/*.cpp check/*.cpp language/*.cpp reload/*.cpp session/*.cpp tiled/*.cpp)
add_library(kata_session STATIC ${session} "${CMAKE_CURRENT_BINARY_DIR}/sdk_events.cpp")
target_include_directories(kata_session PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/.>")
target_link_libraries(kata_session PUBLIC kata_kernel PRIVATE kata::expat kata::z kata::zstd)
target_compile_definitions(kata_session PRIVATE KATA_VERSION="${PROJECT_VERSION}")
kata_precompile(kata_session)

kata_glob(commands commands/*.cpp contract/*.cpp export/*.cpp mods/*.cpp platform/*.cpp
          platform/${KATA_PLATFORM}/*.cpp replay/*.cpp scenario/*.cpp)
list(FILTER commands EXCLUDE REGEX "/exits\\.cpp$")
add_library(kata_commands STATIC ${commands})
target_link_libraries(kata_commands PUBLIC kata_session PRIVATE nlohmann_json::nlohmann_json kata::zip kata::z)
target_compile_definitions(kata_commands PUBLIC KATA_VERSION="${PROJECT_VERSION}"
                           PRIVATE KATA_INSTALL_HOME="${KATA_INSTALL_HOME}")
kata_precompile(kata_commands)

add_executable(katabasis main.cpp)
kata_make_program(katabasis libraries)
if(NOT WIN32)
  target_sources(katabasis PRIVATE platform/posix/exits.cpp)
endif()
add_executable(kata::katabasis ALIAS katabasis)
target_link_libraries(katabasis PRIVATE kata_commands CLI11::CLI11)

# What <kata/testing.hpp> declares. Its users never see the kernel's headers.
add_library(kata_harness STATIC test_game.cpp)
add_library(kata::harness ALIAS kata_harness)
target_link_libraries(kata_harness PUBLIC kata::sdk PRIVATE kata_session)
_kata_add_testing("${PROJECT_BINARY_DIR}")
