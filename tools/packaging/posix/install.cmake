set(data "${CMAKE_INSTALL_DATADIR}/katabasis")

function(install_link link target)
  cmake_path(GET link PARENT_PATH folder)
  cmake_path(GET link FILENAME name)
  cmake_path(RELATIVE_PATH target BASE_DIRECTORY "${folder}")
  file(CREATE_LINK "${target}" "${CMAKE_CURRENT_BINARY_DIR}/${name}" SYMBOLIC)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}" DESTINATION "${folder}" COMPONENT game)
endfunction()

install(TARGETS katabasis katabasis-bake EXPORT Katabasis DESTINATION "${home}/bin" COMPONENT game)
foreach(program katabasis katabasis-bake)
  install_link("${CMAKE_INSTALL_BINDIR}/${program}" "${home}/bin/${program}")
endforeach()
foreach(folder content starter)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/${folder}" DESTINATION "${data}" COMPONENT game)
  install_link("${home}/${folder}" "${data}/${folder}")
endforeach()
install(FILES posix/katabasis.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT game)
install(FILES posix/katabasis.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps"
        COMPONENT game)
set(manual "${CMAKE_INSTALL_DATADIR}/doc/katabasis")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${manual}" COMPONENT game)
install_link("${home}/docs" "${manual}")

configure_file(posix/katabasis.6.in katabasis.6 @ONLY)
file(ARCHIVE_CREATE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/katabasis.6.gz" FORMAT raw COMPRESSION GZip
     PATHS "${CMAKE_CURRENT_BINARY_DIR}/katabasis.6")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/katabasis.6.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6"
        COMPONENT game)
install_link("${CMAKE_INSTALL_MANDIR}/man6/katabasis-bake.6.gz" "${CMAKE_INSTALL_MANDIR}/man6/katabasis.6.gz")
install(FILES posix/completion.bash RENAME katabasis DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
        COMPONENT game)

# The notices of what is compiled in. `katabasis bundle` adds those of the libraries that it copies.
foreach(package libboost${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev libcli11-dev libfmt-dev
                nlohmann-json3-dev tao-pegtl-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    configure_file(/usr/share/doc/${package}/copyright "${PROJECT_BINARY_DIR}/licences/${package}.txt" COPYONLY)
  endif()
endforeach()
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/licences")
