find_package(benchmark REQUIRED)
find_package(box2d 2.4 REQUIRED)
find_package(EnTT QUIET)

add_executable(benchmarks battle.cpp bus_benchmark.cpp load_benchmark.cpp other_buses.cpp
                          tick_benchmark.cpp)
target_link_libraries(benchmarks PRIVATE test_support benchmark::benchmark_main box2d::box2d
                                         $<TARGET_NAME_IF_EXISTS:EnTT::EnTT>)
target_compile_definitions(benchmarks PRIVATE NDEBUG $<$<TARGET_EXISTS:EnTT::EnTT>:WITH_ENTT>)
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
