cmake_minimum_required(VERSION 3.22)
project(physics LANGUAGES CXX)
find_package(Katabasis 1.0 REQUIRED)

find_package(box2d 2.4 REQUIRED)
kata_add_plugin(physics LIBRARIES box2d::box2d)
