#include <kata/events/rooms.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::HasSubstr;

/// Four lines, so that what a test appends is on line 5.
const std::string cell = "layout: |\n  #####\n  #..##\n  #####\n";

std::string problemsWith(const std::string& path, const std::string& text,
                         const std::string& settings = "") {
  try {
    return TestGame({.plugins = {"rooms"}, .settings = settings, .documents = {{path, text}}})
        .problems();
  } catch (const std::runtime_error& refusal) {
    return refusal.what();
  }
}

struct Mistake {
  std::string text;
  int line;
  std::string message;
  std::string remedy;
};

void expectExplained(const std::string& path, const std::vector<Mistake>& mistakes) {
  for (const auto& [text, line, message, remedy] : mistakes)
    EXPECT_THAT(problemsWith(path, text),
                testing::AllOf(HasSubstr(path + ":" + std::to_string(line) + ":"),
                               HasSubstr(message), HasSubstr(remedy)));
}

TEST(Mistakes, InALayoutAreShownAtTheirRow) {
  expectExplained(
      "rooms/a.yaml",
      {{"title: A", 1, "has no layout", "layout: |"},
       {"title: A\nlayout:\n  ###\n  #.#", 2, "has no layout", "layout: |"},
       {"layout: ' '", 1, "is empty", "layout: |"},
       {"```yaml\nlayout: .\n```", 1, "Markdown code fence", "remove"},
       {"title: A\rlayout: .\r", 1, "CR alone", "LF or CRLF"},
       {"title:\u00a0A\nlayout: .", 2, "no-break space", "retype"},
       {"layout: {a: b}", 1, "a layout is text", "layout: |"},
       {"layout: |\n  ###\n\n  #.\n  ###", 4, "row 2 of the layout is 2 tiles wide", "same length"},
       {"layout: |\n  ##\n  #.#\n  ###", 2, "row 1 of the layout is 2", "but others are 3"},
       {"layout: |\n  ###\n  #x#", 3, "has 'x' in column 2", "'#' for wall"},
       {"layout: |\n  ###\n  #\u2588#", 3, "U+2588 in column 2", "'#' for wall"},
       {"layout: >\n  ###\n  #.#", 1, "has a space", "layout: |"},
       {"layout:\n- '..'\n- '.?'", 3, "has '?'", "'.' for floor"},
       {R"({"layout": "..\n..\n.?"})", 1, "row 3 of the layout has '?'", "'.' for floor"},
       {"layout: " + std::string(1025, '.'), 1, "1025 by 1 tiles, and the limit is 1024",
        "split"}});
}

