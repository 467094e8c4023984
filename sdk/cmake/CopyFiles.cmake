# cmake -Dlist=<file> -Dfrom=<folder> -Dto=<folder> [-Dlibrary=<file>] -P CopyFiles.cmake
#
# Copies those of the listed files that differ. The library goes first, so that a watching game
# never reads new settings with old code, and arrives whole, so that it never seems broken.
cmake_policy(VERSION 3.22)
if(library)
  cmake_path(GET library FILENAME name)
  if(NOT "${to}/${name}" IS_NEWER_THAN "${library}" OR NOT EXISTS "${to}/${name}")
    file(MAKE_DIRECTORY "${to}")
    file(COPY_FILE "${library}" "${to}/${name}.new")
    file(RENAME "${to}/${name}.new" "${to}/${name}")
  endif()
endif()
file(READ "${list}" files)
foreach(file IN LISTS files)
  cmake_path(GET file PARENT_PATH folder)
  file(MAKE_DIRECTORY "${to}/${folder}")
  file(COPY_FILE "${from}/${file}" "${to}/${file}" ONLY_IF_DIFFERENT)
endforeach()
