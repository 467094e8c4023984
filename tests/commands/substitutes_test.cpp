// `implements`: an outside plugin in the place of a shipped one.

#include "support/probes.hpp"

#include "mods/plugin_choices.hpp"

#include <kata/events/combat.hpp>
#include <kata/events/plugins.hpp>
#include <kata/events/rooms.hpp>

#include <sstream>

namespace kata::test {
namespace {

using testing::ContainsRegex;
using testing::Not;

class Substitute : public testing::Test {
protected:
  Substitute() { here.plugin("plain", "plain_combat", "implements: {combat: 1.0.0}"); }

  Outcome run(const std::string& command, const std::string& plugins) const {
    here.write("game.yaml", "extends: default\npluginDirs: [mods]\nplugins: " + plugins);
    return here.katabasis(command + " --game game.yaml");
  }
  TestSetup fight() const {
    TestSetup setup = here.testSetup();
    setup.plugins.insert(setup.plugins.end(), {"enemies", "player"});
    setup.room = "{layout: ['.....', '.....'], entryPoints: [{id: a, x: 1, y: 0}], "
                 "enemySpawns: [{kind: rat, x: 2, y: 0}]}";
    return setup;
  }

  Scratch here;
};

TEST_F(Substitute, CarriesAFightBetweenShippedPluginsByItsOwnRules) {
  TestGame game(fight());
  EXPECT_EQ(game.get<PluginInfo>(Name("combat"))->reason.view(), "plain takes its place");
  ASSERT_TRUE(game.waitUntil([&] { return game.health(game.player()) < 100; }, 5));
  EXPECT_EQ(game.health(game.player()), 90);
  game.hold("right"); // to face the Rat
  EXPECT_TRUE(game.waitUntil(
      [&] {
        game.press("attack");
        return !game.seen<RoomCleared>().empty();
      },
      20));
  ASSERT_EQ(game.seen<EntityDied>().size(), 1U);
  EXPECT_EQ(game.seen<EntityDied>()[0].publisher, Name("plain"));
  EXPECT_TRUE(game.seen<RoomCleared>().at(0).earned);
}

TEST_F(Substitute, TakesWhatRequiresTheOriginalWithItWhenItStops) {
  TestGame game(fight());
  game.publish(StopPlugin{"plain"});
  game.tick();
  EXPECT_EQ(game.get<PluginInfo>(Name("enemies"))->reason.view(),
            "it requires plain, which stopped");
}

TEST_F(Substitute, LoadsBeforeWhatNeedsItAndTheShippedGameChecksWithIt) {
  const std::string plugins = "{plain: true, combat: false}";
  EXPECT_THAT(
      run("plugins", plugins).out,
      ContainsRegex("[0-9]  plain .*[0-9]  bosses .*off  combat [^\n]*plain takes its place"));
  const Outcome outcome = run("check", plugins);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err, AllOf(Not(HasSubstr("not meant to run without")),
                                 HasSubstr("asks for 'launchProjectile', which no plugin")));
}

TEST_F(Substitute, IsRefusedBesideTheOriginalOrAnotherOrInTheWrongVersion) {
  EXPECT_THAT(run("check", "{plain: true}").err,
              ContainsRegex("plain/plugin.yaml:4:[0-9]+: plain implements combat, and both are on: "
                            ".*`combat: false`"));
  here.plugin("other", "", "implements: {combat: 2.0.0}");
  EXPECT_THAT(run("check", "{plain: true, other: true, combat: false}").err,
              HasSubstr("other and plain both implement combat"));
  EXPECT_THAT(run("check", "{other: true, combat: false}").err,
              HasSubstr("needs combat ^1.0, but mods/other implements version 2.0.0"));
  here.plugin("other", "", "implements: {combat: ^1.0}");
  EXPECT_THAT(run("check", "{other: true, combat: false}").err,
              HasSubstr("this is not another plugin's id with one version"));
}

TEST_F(Substitute, ThatMisspellsTheOriginalIsToldSo) {
  here.plugin("other", "", "implements: {hdu: 1.0.0}");
  EXPECT_THAT(run("check", "{other: true}").err, HasSubstr("did you mean 'hud'?"));
}

TEST_F(Substitute, StandsInForAScenarioThatListsItsPlugins) {
  here.write("fight.yaml",
             "plugins: [enemies]\nsteps: [state: {pluginInfo: {tag: plain, status: on}}]");
  const Outcome outcome = run("scenario fight.yaml", "{plain: true, combat: false}");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

class PlayersSubstitute : public Substitute {
protected:
  /// The shipped game with `mods/` as the player's own folder.
  void launch() {
    choices.reset();
    session.emplace(terminal);
    tool::Setup setup{.home = buildFolder(), .userPlugins = here.path / "mods", .leftOut = leftOut};
    const tool::ChoicesFile file(here.path / "config", setup.game, *session);
    setup.chosen = file.chosen();
    ASSERT_TRUE(session->load(setup)) << terminal.str();
    choices.emplace(*session, file);
    session->on<ChoiceRefused>(
        [this](const ChoiceRefused& e, Origin) { refusal = e.reason.str(); });
    session->driver().bus.publishes<ChoosePlugin>();
    session->start(tool::Session::Opening::NOTHING);
  }

  /// Chooses, and starts again. Returns why not, if it is refused.
  std::string choose(Name plugin, bool on) {
    launch();
    session->driver().bus.publish(ChoosePlugin{plugin, on});
    session->driver().bus.flush();
    session->kernel().tick();
    session->kernel().tick();
    launch();
    return std::exchange(refusal, "");
  }
  bool runs(const std::string& plugin) const { return session->assembly.plan.isOn(plugin); }

  tool::Reasons leftOut;
  std::ostringstream terminal;
  std::optional<tool::Session> session;
  std::optional<tool::PluginChoices> choices;
  std::string refusal;
};

TEST_F(PlayersSubstitute, TakesOverWithOneChoiceAndGivesTheOriginalBackWithAnother) {
  EXPECT_EQ(choose("plain", true), "");
  EXPECT_TRUE(runs("plain") && runs("enemies") && !runs("combat"));
  EXPECT_EQ(choose("combat", true), "plain takes its place; switch that off");
  EXPECT_EQ(choose("plain", false), "");
  EXPECT_TRUE(!runs("plain") && runs("enemies") && runs("combat"));
}

TEST_F(PlayersSubstitute, GivesTheOriginalBackWhenItIsLeftOut) {
  choose("plain", true);
  leftOut["plain"] = "it crashed";
  launch();
  EXPECT_TRUE(!runs("plain") && runs("enemies") && runs("combat"));
}

TEST_F(PlayersSubstitute, CannotBeMereDataNorTakeThePluginsScreenAway) {
  here.plugin("amnesia", "", "implements: {saves: 1.0.0}");
  here.plugin("jailer", "probe", "implements: {menus: 1.0.0}");
  EXPECT_EQ(choose("amnesia", true), "it has no code, so it cannot take the place of saves");
  EXPECT_THAT(choose("jailer", true), HasSubstr("which this game keeps on"));
  EXPECT_TRUE(runs("saves") && runs("menus"));
}

} // namespace
} // namespace kata::test
