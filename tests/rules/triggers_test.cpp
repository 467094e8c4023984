#include "pit.hpp"

#include <kata/events/facts.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/player.hpp>
#include <kata/events/projectiles.hpp>
#include <kata/traits.hpp>

namespace kata::test {
namespace {

using testing::ElementsAre;

/// The player carries a charm with these triggers, and a post stands three tiles to the east.
struct Charmed : TestGame {
  explicit Charmed(const std::string& triggers, const std::string& room = "")
      : TestGame(
            pit({{"items/test.yaml", treasure("charm", "{triggers: [" + triggers + "]}")}}, room)) {
    tick();
    foe = post(*this, {6, 4});
    send(GiveItem{"charm"});
  }

  void hit(float amount, Name via = "attack") {
    send(DealDamage{.target = foe, .amount = amount, .source = player(), .via = via});
  }
  void hurt(float amount) { send(DealDamage{player(), amount, foe}); }
  std::vector<std::string> said() {
    std::vector<std::string> all = texts<ShowStatus>();
    std::erase_if(all, [](const std::string& it) { return it.starts_with("Received"); });
    return all;
  }

  Entity foe;
};

std::string saying(const std::string& keys, const std::string& text = "now") {
  return "{" + keys + ", publish: {showStatus: {text: " + text + "}}},";
}

TEST(Triggers, EachMomentIsItsBearersOwn) {
  std::string triggers;
  for (const char* moment :
       {"hit", "kill", "hurt", "block", "attack", "dash", "roomCleared", "death"})
    triggers += saying(std::string("on: ") + moment, moment);
  Charmed game(triggers);
  game.send(DealDamage{game.foe, 1});
  EXPECT_TRUE(game.said().empty());
  game.hurt(1);
  game.send(ApplyModifier{
      .target = game.player(), .stat = Stat::DAMAGE_TAKEN, .blocks = true, .charges = 1});
  game.hurt(1);
  for (const Name action : {"attack", "dash"}) {
    game.tap(action);
    game.wait(0.5F);
  }
  game.hit(1);
  game.hit(9999);
  game.send(SetHealth{game.player(), 0});
  EXPECT_THAT(game.said(), ElementsAre("hurt", "block", "attack", "dash", "hit", "hit", "kill",
                                       "roomCleared", "death"));
}

TEST(Triggers, AStatusTickIsNoHitUnlessItIsAskedFor) {
  Charmed game(saying("on: hit", "any") + saying("on: {hit: {via: effect}}", "tick"));
  game.hit(1, "effect");
  game.hit(1);
  EXPECT_THAT(game.said(), ElementsAre("tick", "any"));
}

TEST(Triggers, FieldsAreWorkedOutFromTheBlowsNumbersAndPlaces) {
  Charmed game(R"({on: kill, publish: [
      {heal: {target: $self, amount: $lost / 2 * $stacks}},
      {launchProjectile: {source: $self, faction: $self.faction, x: $x, y: $y + 1, damage: $amount,
                          direction: {x: $direction.x, y: 0}, count: $other.maxHealth / 400}}]})");
  game.send(GiveItem{"charm"}, SetHealth{game.foe, 30}, SetHealth{game.player(), 10});
  game.hit(500);
  EXPECT_EQ(game.health(game.player()), 40) << "overkill heals nothing";
  const LaunchProjectile shot = game.seen<LaunchProjectile>().at(0);
  EXPECT_EQ(std::tuple(shot.faction, xy(shot), shot.damage, shot.direction, shot.count),
            std::tuple(Name("human"), Vec2{6, 5}, 500.0F, Vec2{1, 0}, 3));
}

TEST(Triggers, WhenReadsTheEventTheWorldAndTheStory) {
  Charmed game(
      saying("on: hurt, when: [$lost >= 5 and has.gold > 2, \"not suffers($other, 'slow')\"]"));
  game.hurt(5);
  game.send(GiveItem{"gold", 3});
  game.hurt(4);
  EXPECT_TRUE(game.said().empty());
  game.hurt(5);
  game.send(ApplyEffect{game.foe, Effect::SLOW});
  game.hurt(5);
  EXPECT_EQ(game.said().size(), 1);
}

