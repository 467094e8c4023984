# Cross-builds for 64-bit Windows with mingw-w64. KATA_WINDOWS_PREFIX, in the environment, is where
# the libraries are; without it that is the unpacked SDK that holds this file.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
find_program(CMAKE_CROSSCOMPILING_EMULATOR wine)
set(SFML_STATIC_LIBRARIES ON)

if(DEFINED ENV{KATA_WINDOWS_PREFIX})
  set(CMAKE_FIND_ROOT_PATH "$ENV{KATA_WINDOWS_PREFIX}")
else()
  cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH CMAKE_FIND_ROOT_PATH)
endif()
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
