#include "menus_fixture.hpp"

#include <kata/events/plugins.hpp>

namespace kata::menus {
namespace {

class PluginsScreen : public Menus {
protected:
  PluginsScreen() : Menus({.plugins = {"menus", "facts"}}) {
    happen(ShowTitle{}, PluginChoice{"facts", true, false, true}, PluginChoice{"bosses", false});
  }
};

TEST_F(PluginsScreen, ItTellsOfEachPluginAndWarnsOfNativeCode) {
  click({"Plugins"});
  EXPECT_THAT(screen(), AllOf(HasSubstr("runs with your rights"), HasSubstr("bosses|Off|"),
                              HasSubstr("facts|On|"), HasSubstr("Content only")));
  press({"down"});
  const PluginInfo& info = *game.get<PluginInfo>(Name("facts"));
  EXPECT_THAT(screen(), AllOf(HasSubstr("facts " + info.version.str()), HasSubstr("Native code"),
                              HasSubstr(info.description.str())));
  happen(StopPlugin{"facts", "it threw"});
  EXPECT_THAT(screen(), HasSubstr("Stopped, because it threw."));
}

TEST_F(PluginsScreen, ASwitchIsAskedForAndOnlyThenCanTheGameBeRestarted) {
  click({"Plugins", "Restart to apply", "facts"});
  EXPECT_TRUE(game.seen<RestartGame>().empty());
  ASSERT_EQ(game.seen<ChoosePlugin>().size(), 1);
  EXPECT_EQ(game.seen<ChoosePlugin>()[0].plugin, Name("facts"));
  EXPECT_FALSE(game.seen<ChoosePlugin>()[0].on);
  happen(PluginChoice{"facts", false});
  EXPECT_THAT(screen(), HasSubstr("off after a restart"));
  click({"Restart to apply"});
  EXPECT_EQ(game.seen<RestartGame>().size(), 1);
}

TEST_F(PluginsScreen, ItAsksBeforeItSwitchesOnNativeCodeButNotAScript) {
  happen(PluginChoice{.tag = "ghoul", .on = false, .native = true},
         PluginChoice{.tag = "bosses", .on = false, .script = true});
  click({"Plugins"});
  EXPECT_THAT(screen(), HasSubstr("A script"));
  click({"ghoul"});
  EXPECT_THAT(screen(), HasSubstr("ghoul is a program"));
  press({"confirm"});
  EXPECT_TRUE(game.seen<ChoosePlugin>().empty());
  press({"confirm"});
  click({"I trust it", "bosses"});
  const auto asked = game.seen<ChoosePlugin>();
  ASSERT_EQ(asked.size(), 2);
  EXPECT_EQ(std::tuple(asked[0].plugin, asked[0].on, asked[1].plugin),
            std::tuple(Name("ghoul"), true, Name("bosses")));
}

TEST_F(PluginsScreen, ItTellsWhoMadeAModAndWhatItChangesAndOffersAZipFirst) {
  happen(PluginChoice{.tag = "zebra.zip", .on = false, .packed = true}, PlayersPlugins{"/mods"});
  game.send(PluginDetails{"zebra.zip",
                          "zebra",
                          "Zebra",
                          "2.0.0-rc.1",
                          "Stripes.",
                          {"One", "Two"},
                          "MIT",
                          "",
                          {{"rooms", 2}},
                          {"rooms/hall"},
                          {{"horse", "mane"}, {"lion", ""}}});
  click({"Plugins"});
  EXPECT_THAT(screen(), AllOf(HasSubstr("zebra.zip|Install|"), HasSubstr("Zebra 2.0.0-rc.1"),
                              HasSubstr("By One, Two"), HasSubstr("Licence: MIT"),
                              HasSubstr("Adds: rooms (2)"), HasSubstr("Changes: rooms/hall"),
                              HasSubstr("Clashes with horse, over mane; lion")));
  EXPECT_FALSE(game.seen<FindPlugins>().empty());
  click({"Open the mods folder"});
  EXPECT_THAT(screen(), HasSubstr("/mods"));
  EXPECT_EQ(game.seen<OpenPluginFolder>().size(), 1);
}

TEST_F(PluginsScreen, TheSelectionFollowsAZipToThePluginThatItBecomes) {
  happen(PluginChoice{.tag = "z.zip", .on = false, .packed = true},
         PluginDetails{"z.zip", "zebra"});
  click({"Plugins", "z.zip"});
  game.withdraw(PluginChoice{"z.zip"});
  happen(PluginChoice{"zebra"});
  EXPECT_THAT(screen(), HasSubstr("after a restart"));
}

TEST_F(PluginsScreen, AnUpgradeOfWhatIsRunningAsksForARestart) {
  happen(PluginDetails{.tag = "facts", .version = "9.0.0"});
  click({"Plugins", "Restart to apply"});
  EXPECT_EQ(game.seen<RestartGame>().size(), 1);
}

TEST_F(PluginsScreen, ARefusalIsShownAsItWasWritten) {
  click({"Plugins"});
  happen(ChoiceRefused{"it needs {key:dash} and {reason}"});
  EXPECT_THAT(screen(), HasSubstr("it needs {key:dash} and {reason}"));
  press({"confirm"});
  EXPECT_TRUE(says("bosses"));
}

TEST_F(PluginsScreen, AfterACrashTheTitleOffersOnceToGoOnWithoutThePlugin) {
  happen(LastCrash{"bosses", "handling 'think'", "logs/crash.txt", true});
  EXPECT_THAT(screen(), AllOf(HasSubstr("bosses crashed while handling 'think'"),
                              HasSubstr("logs/crash.txt")));
  click({"Go on without it"});
  ASSERT_EQ(game.seen<ChoosePlugin>().size(), 1);
  EXPECT_EQ(game.seen<ChoosePlugin>()[0].plugin, Name("bosses"));
  EXPECT_FALSE(game.seen<ChoosePlugin>()[0].on);
  happen(GameStarted{});
  happen(ShowTitle{});
  EXPECT_TRUE(says("New Game"));
}

TEST_F(PluginsScreen, OrToTryItAgain) {
  happen(LastCrash{"bosses", "starting", "crash.txt", true});
  click({"Try it again"});
  EXPECT_EQ(game.seen<RestartGame>().size(), 1);
  EXPECT_TRUE(game.seen<ChoosePlugin>().empty());
}

TEST_F(PluginsScreen, ACrashOfAPluginThatCannotBeLeftOutIsOnlyTold) {
  happen(LastCrash{"display", "starting", "crash.txt", false});
  EXPECT_THAT(screen(), AllOf(HasSubstr("display crashed"), Not(HasSubstr("without it"))));
}

} // namespace
} // namespace kata::menus
