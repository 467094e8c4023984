cmake_minimum_required(VERSION 3.22)
project(lampad LANGUAGES CXX)

option(KATA_TESTS "Build the tests" ON)
find_package(Katabasis 1.0 REQUIRED)

kata_add_plugin(lampad)
