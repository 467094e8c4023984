find_package(nlohmann_json REQUIRED)
include(cmake/KataPlugin.cmake)
include(cmake/KataTextLibraries.cmake)

kata_glob(sources src/behaviours/*.cpp src/core/*.cpp src/platform/${KATA_PLATFORM}/*.cpp src/rules/*.cpp
          src/ui/*.cpp src/world/*.cpp)
add_library(kata_sdk STATIC ${sources})
add_library(kata::sdk ALIAS kata_sdk)
target_include_directories(kata_sdk PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_compile_options(kata_sdk PRIVATE "-iquote${CMAKE_CURRENT_SOURCE_DIR}/src")
target_compile_features(kata_sdk PUBLIC cxx_std_20)
target_link_libraries(kata_sdk PUBLIC Boost::headers fmt::fmt
                      PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> kata::utf8proc
                              kata::unibreak $<$<PLATFORM_ID:Windows>:shlwapi>)
# mingw's g++ 12 does not mark every `static constexpr std::array rules{...}` as inline.
target_link_options(kata_sdk INTERFACE $<$<PLATFORM_ID:Windows>:LINKER:--allow-multiple-definition>)

# Of an archive, a plugin links only the objects that it uses.
set_target_properties(kata_sdk PROPERTIES UNITY_BUILD OFF)
kata_precompile(kata_sdk)