TEST(Mistakes, InWhatARoomHoldsAreShownAtTheirLine) {
  std::vector<Mistake> mistakes{
      {"entryPoints: [{x: 0, y: 1}]", 5, "entry point at (0, 1) is in a wall", "such as (1, 1)"},
      {"entryPoints: [{x: 1e30, y: 1}]", 5, "is off the map", "x runs from 0 to 4"},
      {"entryPoints:\n- {id: a, x: 1, y: 1}\n- {id: a, x: 2, y: 1}", 7, "'a' is already", ":6:"},
      {"enemySpawns: [{kind: rat, x: 2.6, y: 1}]", 5, "(2.6, 1) is in a wall", "such as (2, 1)"},
      {"enemySpawns: [{kind: spidre, x: 1, y: 1}]", 5, "provides the kind 'spidre'", "'spider'?"},
      {"enemySpawns: [{kind: rat, x: 1, y: 1, when: [a b]}]", 5, "operator is missing", "`and`"},
      {"itemSpawns: [{itemId: key, x: 1, y: -1}]", 5, "item spawn at (1, -1) is off", "to 2"},
      {"npcSpawns: [{npcId: a, x: 1, y: 1}, {npcId: b, x: 1.2, y: 1}]", 5, "both on", "move one"},
      {"tiles: [{x: 5, y: 1, tile: wall}]", 5, "tile at (5, 1) is off the map", "x runs"},
      {"tiles: [{x: 1, y: 1, tile: lava}]", 5, "unknown tile 'lava'", "wall, floor or accent"},
      {"tiles: [{x: 1, y: 1}]", 5, "does not say what it becomes", "wall, floor or accent"},
      {"exits: [{x: 9, y: 1, to: selection}]", 5, "exit at (9, 1) is off the map", "x runs"},
      {"exits: [{x: 4, y: 1, to: selection}]", 5, "too deep in a wall", "such as (2, 1)"},
      {"exits: [{x: 1, y: 1, to: selecton}]", 5, "no room 'selecton'", "'selection'?"},
      {"exits: [{x: 1, y: 1, to: selection, entry: strat}]", 5, "point 'strat'", "'start'?"},
      {"exits: [{x: 1, y: 1, to: a}]", 5, "no entry point to arrive at", "entryPoints"},
      {"exits: [{x: 1, y: 1, to: selection, look: dor}]", 5, "no exit look", "'door'?"},
      {"theme: cript", 5, "no theme 'cript'", "'crypt'?"},
      {"props: [{prop: trch, x: 1, y: 2}]", 5, "no prop 'trch'", "'torch'?"},
      {"onEnter: [{showStatus: {txt: a}}]", 5, "unknown key 'txt'", "'text'?"},
      {"onCleared: [setFcat]", 5, "'setFcat'", "'setFact'?"},
      {"fixtures: [{kind: spidre, x: 1, y: 1}]", 5, "provides the kind 'spidre'", "'spider'?"},
      {"fixtures: [{kind: rat, x: 9, y: 1}]", 5, "fixture at (9, 1) is off the map", "x runs"},
      {"enemySpawns: [{kind: rat, x: 1, y: 1, wave: 0}]", 5, "wave", "1000"},
      {"triggers: [{when: seen.it}]", 5, "does nothing", "publish"},
      {"triggers: [{publish: setFcat}]", 5, "'setFcat'", "'setFact'?"},
      {"map: {x: 1, y: 1}", 5, "'region' is missing", "region"},
      {"music: sounds/music/hup.ogg", 5, "there is no sound", "hub.ogg'?"},
      {"exit: []", 5, "unknown key 'exit'", "'exits'?"}};
  for (Mistake& mistake : mistakes) mistake.text.insert(0, cell);
  expectExplained("rooms/a.yaml", mistakes);
}

TEST(Mistakes, InDecorAreShownAtTheirLine) {
  const std::string theme = "themes: [{id: t, wallExit: door, floorExit: door, ";
  expectExplained(
      "decor/z.yaml",
      {{"props: [{id: p, image: images/props.png}, {id: p, image: images/props.png}]", 1,
        "already defined", ".patch.yaml"},
       {"props: [{id: p, image: images/props.atlas, animation: trch}]", 1, "'trch'", "'torch'?"},
       {"exitLooks: [{id: e, open: trch, shut: torch}]", 1, "no prop", "'torch'?"},
       {theme + "tiles: images/props.atlas}]", 1, "no animation 'wall_top'", "use one of"},
       {theme + "tiles: images/tiles/crypt.atlas, weights: {flor: 1}}]", 1, "region", "'floor'?"}});
}

TEST(Mistakes, AnUnknownStartRoomIsRefused) {
  EXPECT_THAT(problemsWith("rooms/a.yaml", cell, "rooms: {start: selecton}"),
              testing::AllOf(HasSubstr("no room 'selecton'"), HasSubstr("'selection'?")));
}

TEST(Mistakes, AMissingCoordinateIsReportedOnce) {
  const std::string problems = problemsWith("rooms/a.yaml", cell + "entryPoints: [{y: 1}]");
  EXPECT_THAT(problems, HasSubstr("'x' is missing"));
  EXPECT_THAT(problems, testing::Not(HasSubstr("the entry point at")));
}

TEST(Mistakes, BlankLinesAndTrailingSpacesAreNone) {
  TestGame game({.plugins = {"rooms"}, .room = "layout: |\r\n\r\n  #. \t\r\n\r\n  ..  \r\n\r\n"});
  const RoomGrid& grid = game.all<RoomGrid>()[0];
  EXPECT_THAT(std::vector(grid.walls.begin(), grid.walls.end()), testing::ElementsAre(0, 0, 1, 0));
}

} // namespace
} // namespace kata
