// What `check` says of rooms, and of things in them, that a player could not get to.

#include "support/probes.hpp"

namespace kata::test {
namespace {

const std::string smallRoom = "layout: '...'\nentryPoints: [{x: 0, y: 0}]\n";

Outcome checkRooms(const std::map<std::string, std::string>& rooms) {
  Scratch here;
  here.write("game.yaml", "extends: default\ncontent: [mine]\n");
  for (const auto& [id, text] : rooms) here.write("mine/rooms/" + id + ".yaml", text);
  return here.katabasis("check --game game.yaml");
}

TEST(Routes, RoomsThatNoExitLeadsToAreOneWarningUnlessTheyAreMeantSo) {
  const Outcome outcome = checkRooms({{"attic", smallRoom + "exits: [{x: 2, y: 0, to: roof}]"},
                                      {"roof", smallRoom},
                                      {"dream", smallRoom + "unlinked: true"}});
  EXPECT_EQ(outcome.out, "0 errors, 1 warning\n");
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("attic.yaml:1:1: warning: the room 'attic' cannot be "
                                           "reached from the start room 'selection', nor can 1"),
                                 HasSubstr("`to: attic`")));
}

TEST(Routes, WhatWallsOrSolidPropsCutOffIsAWarningAtItsLine) {
  const Outcome outcome = checkRooms({{"cells", "unlinked: true\n"
                                                "layout: '...#.......'\n"
                                                "entryPoints: [{x: 5, y: 0}]\n"
                                                "props: [{prop: statue, x: 8, y: 0}]\n"
                                                "exits: [{x: 0, y: 0, to: selection}]\n"
                                                "enemySpawns:\n"
                                                "- {kind: rat, x: 7, y: 0}\n"
                                                "- {kind: rat, x: 9, y: 0}\n"}});
  EXPECT_EQ(outcome.out, "0 errors, 2 warnings\n");
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("cells.yaml:5:9: warning: the exit at (0, 0) cannot be walked to"),
                    HasSubstr("cells.yaml:8:3: warning: the enemy at (9, 0) cannot be walked to")));
}

} // namespace
} // namespace kata::test
