#include <kata/events/combat.hpp>
#include <kata/events/drawing.hpp>
#include <kata/events/physics.hpp>
#include <kata/testing.hpp>

#include <gmock/gmock.h>

namespace kata {
namespace {

constexpr auto effects = R"(effects:
  - {id: venom, seconds: 4, damage: 2, maxStacks: 3, modifiers: {stat: damage_taken, via: attack, add: 1}}
  - {id: deepDaze, base: daze, modifiers: {stat: damage_taken, factor: 2}}
  - {id: daze, base: freeze, seconds: 1}
  - {id: tar, base: slow, modifiers: {stat: move_speed, factor: 0.25}}
  - {id: longer, seconds: 2, refresh: extend}
  - {id: fixed, seconds: 2, refresh: keep}
  - {id: warm, permanent: true, immune: freeze}
  - {id: ward, permanent: true, modifiers: {stat: damage_taken, blocks: true, charges: 2}}
  - {id: bomb, seconds: 9, triggers: {on: death, publish: {hitArea: {x: $x, y: $y, radius: 3, amount: 7}}}}
)";

class Statuses : public testing::Test {
protected:
  Entity fighter() {
    const Entity entity = game.mint();
    game.send(Fighter{entity, "monster", 100}, Body{entity, 5, 5});
    return entity;
  }
  void apply(const char* effect, int stacks = 1) {
    game.send(ApplyEffect{.target = victim, .effect = named<Effect>(effect), .stacks = stacks});
  }
  const StatusEffect* status(Name tag) { return game.get<StatusEffect>(victim, tag); }
  float secondsUntilGone(Name tag) {
    const Ticks from = game.ticks();
    game.waitUntil([&] { return !status(tag); }, 60);
    return toSeconds(game.ticks() - from);
  }
  float factor(Stat stat) {
    float product = 1;
    for (const Modifier& it : game.all<Modifier>(victim))
      product *= it.stat == stat ? it.factor : 1;
    return product;
  }

  TestGame game{{.plugins = {"combat"}, .documents = {{"effects/test.yaml", effects}}}};
  Entity victim = fighter();
};

TEST_F(Statuses, StacksMultiplyDamageAndModifiersUpToTheMost) {
  apply("venom");
  apply("venom", 9);
  EXPECT_EQ(status("venom")->stacks, 3);
  game.wait(1);
  EXPECT_EQ(game.health(victim), 94);
  EXPECT_EQ(game.seen<DamageTaken>().at(0).via, Name("effect"));
  game.send(DealDamage{.target = victim, .amount = 1, .via = "attack"});
  EXPECT_EQ(game.health(victim), 90);
  secondsUntilGone("venom");
  EXPECT_TRUE(game.all<Modifier>().empty());
  EXPECT_TRUE(game.all<Sprite>(victim).empty());
}

TEST_F(Statuses, ApplyingAgainRenewsExtendsOrKeepsTheTime) {
  for (const auto& [id, left] : {std::pair("venom", 4.0), {"longer", 3.0}, {"fixed", 1.0}}) {
    apply(id);
    game.wait(1);
    apply(id);
    EXPECT_NEAR(secondsUntilGone(id), left, 0.06) << id;
  }
}

TEST_F(Statuses, OneTakesWhatItLacksFromItsBasesAndIsKnownByTheirRoot) {
  apply("DEEPdaze");
  ASSERT_NE(status("deepDaze"), nullptr);
  EXPECT_EQ(status("deepDaze")->effect, Effect::FREEZE);
  EXPECT_EQ(status("deepDaze")->icon, Name("icon_freeze"));
  EXPECT_EQ(std::pair(factor(Stat::MOVE_SPEED), factor(Stat::DAMAGE_TAKEN)), std::pair(0.0F, 2.0F));
  EXPECT_NEAR(secondsUntilGone("deepDaze"), 1, 0.04);
  apply("tar");
  EXPECT_EQ(factor(Stat::MOVE_SPEED), 0.25F) << "its own modifier takes the place of its base's";
}

TEST_F(Statuses, AnImmunityEndsAndPreventsAllThatAreBasedOnIt) {
  apply("daze");
  apply("warm");
  EXPECT_EQ(status("daze"), nullptr);
  apply("deepDaze");
  apply("slow");
  EXPECT_EQ(status("deepDaze"), nullptr);
  EXPECT_NE(status("slow"), nullptr);
  game.wait(30);
  game.send(RemoveEffect{victim, named<Effect>("warm")});
  apply("daze");
  EXPECT_NE(status("daze"), nullptr);
}

TEST_F(Statuses, OneEndsWithItsChargesAndApplyingItAgainRefillsThem) {
  apply("ward");
  game.send(DealDamage{victim, 10});
  apply("ward");
  game.send(DealDamage{victim, 10});
  EXPECT_NE(status("ward"), nullptr);
  game.send(DealDamage{victim, 10});
  EXPECT_EQ(status("ward"), nullptr);
  EXPECT_EQ(game.health(victim), 100);
}

TEST_F(Statuses, OneWithNoArtIsStillSeen) {
  apply("venom");
  EXPECT_EQ(game.get<Sprite>(victim, Name("venom"))->animation, Name("motes"));
  EXPECT_EQ(status("venom")->icon, Name("icon_status"));
}

TEST_F(Statuses, ItsTriggersHearItsBearersDeath) {
  const Entity beside = fighter();
  apply("bomb");
  game.send(DealDamage{victim, 100});
  EXPECT_EQ(game.health(beside), 93);
}

TEST_F(Statuses, TheyGoOnThroughAReload) {
  apply("venom", 2);
  apply("ward");
  game.send(DealDamage{victim, 10});
  game.reload("combat");
  game.send(DealDamage{victim, 10}, DealDamage{victim, 10});
  game.wait(1);
  EXPECT_EQ(game.health(victim), 86);
}

TEST_F(Statuses, AnUnknownOneIsNamedWithTheNearest) {
  apply("venon");
  EXPECT_THAT(game.problems(),
              testing::HasSubstr("there is no effect 'venon': did you mean 'venom'?"));
}

} // namespace
} // namespace kata
