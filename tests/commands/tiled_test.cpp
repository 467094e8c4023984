// Maps as rooms. tests/window/tiled.sh has those that Tiled itself writes and draws.

#include "support/probes.hpp"

#include <kata/events/drawing.hpp>
#include <kata/events/map.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/spawning.hpp>

#include <boost/algorithm/string/replace.hpp>

namespace kata::test {
namespace {

namespace fs = std::filesystem;

constexpr const char* tiles = R"(<tileset name="cave" tilewidth="16" tileheight="16">
 <image source="../images/props.png"/>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2"><objectgroup><object id="1" width="8" height="8"/></objectgroup></tile>
 <tile id="3" type="enemy"><properties><property name="kind" value="rat"/></properties></tile>
</tileset>)";

constexpr const char* cave =
    R"(<map orientation="orthogonal" width="6" height="3" tilewidth="16" tileheight="16">
 <properties>
  <property name="title" value="{Cave}: one"/>
  <property name="unlinked" type="bool" value="true"/>
  <property name="map.region" value="caves"/><property name="map.x" value="2"/><property name="map.y" value="0"/>
  <property name="onEnter">- showStatus: {text: Drip.}</property>
 </properties>
 <tileset firstgid="1" source="cave.tsx"/>
 <layer name="ground" width="6" height="3"><data encoding="csv">1,2,3,0,1,1, 1,1,1,1,1,1, 1,1,1,1,1,2147483649</data></layer>
 <group name="Walls" offsetx="16" visible="0">
  <layer name="rocks" width="6" height="3"><data encoding="csv">0,0,0,1,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0</data></layer>
 </group>
 <objectgroup name="things">
  <object id="1" name="start" type="entry" x="8" y="24"><point/></object>
  <object id="2" name="first" gid="4" x="48" y="32" width="16" height="16"/>
  <object id="3" template="urn.tx" x="64" y="32"/>
 </objectgroup>
</map>)";

class Tiled : public testing::Test {
protected:
  Tiled() {
    here.write("game.yaml", "extends: default\ncontent: [content]\n");
    here.write("content/rooms/cave.tsx", tiles);
    here.write("content/rooms/cave.tmx", cave);
    here.write("content/rooms/urn.tx", R"(<template><object class="fixture" width="16" height="16">
      <properties><property name="kind" value="urn"/></properties></object></template>)");
  }

  TestSetup setup() const {
    return {.plugins = {"rooms", "player", "enemies", "breakables"},
            .room = "cave",
            .contentDirs = {(here.path / "content").string()}};
  }
  static std::string wallsOf(TestGame& game) {
    std::string walls;
    for (const std::uint8_t wall : game.all<RoomGrid>().first()->walls)
      walls += wall != 0 ? '#' : '.';
    return walls;
  }
  static std::vector<std::string> spawnsOf(TestGame& game) {
    std::vector<std::string> all;
    for (const SpawnEntity& it : game.seen<SpawnEntity>())
      all.push_back(fmt::format("{} {} {}", it.kind, it.x, it.y));
    return all;
  }
  std::string refusalOf(const std::string& old, const std::string& replacement) const {
    here.write("content/rooms/cave.tmx",
               boost::replace_first_copy(std::string(cave), old, replacement));
    const Outcome outcome = here.katabasis("check --game game.yaml");
    EXPECT_EQ(outcome.status, 1) << replacement;
    return outcome.err;
  }

  Scratch here;
};

TEST_F(Tiled, AMapIsARoomWithWallsObjectsPropertiesAndArt) {
  TestGame game(setup());
  game.tick();
  EXPECT_EQ(wallsOf(game), "......"
                           "......"
                           ".####.");
  EXPECT_THAT(spawnsOf(game), ElementsAre("player 0 1", "rat 3 1", "urn 4 0"));
  const KnownRoom& known = *game.get<KnownRoom>(Name("cave"));
  EXPECT_EQ(std::tuple(known.title.str(), known.region, known.x),
            std::tuple("{Cave}: one", Name("caves"), 2));
  const TileLayers& art = *game.all<TileLayers>().first();
  ASSERT_EQ(art.layers.size(), 1);
  EXPECT_EQ(art.layers[0].cells[17], TileLayer::flips + TileLayer::mirrored);
  EXPECT_TRUE(game.all<TileMap>().empty());
}

TEST_F(Tiled, APatchFindsAnObjectByItsName) {
  here.write("content/rooms/cave.patch.yaml",
             "enemySpawns: [{id: first, kind: spider}]\ntiles: [{x: 5, y: 0, tile: wall}]");
  TestGame game(setup());
  game.tick();
  EXPECT_THAT(spawnsOf(game), testing::Contains("spider 3 1"));
  EXPECT_EQ(wallsOf(game).at(5), '#');
}

TEST_F(Tiled, SavingTheMapOrItsTilesetBuildsTheRoomAgain) {
  TestGame game(setup());
  game.tick();
  here.write("content/rooms/cave.tsx",
             boost::replace_first_copy(std::string(tiles), "true", "false"));
  game.reload("player");
  game.tick();
  EXPECT_EQ(wallsOf(game).substr(12), "..###.");
  here.write("content/rooms/cave.tmx",
             boost::replace_first_copy(std::string(cave), R"(x="48")", R"(x="32.0")"));
  game.reload("player");
  game.tick();
  EXPECT_THAT(spawnsOf(game), testing::Contains("rat 2 1"));
}

