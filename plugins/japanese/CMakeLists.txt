cmake_minimum_required(VERSION 3.22)
project(japanese LANGUAGES CXX)
find_package(Katabasis 1.0 REQUIRED)

kata_add_plugin(japanese)
