kata_add_plugin(bot LIBRARIES items::events menus::events
                DESTINATION "${CMAKE_CURRENT_BINARY_DIR}/plugins")

# The referee starts a game with the bot in it, and keeps the score.
add_library(bot_referee STATIC referee/playthrough.cpp referee/duel.cpp referee/descent_run.cpp)
target_link_libraries(bot_referee PUBLIC kata_session
                      PRIVATE bosses::events cerberus::events descent::events items::events
                              menus::events player::events)
target_compile_definitions(bot_referee PRIVATE KATA_BUILD="${PROJECT_BINARY_DIR}")
kata_precompile(bot_referee)
add_dependencies(bot_referee bot game)

add_executable(bot-report referee/report.cpp)
target_link_libraries(bot-report PRIVATE bot_referee)

add_executable(bot-table referee/table.cpp)
target_link_libraries(bot-table PRIVATE bot_referee)

add_executable(bot-descend referee/descent_report.cpp)
target_link_libraries(bot-descend PRIVATE bot_referee)

add_executable(bot_tests referee/campaign_test.cpp referee/absence_test.cpp
                         referee/balance_test.cpp referee/descent_test.cpp)
add_dependencies(bot_tests released_lampad)
target_link_libraries(bot_tests PRIVATE bot_referee test_support menus::events GTest::gtest_main)
kata_precompile_tests(bot_tests)
gtest_discover_tests(bot_tests TEST_PREFIX "bot." DISCOVERY_MODE PRE_TEST PROPERTIES LABELS bot)