TEST_F(Tiled, AMistakeNamesItsLineLayerAndObject) {
  EXPECT_THAT(
      refusalOf(R"(x="48" y="32")", R"(x="16" y="16")"),
      HasSubstr(
          "cave.tmx:15:3: the enemy spawn at (1, 2) is in a wall (layer 'things', object 2)"));
  EXPECT_THAT(
      refusalOf("entry", "entyr"),
      HasSubstr("there is no class 'entyr' (layer 'things', object 1)\n  did you mean 'entry'?"));
  EXPECT_THAT(
      refusalOf("<point/>", R"(<properties><property name="colour" value="red"/></properties>)"),
      HasSubstr("unknown key 'colour' (layer 'things', object 1)"));
  EXPECT_THAT(refusalOf("1,2,3,0,", "1,2,"),
              HasSubstr("it has 16 cells in place of 18 (layer 'ground')"));
  EXPECT_THAT(refusalOf("1,2,3,", "1,2,99999,"),
              HasSubstr("the tileset 'cave' has no tile 99998 (layer 'ground')"));
}

TEST_F(Tiled, WhatIsNotSupportedIsRefusedByName) {
  EXPECT_THAT(refusalOf("orthogonal", "isometric"),
              HasSubstr("this map is isometric, which is not supported"));
  EXPECT_THAT(refusalOf(R"(name="ground")", R"(name="ground" parallaxx="0.5")"),
              HasSubstr("parallax is not supported"));
  EXPECT_THAT(refusalOf("cave.tsx", "../../cave.tsx"),
              HasSubstr("lies outside the content folder"));
  EXPECT_THAT(refusalOf(R"(width="6")", R"(width="2000000")"),
              HasSubstr("'width' must be from 1 to 1024"));
  EXPECT_THAT(refusalOf("<map", "<!DOCTYPE map [<!ENTITY a 'b'>]><map"),
              HasSubstr("declares an entity"));
  std::string deep;
  for (int i = 0; i < 50'000; ++i) deep += "<group>";
  EXPECT_THAT(refusalOf("<group", deep + "<group"), HasSubstr("nested too deep"));
}

TEST_F(Tiled, AMapIsWrittenOutWithAllThatItDrawsOnAndNeverOverOne) {
  ASSERT_EQ(here.katabasis("tiled cave copy/rooms --game game.yaml").status, 0);
  EXPECT_THAT(here.katabasis("tiled cave copy/rooms --game game.yaml").err,
              HasSubstr("is there already"));
  EXPECT_THAT(contentsOf(here.path / "copy/rooms/katabasis.tiled-project"),
              AllOf(HasSubstr(R"("name": "enemy", "type": "class")"),
                    HasSubstr(R"("propertyType": "kinds")"), HasSubstr(R"("rat")")));
  TestSetup copied = setup();
  copied.contentDirs = {(here.path / "copy").string()};
  TestGame game(copied);
  game.tick();
  EXPECT_THAT(spawnsOf(game), ElementsAre("player 0 1", "rat 3 1", "urn 4 0"));
  EXPECT_EQ(game.all<TileLayers>().first()->tiles[0].image,
            Name("rooms/tilesets/images-props.png"));
}

TEST_F(Tiled, EveryShippedRoomComesBackPlayingTheSame) {
  std::vector<std::string> rooms;
  for (const fs::path& file : fs::directory_iterator(sourceFolder() / "content/rooms"))
    if (file.extension() == ".yaml" || file.extension() == ".tmx")
      rooms.push_back(file.stem().string());
  for (const std::string& room : rooms)
    ASSERT_EQ(here.katabasis("tiled " + room + " all/rooms").status, 0);
  TestSetup written{.room = "selection"};
  for (const fs::path& folder : fs::directory_iterator(buildFolder() / "plugins"))
    if (fs::exists(folder / "plugin.yaml")) written.plugins.push_back(folder.filename().string());
  TestSetup drawn = written;
  drawn.contentDirs = {(here.path / "all").string()};
  TestGame before(written);
  TestGame after(drawn);
  ASSERT_GT(rooms.size(), 30);
  for (const std::string& room : rooms) {
    for (TestGame* game : {&before, &after}) {
      game->send(GameStarted{room});
      game->wait(1);
    }
    EXPECT_EQ(after.stateHash(), before.stateHash()) << room;
  }
}

TEST_F(Tiled, AMapCanBeAPieceOfTheDescent) {
  std::string floor;
  for (int cell = 0; cell < 21 * 15; ++cell) floor += cell < 21 ? "2," : "1,";
  std::string objects;
  for (const auto& [name, x, y] : {std::tuple("entry", 7, 13),
                                   {"item", 7, 4},
                                   {"exit", 3, 0},
                                   {"exit", 7, 0},
                                   {"exit", 11, 0}})
    objects += fmt::format(R"(<object type="{}" x="{}" y="{}"/>)", name, 16 * x + 8, 16 * y + 8);
  here.write(
      "content/pieces/grotto.tmx",
      fmt::format(
          R"(<map orientation="orthogonal" width="21" height="15" tilewidth="16" tileheight="16">
    <tileset firstgid="1" source="../rooms/cave.tsx"/><layer width="21" height="15"><data encoding="csv">{}</data></layer>
    <objectgroup>{}</objectgroup></map>)",
          floor, objects));
  here.write("content/descent/grotto.yaml", "pieces: [{id: grotto, map: grotto, weight: 1000000}]");
  EXPECT_EQ(here.katabasis("check --strict --game game.yaml").err, "");
  here.write("s.yaml", R"(game: game.yaml
steps:
  - publish: {startDescent: {seed: 1}}
  - expect: {roomGrid: {width: 21, height: 15}}
  - expect: tileLayers
  - expect: {spawnEntity: {kind: player, x: 7, y: 1}})");
  const Outcome outcome = here.katabasis("scenario s.yaml");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

} // namespace
} // namespace kata::test
