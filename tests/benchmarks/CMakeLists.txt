find_package(benchmark REQUIRED)

add_executable(bus_benchmark bus_benchmark.cpp)
target_link_libraries(bus_benchmark PRIVATE test_support benchmark::benchmark)
set_target_properties(bus_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
find_package(OpenGL REQUIRED)
add_executable(frame_benchmark frame_benchmark.cpp)
target_link_libraries(frame_benchmark PRIVATE test_support benchmark::benchmark sfml-graphics
                                              OpenGL::GL ${CMAKE_DL_LIBS})
set_target_properties(frame_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
