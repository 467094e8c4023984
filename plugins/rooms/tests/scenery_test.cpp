#include "scenery/tiling.hpp"

#include <kata/events/facts.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata::rooms {
namespace {

using testing::ElementsAre;

const std::string hall = "layout: ['#######', '#.....#', '#..#.,#', '#.....#', '#######']\n";

std::vector<std::string> regionsAt(TestGame& game, Tile tile) {
  std::vector<std::string> regions;
  for (const TileArt& art : game.all<TileMap>()[0].tiles)
    if (Tile{art.x, art.y} == tile) regions.push_back(art.region.str());
  return regions;
}

std::vector<std::string> sprites(TestGame& game) {
  std::vector<std::string> animations;
  for (const Sprite& sprite : game.all<Sprite>()) animations.push_back(sprite.animation.str());
  return animations;
}

TEST(Scenery, APlainLayoutGetsFacesRimsShadowsPillarsAndTorches) {
  TestGame game({.plugins = {"rooms"}, .room = hall});
  EXPECT_THAT(regionsAt(game, {2, 4}), ElementsAre("wall_face"));
  EXPECT_THAT(regionsAt(game, {2, 5}), ElementsAre("wall_top", "edge_s"));
  EXPECT_THAT(regionsAt(game, {0, 2}), ElementsAre("wall_top", "edge_e"));
  EXPECT_THAT(regionsAt(game, {0, 0}), ElementsAre("wall_top", "corner_ne"));
  EXPECT_THAT(regionsAt(game, {1, 3}), ElementsAre("floor", "shadow_n", "shadow_w"));
  EXPECT_THAT(regionsAt(game, {5, 2}), ElementsAre("floor_alt", "shadow_e"));
  EXPECT_THAT(regionsAt(game, {3, 2}), ElementsAre("floor"));
  EXPECT_THAT(regionsAt(game, {-11, 2}), ElementsAre("wall_top")) << "rock fills the view";
  EXPECT_THAT(sprites(game), ElementsAre("torch", "pillar"));
  EXPECT_EQ(game.all<Light>().size(), 1U);
}

TEST(Scenery, ARoomWithALightOfItsOwnGetsNoTorches) {
  TestGame game({.plugins = {"rooms"},
                 .room = hall + "props: [{prop: brazier, x: 1, y: 1.5}, "
                                "{prop: bones, x: 2, y: 1, when: [later]}]"});
  EXPECT_THAT(sprites(game), ElementsAre("brazier", "pillar"));
}

TEST(Scenery, AnExitLooksShutUntilItOpens) {
  TestGame game({.plugins = {"rooms"},
                 .room = hall + "exits: [{x: 3, y: 4, to: selection, when: [found.key]}, "
                                "{x: 1, y: 1, to: selection}]"});
  EXPECT_THAT(sprites(game), ElementsAre("pillar", "door_closed", "stairs_open"));
  game.publish(SetFact{"found.key"});
  game.tick();
  EXPECT_THAT(sprites(game), ElementsAre("pillar", "door_open", "stairs_open"));
}

TEST(Scenery, FramesAreUsedAsOftenAsTheirWeightsSay) {
  const Weights weights{{"floor", {3, 0, 1}}};
  std::array<int, 3> used{};
  for (int i = 0; i < 4096; ++i) ++used.at(variantAt({i % 64, i / 64}, "floor", weights));
  EXPECT_NEAR(used[0], 3072, 150);
  EXPECT_EQ(used[1], 0);
}

} // namespace
} // namespace kata::rooms