TEST(Triggers, AChanceAndACooldownLimitThem) {
  Charmed game(saying("on: hit, chance: 0.25", "luck") + saying("on: hit, cooldown: 1", "slow"));
  for (int i = 0; i < 200; ++i) {
    game.hit(1);
    if (i == 90) game.reload("items");
  }
  const auto said = game.said();
  EXPECT_NEAR(static_cast<double>(std::ranges::count(said, "luck")), 50, 20);
  EXPECT_EQ(std::ranges::count(said, "slow"), 4);
}

TEST(Triggers, OneWithNoMomentFiresOnceAsSoonAsItsConditionHolds) {
  Charmed game(saying("when: $self.health < 50"));
  game.wait(1);
  EXPECT_TRUE(game.said().empty());
  game.hurt(60);
  game.wait(1);
  EXPECT_EQ(game.said().size(), 1);
}

TEST(Triggers, TheyGoWithWhatBearsThem) {
  Charmed game(saying("on: hit") + saying("every: 1"));
  game.send(TakeItem{"charm"});
  game.hit(1);
  game.wait(2);
  EXPECT_TRUE(game.said().empty());
}

TEST(Triggers, ARoomsOwnHearThePlayersMomentsAndAnyEventOnlyThere) {
  Charmed game("", "triggers: [" + saying("on: hit", "hit") +
                       saying("on: {giveItem: {itemId: lyre}}", "lyre") + "]");
  game.hit(1);
  game.send(GiveItem{"lyre"});
  game.send(EnterRoom{"selection"});
  game.send(GiveItem{"lyre"});
  EXPECT_THAT(game.said(), ElementsAre("hit", "lyre"));
}

TEST(Triggers, AnAllyLeavesWithTheItemThatBroughtIt) {
  Charmed game("{publish: {spawnEntity: {entity: $new, kind: rat, x: $x, y: $y, source: $self, "
               "with: {hostile: false}}}}");
  for (int i = 0; i < 3; ++i) {
    game.tick(2);
    EXPECT_EQ(game.all<Follower>().size(), 1);
    game.send(TakeItem{"charm"});
    EXPECT_TRUE(game.all<Follower>().empty());
    game.send(GiveItem{"charm"});
  }
}

TEST(Triggers, LightningLeapsToAnotherThanItsVictim) {
  Charmed game("{on: {hit: {via: attack}}, publish: {hitArea: {source: $self, x: $x, y: $y, "
               "radius: 2, amount: 3, maxTargets: 1, except: $other}}}");
  const Entity next = post(game, {7.5F, 4});
  game.hit(1);
  EXPECT_EQ(std::pair(game.health(game.foe), game.health(next)), std::pair(999.0F, 997.0F));
}

TEST(Triggers, SuffersKnowsEveryBaseOfAStatus) {
  TestGame game(
      pit({{"effects/a.yaml", "effects: [{id: stun, base: freeze}, {id: bigStun, base: stun}]"}},
          "triggers: [" + saying("when: \"suffers($self, 'stun') and suffers($self, 'bigStun')\"") +
              "]"));
  game.tick(2);
  game.send(ApplyEffect{game.player(), named<Effect>("bigStun")});
  EXPECT_THAT(game.texts<ShowStatus>(), ElementsAre("now"));
}

TEST(Triggers, AChainEndsAtItsStatedDepth) {
  Charmed game("{on: hit, publish: {dealDamage: {target: $other, source: $self, amount: 1}}}");
  game.hit(1);
  EXPECT_EQ(game.health(game.foe), 1000 - 1 - Trigger::deepestChain);
  EXPECT_TRUE(game.seen<PluginStopped>().empty());
}

