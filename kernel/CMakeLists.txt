find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(yaml-cpp REQUIRED)

kata_glob(sources RECURSE *.cpp)
add_library(kata_kernel STATIC ${sources})
target_include_directories(kata_kernel PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_compile_definitions(kata_kernel PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(kata_kernel PUBLIC kata::sdk
PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> spdlog::spdlog
                              ${YAML_CPP_LIBRARIES} ${CMAKE_DL_LIBS})
kata_precompile(kata_kernel)
