# One folder with no links: the programs lie in the home itself, with the few libraries that are not
# linked in. It also holds what a plugin is compiled against, which Windows has no packages of.

set(prefix "$ENV{KATA_WINDOWS_PREFIX}")

install(TARGETS katabasis katabasis-bake EXPORT Katabasis DESTINATION . COMPONENT game)
install(DIRECTORY "${PROJECT_BINARY_DIR}/content" "${PROJECT_BINARY_DIR}/starter" "${PROJECT_SOURCE_DIR}/docs"
                  "${prefix}/licences" DESTINATION . COMPONENT game)
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/licences")
foreach(package gcc-mingw-w64-base mingw-w64-common)
  configure_file(/usr/share/doc/${package}/copyright "${PROJECT_BINARY_DIR}/licences/${package}.txt" COPYONLY)
endforeach()
install(DIRECTORY /usr/share/common-licenses DESTINATION licences COMPONENT game FILES_MATCHING
        REGEX "(GPL-[0-9.]+|Apache-2.0)$")

install(FILES "${prefix}/bin/OpenAL32.dll" DESTINATION . COMPONENT game)
foreach(name libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll)
  execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${name} OUTPUT_VARIABLE file
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  file(REAL_PATH "${file}" file)
  install(FILES "${file}" DESTINATION . COMPONENT game)
endforeach()

install(FILES windows/toolchain.cmake DESTINATION cmake COMPONENT sdk)
foreach(folder fmt spdlog yaml-cpp gtest gmock boost/describe boost/mp11 boost/config)
  install(DIRECTORY "${prefix}/include/${folder}/" DESTINATION include/${folder} COMPONENT sdk)
endforeach()
foreach(header expat.h zlib.h zstd.h utf8proc.h linebreak.h unibreakbase.h boost/config.hpp boost/describe.hpp boost/mp11.hpp boost/version.hpp)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES "${prefix}/include/${header}" DESTINATION include/${folder} COMPONENT sdk)
endforeach()
foreach(library fmt spdlog yaml-cpp utf8proc unibreak expat z zstd gtest gtest_main gmock gmock_main)
  install(FILES "${prefix}/lib/lib${library}.a" DESTINATION lib COMPONENT sdk)
endforeach()
install(DIRECTORY "${prefix}/lib/cmake/fmt" "${prefix}/lib/cmake/spdlog" "${prefix}/lib/cmake/yaml-cpp"
                  "${prefix}/lib/cmake/GTest" DESTINATION lib/cmake COMPONENT sdk)
