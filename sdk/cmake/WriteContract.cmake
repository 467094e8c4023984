# cmake -P WriteContract.cmake -- <how to fail> <file> <command>...
#
# Writes what the command prints, unless it fails. With WARNING a failure removes the file, which
# would be out of date, and lets the build go on: a plugin that does not load yet still builds.
cmake_policy(VERSION 3.22)
set(severity "${CMAKE_ARGV4}")
set(file "${CMAKE_ARGV5}")
math(EXPR last "${CMAKE_ARGC} - 1")
foreach(i RANGE 6 ${last})
  list(APPEND command "${CMAKE_ARGV${i}}")
endforeach()
execute_process(COMMAND ${command} RESULT_VARIABLE status OUTPUT_VARIABLE text ERROR_VARIABLE errors)
if(status EQUAL 0)
  file(WRITE "${file}" "${text}")
  return()
endif()
if(severity STREQUAL "WARNING")
  file(REMOVE "${file}")
endif()
message(NOTICE "${errors}")
message(${severity} "${file} was not written, since the game does not load with the plugin.")
