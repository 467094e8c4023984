cmake_minimum_required(VERSION 3.22)
project(audio LANGUAGES CXX)
find_package(Katabasis 1.0 REQUIRED)

find_package(SFML 2.5 REQUIRED COMPONENTS audio)

kata_add_plugin(audio LIBRARIES sfml-audio)
