// Editing a mod's rules changes the running game, in the middle of a fight.

#include "pit.hpp"

#include <kata/events/drawing.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/plugins.hpp>

namespace kata::test {
namespace {

class Editing : public testing::Test {
protected:
  void write(const std::string& file, const std::string& text) {
    here.write("mods/mod/content/" + file, text);
  }

  void start() {
    here.plugin("mod", "");
    TestSetup setup = pit({});
    setup.plugins.emplace_back("mod");
    setup.pluginDirs = here.testSetup().pluginDirs;
    game.emplace(setup);
    game->tick();
  }

  /// Returns whether the change was taken.
  bool save(const std::string& file, const std::string& text) {
    write(file, text);
    game->forget();
    game->send(ReloadPlugin{"mod"});
    game->tick(2);
    return game->seen<ReloadFailed>().empty();
  }

  float loss(Entity target) {
    const float before = game->health(target);
    game->send(DealDamage{target, 10});
    return before - game->health(target);
  }

  Scratch here;
  std::optional<TestGame> game;
};

TEST_F(Editing, AStatusChangesOnThoseWhoHaveItAndGoesWhenItIsDeleted) {
  const auto ward = [](const std::string& add) {
    return "effects: [{id: ward, seconds: 99, modifiers: {stat: damage_taken, add: " + add + "}}]";
  };
  write("effects/a.yaml", ward("-1"));
  start();
  game->send(ApplyEffect{game->player(), named<Effect>("ward")});
  ASSERT_TRUE(save("effects/a.yaml", ward("-4.0")));
  EXPECT_EQ(loss(game->player()), 6);
  ASSERT_TRUE(save("effects/a.yaml", "effects: []"));
  EXPECT_EQ(loss(game->player()), 10);
  EXPECT_TRUE(game->all<StatusEffect>().empty());
}

TEST_F(Editing, AnItemThatIsCarriedGainsAndLosesTraits) {
  write("items/a.yaml", treasure("charm", "{}"));
  start();
  game->send(GiveItem{"charm"});
  ASSERT_TRUE(save(
      "items/a.yaml",
      treasure("charm", "{triggers: {on: hurt, publish: {heal: {target: $self, amount: 3}}}}")));
  EXPECT_EQ(loss(game->player()), 7);
  ASSERT_TRUE(
      save("items/a.yaml", treasure("charm", "{modifiers: {stat: damage_taken, add: -1}}")));
  EXPECT_EQ(loss(game->player()), 9);
}

TEST_F(Editing, AVariantOfAnotherPluginsKindChangesAndAMistakeChangesNothing) {
  const auto rat = [](const std::string& keys) {
    return "creatures: [{id: big, base: rat, speed: 0, health: 100, " + keys + "}]";
  };
  write("creatures/a.yaml", rat("name: Big"));
  start();
  const Entity big = game->spawn("big", {9, 4});
  game->tick();
  ASSERT_TRUE(
      save("creatures/a.yaml", rat("tint: '#ff0000', modifiers: {stat: damage_taken, add: -5}")));
  EXPECT_EQ(game->get<Sprite>(big)->tint, (Color{255, 0, 0}));
  EXPECT_EQ(loss(big), 5);
  EXPECT_FALSE(save("creatures/a.yaml", rat("helth: 1, modifiers: {stat: damage_taken, add: -9}")));
  EXPECT_EQ(loss(big), 5);
}

TEST_F(Editing, ABehaviourThatIsTakenAwayLeavesNothingBehind) {
  const auto knight = [](const std::string& use) {
    return "creatures: [{id: knight, image: images/rat.atlas, behaviours: {use: " + use + "}}]";
  };
  write("creatures/a.yaml", knight("guard"));
  start();
  const Entity entity = game->spawn("knight", {8, 4});
  game->tick(3);
  ASSERT_FALSE(game->all<Modifier>(entity).empty());
  ASSERT_TRUE(save("creatures/a.yaml", knight("keepAway")));
  EXPECT_TRUE(game->all<Modifier>(entity).empty());
  EXPECT_EQ(game->all<Sprite>(entity).size(), 1);
}

TEST_F(Editing, AWeaponComesAndGoesEvenInMidSwing) {
  start();
  ASSERT_TRUE(
      save("settings/player.patch.yaml", "weapons: {maul: {base: sword, quick: {windup: 5}}}"));
  game->tap("weapon6");
  game->tap("attack");
  EXPECT_TRUE(game->get<HudSlot>(game->player(), Name("maul"))->selected);
  ASSERT_TRUE(save("settings/player.patch.yaml", "health: 100"));
  EXPECT_EQ(game->get<HudSlot>(game->player(), Name("maul")), nullptr);
  EXPECT_TRUE(game->get<HudSlot>(game->player(), Name("sword"))->selected);
  EXPECT_TRUE(game->seen<PluginStopped>().empty());
}

} // namespace
} // namespace kata::test
