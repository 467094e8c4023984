# The game's home has one shape, be it the build folder or <prefix>/lib/katabasis: bin/, plugins/,
# content/, starter/, licences/ and cmake/. The executable finds the rest from where it really is,
# and all links are relative, so an installed tree can be moved. kata_add_plugin installs the plugins.

set(home "${KATA_INSTALL_HOME}")
cmake_path(SET package NORMALIZE "${home}/cmake") # an export takes ./ for a folder to climb out of

# The game

file(CREATE_LINK "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_BINARY_DIR}/docs" SYMBOLIC)
install(DIRECTORY "${PROJECT_BINARY_DIR}/licences" DESTINATION "${home}" COMPONENT game)
include(${KATA_PLATFORM}/install.cmake)

# The SDK

foreach(part sdk kernel session harness)
  set_target_properties(kata_${part} PROPERTIES EXPORT_NAME ${part})
  install(TARGETS kata_${part} EXPORT Katabasis ARCHIVE DESTINATION "${home}/lib" COMPONENT sdk
          INCLUDES DESTINATION "${KATA_INSTALL_HEADERS}")
endforeach()
set_target_properties(katabasis-bake PROPERTIES EXPORT_NAME bake)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/sdk/include/" DESTINATION "${KATA_INSTALL_HEADERS}"
        COMPONENT sdk)

include(CMakePackageConfigHelpers)
set(cmake "${PROJECT_SOURCE_DIR}/sdk/cmake")
set(version "${PROJECT_BINARY_DIR}/cmake/KatabasisConfigVersion.cmake")
write_basic_package_version_file("${version}" COMPATIBILITY SameMajorVersion)

set(functions "\${CMAKE_CURRENT_LIST_DIR}/KataPlugin.cmake")
set(text_libraries "\${CMAKE_CURRENT_LIST_DIR}/KataTextLibraries.cmake")
configure_package_config_file("${cmake}/KatabasisConfig.cmake.in" KatabasisConfig.cmake
  INSTALL_DESTINATION "${package}" NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
install(EXPORT Katabasis NAMESPACE kata:: FILE KatabasisTargets.cmake DESTINATION "${package}"
        COMPONENT sdk)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/KatabasisConfig.cmake" "${version}"
              "${cmake}/KataPlugin.cmake" "${cmake}/KataFindPlugin.cmake" "${cmake}/WriteContract.cmake"
              "${cmake}/CopyFiles.cmake" "${cmake}/KataTextLibraries.cmake" "${cmake}/exports.map"
        DESTINATION "${package}" COMPONENT sdk)

# The same package for the build folder, with nothing installed.
set(functions "${cmake}/KataPlugin.cmake")
set(text_libraries "${cmake}/KataTextLibraries.cmake")
set(further_dependencies "find_dependency(nlohmann_json)")
configure_file("${cmake}/KatabasisConfig.cmake.in" "${PROJECT_BINARY_DIR}/cmake/KatabasisConfig.cmake"
               @ONLY)
export(EXPORT Katabasis NAMESPACE kata:: FILE "${PROJECT_BINARY_DIR}/cmake/KatabasisTargets.cmake")

if(NOT WIN32)
  include(posix/packages.cmake)
endif()
