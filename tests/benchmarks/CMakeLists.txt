find_package(benchmark REQUIRED)
find_package(box2d 2.4 REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
find_package(OpenGL REQUIRED)
find_package(EnTT QUIET)

kata_glob(sources *.cpp)
add_executable(benchmarks ${sources})
target_link_libraries(benchmarks PRIVATE test_support descent::events benchmark::benchmark_main box2d::box2d
                      sfml-graphics OpenGL::GL ${CMAKE_DL_LIBS} $<TARGET_NAME_IF_EXISTS:EnTT::EnTT>)
target_compile_definitions(benchmarks PRIVATE NDEBUG $<$<TARGET_EXISTS:EnTT::EnTT>:WITH_ENTT>)
set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin" UNITY_BUILD OFF)
