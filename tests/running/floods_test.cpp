// Who is stopped for a flood, in the shipped game.

#include "support/probes.hpp"

#include <kata/events/spawning.hpp>

namespace kata::test {
namespace {

using testing::StartsWith;

class Floods : public Probes {
protected:
  /// Its id comes before those of the plugins that answer it, and it requires none of them.
  TestGame& begin(const std::string& settings = "{}") {
    mods.plugin("a-mod", "flooder", "settings: " + settings);
    TestSetup setup = mods.testSetup();
    setup.plugins.insert(setup.plugins.end(), {"enemies", "player", "items", "hud"});
    setup.room = "{layout: '..........', entryPoints: [{id: start, x: 1, y: 0}]}";
    running.emplace(setup).tick();
    return *running;
  }

  void expectOnlyTheModStopped(const std::string& why) {
    EXPECT_THAT(stopped(), ElementsAre(AllOf(StartsWith("a-mod: "), HasSubstr(why))));
  }

  std::ptrdiff_t rats() {
    return std::ranges::count(running->all<EntityKind>(), "rat", &EntityKind::kind);
  }
};

class Answering : public Floods, public testing::WithParamInterface<const char*> {};

TEST_P(Answering, AModThatAnswersEachSpawnWithMoreIsStoppedAndWhatItSpawnedGoes) {
  TestGame& game = begin(GetParam());
  game.spawn("rat", {5, 0});
  game.tick(3);
  expectOnlyTheModStopped("it flooded the bus");
  EXPECT_EQ(rats(), 1);
}

INSTANTIATE_TEST_SUITE_P(Floods, Answering,
                         testing::Values("{answers: spawnEntity}", "{answers: entityKind}",
                                         "{answers: entityKind, spawns: 2}",
                                         "{answers: spawnEntity, spawns: 500}"),
                         [](const auto& test) { return std::to_string(test.index); });

TEST_F(Floods, APluginThatOnlyAnswersOneGreatBurstIsNotBlamedForIt) {
  begin("{spawns: 700000}");
  order("a-mod", "swarm");
  expectOnlyTheModStopped("it flooded the bus while handling 'order'");
  EXPECT_EQ(rats(), 0);
}

TEST_F(Floods, LongTextsAreLimitedByTheirBytes) {
  begin();
  order("a-mod", "rant");
  expectOnlyTheModStopped("more than 256 MiB of text");
}

TEST_F(Floods, SoIsStateThatPilesUpTickByTick) {
  begin();
  for (int i = 0; i < 2; ++i) order("a-mod", "hoard");
  EXPECT_THAT(stopped(), IsEmpty());
  order("a-mod", "hoard");
  expectOnlyTheModStopped("it retains more than 256 MiB");
  EXPECT_TRUE(running->all<Mark>().empty());
}

} // namespace
} // namespace kata::test
