cmake_minimum_required(VERSION 3.22)
project(narrative LANGUAGES CXX)
find_package(Katabasis 1.0 REQUIRED)

find_package(pegtl 3 REQUIRED)

kata_add_plugin(narrative LIBRARIES taocpp::pegtl)
# The grammar's many short names would clash with other files'.
set_source_files_properties(src/yarn/syntax.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
