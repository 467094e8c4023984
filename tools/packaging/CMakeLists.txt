# The game's home has one shape, be it the build folder or <prefix>/lib/katabasis: bin/, plugins/,
# content/, starter/ and cmake/. The executable finds the rest from where it really is, and all
# links are relative, so an installed tree can be moved. kata_add_plugin installs the plugins.

set(home "${KATA_INSTALL_HOME}")
set(data "${CMAKE_INSTALL_DATADIR}/katabasis")

function(install_link link target)
  cmake_path(GET link PARENT_PATH folder)
  cmake_path(GET link FILENAME name)
  cmake_path(RELATIVE_PATH target BASE_DIRECTORY "${folder}")
  file(CREATE_LINK "${target}" "${CMAKE_CURRENT_BINARY_DIR}/${name}" SYMBOLIC)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}" DESTINATION "${folder}" COMPONENT game)
endfunction()

# The game

install(TARGETS katabasis katabasis-bake EXPORT Katabasis DESTINATION "${home}/bin" COMPONENT game)
foreach(program katabasis katabasis-bake)
  install_link("${CMAKE_INSTALL_BINDIR}/${program}" "${home}/bin/${program}")
endforeach()
foreach(folder content starter)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/${folder}" DESTINATION "${data}" COMPONENT game)
  install_link("${home}/${folder}" "${data}/${folder}")
endforeach()
install(FILES katabasis.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT game)
install(FILES katabasis.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps"
        COMPONENT game)
set(manual "${CMAKE_INSTALL_DATADIR}/doc/katabasis")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${manual}" COMPONENT game)
install_link("${home}/docs" "${manual}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_BINARY_DIR}/docs" SYMBOLIC)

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
  INSTALL_DESTINATION "${home}/cmake" NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
install(EXPORT Katabasis NAMESPACE kata:: FILE KatabasisTargets.cmake DESTINATION "${home}/cmake"
        COMPONENT sdk)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/KatabasisConfig.cmake" "${version}"
              "${cmake}/KataPlugin.cmake" "${cmake}/KataFindPlugin.cmake" "${cmake}/WriteContract.cmake"
              "${cmake}/CopyFiles.cmake" "${cmake}/KataTextLibraries.cmake" "${cmake}/exports.map"
        DESTINATION "${home}/cmake" COMPONENT sdk)

# The same package for the build folder, with nothing installed.
set(functions "${cmake}/KataPlugin.cmake")
set(text_libraries "${cmake}/KataTextLibraries.cmake")
set(further_dependencies "find_dependency(nlohmann_json)")
configure_file("${cmake}/KatabasisConfig.cmake.in" "${PROJECT_BINARY_DIR}/cmake/KatabasisConfig.cmake"
               @ONLY)
export(EXPORT Katabasis NAMESPACE kata:: FILE "${PROJECT_BINARY_DIR}/cmake/KatabasisTargets.cmake")

include(packages.cmake)
