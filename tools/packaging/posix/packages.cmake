# `cpack` makes one tarball with everything, and two Debian packages, so that a player is not made
# to install a compiler.

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_NAME katabasis)
set(CPACK_PACKAGE_VENDOR Katabasis)
set(CPACK_PACKAGE_CONTACT Katabasis)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "top-down dungeon action game made of plugins")
set(CPACK_PACKAGE_FILE_NAME "katabasis-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/bundle.cmake")
set(CPACK_KATA_HOME "${KATA_INSTALL_HOME}")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
                                                GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_COMPONENTS_ALL game sdk)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME katabasis)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION games)
set(CPACK_DEBIAN_GAME_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS xdg-utils)
set(CPACK_DEBIAN_GAME_PACKAGE_SUGGESTS katabasis-sdk)
set(CPACK_DEBIAN_GAME_DESCRIPTION
    "A descent into the underworld. This package holds the game, its manual,\nand the baker of art and sound.")

# The static libraries were compiled against this system's fmt, spdlog and yaml-cpp. The game's own
# dependencies hold those to the same versions.
set(CPACK_DEBIAN_SDK_PACKAGE_NAME katabasis-sdk)
set(CPACK_DEBIAN_SDK_PACKAGE_SECTION libdevel)
string(JOIN ", " CPACK_DEBIAN_SDK_PACKAGE_DEPENDS "katabasis (= ${PROJECT_VERSION})"
       "g++ | c++-compiler" "cmake (>= 3.22)" make
       "libboost${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev | libboost-dev (>= 1.81)"
       libfmt-dev libutf8proc-dev libunibreak-dev libspdlog-dev libyaml-cpp-dev libgtest-dev
       libgmock-dev libexpat1-dev zlib1g-dev libzstd-dev)
set(CPACK_DEBIAN_SDK_DESCRIPTION
    "This package holds the headers, libraries, test harness and CMake package\nwith which plugins are written.")

set(CPACK_OUTPUT_CONFIG_FILE "${PROJECT_BINARY_DIR}/CPackConfig.cmake")
include(CPack)
