cmake_minimum_required(VERSION 3.22)
project(Katabasis VERSION 1.1.0 LANGUAGES C CXX)

option(KATA_TESTS "Build the tests and benchmarks" OFF)
option(KATA_FUZZ "Build the fuzz targets with libFuzzer, as tools/fuzz does" OFF)
option(KATA_STRICT "Treat warnings as errors" OFF)
set(KATA_ONLY_PLUGINS "" CACHE STRING "Build only these shipped plugins (a list); empty for all")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
option(CMAKE_UNITY_BUILD "Compile a target's files in batches, which read their headers once" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "How many files make a batch; 0 for a whole target")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers $<$<BOOL:${KATA_STRICT}>:-Werror>)

# What differs between systems is in folders called posix/ and windows/.
include(GNUInstallDirs)
if(WIN32)
  enable_language(RC)
  set(KATA_PLATFORM windows)
  set(KATA_INSTALL_HOME .)
else()
  set(KATA_PLATFORM posix)
  set(KATA_INSTALL_HOME "${CMAKE_INSTALL_LIBDIR}/katabasis")
endif()
set(KATA_INSTALL_HEADERS "${CMAKE_INSTALL_INCLUDEDIR}/katabasis")

find_package(Boost 1.81 REQUIRED)
find_package(fmt REQUIRED)

if(KATA_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  include(GoogleTest)
endif()

add_subdirectory(sdk)
add_subdirectory(kernel)
add_subdirectory(tools)

kata_copy_folder(campaign content "${PROJECT_BINARY_DIR}/content" EXCLUDE "^art/")

kata_copy_folder(starters sdk/starter "${PROJECT_BINARY_DIR}/starter")

# All that playing, writing a plugin and installing need.
add_custom_target(game)
add_dependencies(game katabasis campaign katabasis-bake kata_harness starters)

# A shipped plugin asks for the package as any other does, so that it also builds alone.
set(Katabasis_DIR "${PROJECT_BINARY_DIR}/cmake")

kata_glob(manifests plugins/*/plugin.yaml)
foreach(manifest IN LISTS manifests)
  cmake_path(GET manifest PARENT_PATH folder)
  cmake_path(GET folder FILENAME id)
  if(NOT KATA_ONLY_PLUGINS OR id IN_LIST KATA_ONLY_PLUGINS)
    add_subdirectory(plugins/${id})
    add_dependencies(game ${id})
  endif()
endforeach()

if(KATA_TESTS)
  add_subdirectory(tests)
elseif(KATA_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
