find_package(benchmark REQUIRED)

add_executable(bus_benchmark bus_benchmark.cpp)
target_link_libraries(bus_benchmark PRIVATE test_support benchmark::benchmark)
set_target_properties(bus_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
