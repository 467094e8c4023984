// What the Plugins screen is told of mods and of zips.

#include "support/probes.hpp"

#include "mods/archive.hpp"
#include "mods/plugin_choices.hpp"

#include <kata/events/plugins.hpp>
#include <kata/json.hpp>

#include <sstream>

namespace kata::test {
namespace {

class Details : public testing::Test {
protected:
  Details() {
    here.write("game.yaml", "campaign: false\ncontent: [own]\n");
    here.write("own/rooms/hall.yaml", "title: Hall\nmusic: quiet\n");
    here.write("own/images/door.png", "");
  }

  void mod(const std::string& id, const std::string& more = "") {
    here.write("plugins/" + id + "/plugin.yaml", "id: " + id + "\nversion: 1.0.0\n" + more);
  }
  void zip(const std::string& name, const std::string& manifest) {
    std::filesystem::create_directories(here.path / "plugins");
    tool::writeZip(here.path / "plugins" / name, {{{"deep/er/plugin.yaml", manifest}}});
  }

  void launch() {
    const tool::Setup setup{.home = buildFolder(),
                            .game = here.path / "game.yaml",
                            .userPlugins = here.path / "plugins"};
    ASSERT_TRUE(session.load(setup)) << terminal.str();
    choices.emplace(session, tool::ChoicesFile(here.path, setup.game, session));
    session.on<ChoiceRefused>([this](const ChoiceRefused& e, Origin) { refusal = e.reason.str(); });
    bus().publishes<ChoosePlugin, FindPlugins>();
    bus().reads<PluginChoice, PluginDetails>();
    session.start(tool::Session::Opening::NOTHING);
    send(FindPlugins{});
  }
  void send(const auto& event) {
    bus().publish(event);
    bus().flush();
    session.kernel().tick();
    session.kernel().tick();
  }
  Bus& bus() { return session.driver().bus; }
  const PluginChoice* choiceOf(Name tag) { return bus().get<PluginChoice>(tag); }
  std::string detailsOf(Name tag) { return toJson(*bus().get<PluginDetails>(tag)); }

  Scratch here;
  std::ostringstream terminal;
  tool::Session session{terminal};
  std::optional<tool::PluginChoices> choices;
  std::string refusal;
};

TEST_F(Details, TellWhatAModAddsChangesAndClashesWithBeforeItIsOn) {
  mod("red", "name: Red\nauthors: The Red team\nlicense: MIT\nconflicts: [grey]");
  here.write("plugins/red/content/rooms/hall.patch.yaml", "title: Red Hall");
  here.write("plugins/red/content/rooms/cellar.yaml", "title: Cellar");
  here.write("plugins/red/content/images/door.png", "");
  mod("blue");
  here.write("plugins/blue/content/rooms/hall.patch.yaml", "title: Blue Hall");
  mod("loud");
  here.write("plugins/loud/content/rooms/hall.patch.yaml", "music: loud");
  mod("grey");
  launch();
  EXPECT_THAT(
      detailsOf("red"),
      AllOf(HasSubstr(R"("name":"Red")"),
            HasSubstr(R"("authors":["The Red team"],"license":"MIT")"),
            HasSubstr(R"("adds":[{"folder":"rooms","count":1}])"),
            HasSubstr(R"("changes":["images/door.png","rooms/hall"])"),
            HasSubstr(
                R"([{"plugin":"blue","over":"rooms/hall.yaml"},{"plugin":"grey","over":""}])")));
  EXPECT_THAT(detailsOf("grey"), HasSubstr(R"("plugin":"red")"));
  EXPECT_THAT(detailsOf("loud"), HasSubstr(R"("clashes":[])"));
}

TEST_F(Details, AZipThatComesWhileTheGameRunsIsOfferedAndUpgradesItsPlugin) {
  mod("red");
  launch();
  zip("red.zip", "{id: red, version: 1.1.0}");
  zip("same.zip", "{id: red, version: 1.0.0}");
  zip("code.zip", "{id: code, version: 1.0.0, library: code}");
  send(FindPlugins{});
  EXPECT_TRUE(choiceOf("red.zip")->packed);
  EXPECT_TRUE(choiceOf("code.zip")->native);
  EXPECT_FALSE(choiceOf("same.zip")->packed);
  send(ChoosePlugin{"red.zip"});
  EXPECT_EQ(refusal, "");
  EXPECT_EQ(choiceOf("red.zip"), nullptr);
  EXPECT_TRUE(choiceOf("red")->on);
  EXPECT_THAT(detailsOf("red"), HasSubstr("1.1.0"));
}

TEST_F(Details, AZipThatCannotBeInstalledSaysWhyAndStays) {
  zip("needy.zip", "{id: needy, version: 1.0.0, requires: {absent: ^1.0}}");
  here.write("plugins/torn.zip", "PK");
  launch();
  EXPECT_THAT(choiceOf("torn.zip")->note.str(), HasSubstr("cannot be read as a zip"));
  send(ChoosePlugin{"needy.zip"});
  EXPECT_THAT(refusal, HasSubstr("needs absent ^1.0, which is not installed"));
  EXPECT_TRUE(choiceOf("needy.zip")->packed);
  EXPECT_EQ(choiceOf("needy"), nullptr);
}

TEST(Engine, ItsVersionIsRequiredOnlyByWhatIsOn) {
  Scratch here;
  here.plugin("future", "", "requires: {katabasis: ^9.0}");
  here.write("off.yaml", "campaign: false\npluginDirs: [mods]\nrequires: {katabasis: ^1.0}\n");
  here.write("late.yaml", "campaign: false\nrequires: {katabasis: ^9.0}\n");
  EXPECT_EQ(here.katabasis("check --game off.yaml").status, 0);
  EXPECT_THAT(here.katabasis("check --game off.yaml --enable future").err,
              HasSubstr("future 1.0.0 needs Katabasis ^9.0, but this is 1."));
  EXPECT_THAT(here.katabasis("check --game late.yaml").err,
              HasSubstr("late.yaml:2:12: this game needs Katabasis ^9.0"));
}

} // namespace
} // namespace kata::test
