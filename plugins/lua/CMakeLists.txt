cmake_minimum_required(VERSION 3.22)
project(lua LANGUAGES CXX)
find_package(Katabasis 1.0 REQUIRED)

find_package(nlohmann_json REQUIRED)
# Lua built as C++, so that its errors unwind C++ frames.
find_path(LUA_HEADERS lua.hpp PATH_SUFFIXES lua5.4 REQUIRED)
find_library(LUA_AS_CXX lua5.4-c++ REQUIRED)
add_library(kata_lua_headers INTERFACE)
target_include_directories(kata_lua_headers SYSTEM INTERFACE "${LUA_HEADERS}" "${CMAKE_CURRENT_BINARY_DIR}/made")

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS annotations/kata.lua)
file(READ annotations/kata.lua annotations)
file(CONFIGURE OUTPUT made/api_annotations.inc CONTENT [[R"lua(@annotations@)lua"]] @ONLY)

kata_add_plugin(lua LIBRARIES kata_lua_headers "${LUA_AS_CXX}" nlohmann_json::nlohmann_json)
