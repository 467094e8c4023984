# With KATA_FUZZ (see tools/fuzz) these are libFuzzer programs. Otherwise each is a test that runs
# its corpus once, past findings included.
find_package(nlohmann_json REQUIRED)

if(NOT KATA_FUZZ)
  add_library(fuzz_driver OBJECT driver.cpp)
endif()

function(add_fuzz_target name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  list(TRANSFORM arg_SOURCES PREPEND "${PROJECT_SOURCE_DIR}/")
  add_executable(fuzz_${name} ${name}.cpp ${arg_SOURCES})
  target_include_directories(fuzz_${name} PRIVATE "${PROJECT_SOURCE_DIR}"
                             "${PROJECT_SOURCE_DIR}/tools/katabasis"
                             "${PROJECT_SOURCE_DIR}/plugins/saves/src")
  target_link_libraries(fuzz_${name} PRIVATE kata::sdk ${arg_LIBRARIES})
  if(KATA_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(fuzz_${name} PRIVATE fuzz_driver)
    add_test(NAME fuzz.${name} COMMAND fuzz_${name} "${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name}")
    set_tests_properties(fuzz.${name} PROPERTIES LABELS fuzz)
  endif()
endfunction()

add_fuzz_target(atlas)
add_fuzz_target(versions)
add_fuzz_target(expressions)
if(TARGET narrative_objects)
  add_fuzz_target(yarn LIBRARIES narrative_objects)
elseif(KATA_FUZZ)
  find_package(pegtl 3 REQUIRED)
  add_fuzz_target(yarn LIBRARIES taocpp::pegtl)
  kata_glob(yarn IN "${PROJECT_SOURCE_DIR}/plugins/narrative/src" yarn/*.cpp script/*.cpp)
  target_sources(fuzz_yarn PRIVATE ${yarn})
  target_include_directories(fuzz_yarn PRIVATE "${PROJECT_SOURCE_DIR}/plugins/narrative/src")
endif()
add_fuzz_target(content SOURCES kernel/content/documents.cpp kernel/content/json.cpp
                                kernel/content/tree.cpp kernel/content/yaml.cpp
                                kernel/content/yaml_mistakes.cpp
                LIBRARIES yaml-cpp nlohmann_json::nlohmann_json)
add_fuzz_target(saves SOURCES plugins/saves/src/save_format.cpp
                LIBRARIES nlohmann_json::nlohmann_json)
add_fuzz_target(recordings SOURCES tools/katabasis/replay/playback.cpp
                                   tools/katabasis/replay/recording.cpp
                                   tools/katabasis/platform/outputs.cpp
                LIBRARIES kata_session)
target_compile_definitions(fuzz_recordings PRIVATE KATA_VERSION="${PROJECT_VERSION}")
add_fuzz_target(catalogues LIBRARIES kata_session)
add_fuzz_target(maps LIBRARIES kata_session)
add_fuzz_target(contracts LIBRARIES kata_session)
add_fuzz_target(archives LIBRARIES kata_commands)