TEST(Triggers, TheDepthCountsAcrossPlugins) {
  const std::string thorns =
      "{triggers: {on: hurt, publish: {dealDamage: {target: $other, source: $self, amount: 1}}}}";
  TestGame game(pit({{"items/test.yaml", treasure("charm", thorns)}},
                    "enemySpawns: [{kind: rat, x: 9, y: 4, with: " + thorns + "}]"));
  game.send(GiveItem{"charm"});
  game.send(DealDamage{game.player(), 1, game.all<RoomHold>()[0].entity});
  EXPECT_EQ(game.seen<DamageTaken>().size(), 1 + Trigger::deepestChain);
}

class Floods : public testing::TestWithParam<const char*> {};

TEST_P(Floods, StopNoPlugin) {
  std::string triggers;
  for (int i = 0; i < 12; ++i) triggers += std::string(GetParam()) + ',';
  Charmed game(triggers);
  for (int i = 0; i < 30; ++i)
    post(game, {7.0F + static_cast<float>(i % 5), 1.0F + static_cast<float>(i % 6)});
  for (int i = 0; i < 3; ++i) {
    game.forget();
    game.hit(1);
    EXPECT_TRUE(game.seen<PluginStopped>().empty()) << game.problems();
  }
  for (const PluginInfo& plugin : game.all<PluginInfo>())
    EXPECT_NE(plugin.status, PluginStatus::STOPPED);
}

INSTANTIATE_TEST_SUITE_P(
    Triggers, Floods,
    testing::Values(
        "{on: hit, publish: {hitArea: {source: $self, x: $x, y: $y, radius: 20, amount: 0.001}}}",
        "{on: damageTaken, publish: {launchProjectile: {source: $self, x: $x, y: $y, damage: "
        "0.001, count: 64, piercing: true}}}",
        "{on: entityKind, publish: {spawnEntity: {entity: $new, kind: rat, x: 8, y: 4}}}",
        "{on: damageTaken, publish: {enterRoom: {roomId: pit}}}, {on: roomEntered, publish: "
        "{enterRoom: {roomId: pit}}}",
        "{on: updateHealth, publish: [{heal: {target: $entity, amount: 1}}, {dealDamage: {target: "
        "$entity, amount: 1}}, {dropLoot: {lootId: richChest, x: 9, y: 4}}]}"));

TEST(LoadOrder, TwoModsThatChangeDamageGiveTheSameResultInEither) {
  const auto play = [](const std::string& first, const std::string& second) {
    Scratch here;
    here.plugin(first, "");
    here.plugin(second, "", "optional: {" + first + ": ^1.0}");
    here.write("mods/one/content/items/one.yaml", treasure("edge", R"({modifiers: [
        {stat: damage_dealt, add: 0.7}, {stat: damage_dealt, factor: 1.1},
        {stat: damage_dealt, factor: 0.5, group: mood}, {stat: damage_dealt, factor: 3, chance: 0.3}]})"));
    here.write("mods/two/content/items/two.yaml", treasure("weight", R"({modifiers: [
        {stat: damage_dealt, factor: 1.37}, {stat: damage_dealt, add: 0.1},
        {stat: damage_dealt, factor: 2, group: mood}, {stat: damage_dealt, add: 4, chance: 0.6}]})"));
    TestSetup setup = pit({});
    setup.plugins.insert(setup.plugins.end(), {"one", "two"});
    setup.pluginDirs = here.testSetup().pluginDirs;
    TestGame game(setup);
    const Entity foe = post(game, {6, 4});
    for (const std::string& mod : {first, second})
      game.send(GiveItem{mod == "one" ? "edge" : "weight"});
    std::vector<float> amounts;
    for (int i = 0; i < 20; ++i) game.send(DealDamage{foe, 10, game.player()});
    for (const DamageTaken& blow : game.seen<DamageTaken>()) amounts.push_back(blow.amount);
    return amounts;
  };
  const std::vector<float> amounts = play("one", "two");
  EXPECT_EQ(amounts, play("two", "one"));
  EXPECT_THAT(amounts, testing::Contains(testing::FloatNear(10.8F * 1.1F * 0.5F * 1.37F, 0.001F)));
}

} // namespace
} // namespace kata::test
