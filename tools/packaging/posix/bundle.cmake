# Run by cpack once it has laid a package out. The tarball carries its libraries; a .deb depends on them.
if(NOT CPACK_GENERATOR STREQUAL "TGZ")
  return()
endif()
set(bin "${CPACK_TEMPORARY_DIRECTORY}/bin")
execute_process(COMMAND "${bin}/katabasis" bundle COMMAND_ERROR_IS_FATAL ANY)
# For a copy in which the links in bin/ have become files.
file(CREATE_LINK "../${CPACK_KATA_HOME}/bin/libraries" "${bin}/libraries" SYMBOLIC)
