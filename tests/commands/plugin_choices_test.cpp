// The program's side of the Plugins screen.

#include "support/probes.hpp"

#include "mods/plugin_choices.hpp"

#include <kata/events/plugins.hpp>

#include <sstream>

namespace kata::test {
namespace {

/// `quest` requires `base`; `extra` is off and requires `library`; `rival` conflicts with `base`.
class Choices : public testing::Test {
protected:
  Choices() {
    here.plugin("core", "probe", "essential: true\nrequires: {ground: ^1.0}");
    here.plugin("ground", "");
    here.plugin("base", "");
    here.plugin("quest", "", "requires: {base: ^1.0}");
    here.plugin("library", "");
    here.plugin("extra", "", "requires: {library: ^1.0}");
    here.plugin("rival", "", "conflicts: [base]");
    here.plugin("picky", "", "requires: {base: ^7.0}");
    here.write("game.yaml",
               "campaign: false\npluginDirs: [mods]\nplugins: {core: true, quest: true}\n");
  }

  void launch(std::vector<std::string> enable = {}) {
    choices.reset();
    session.emplace(terminal);
    tool::Setup setup{
        .home = buildFolder(), .game = here.path / "game.yaml", .enable = std::move(enable)};
    const tool::ChoicesFile file(here.path / "config", setup.game, *session);
    setup.chosen = file.chosen();
    ASSERT_TRUE(session->load(setup)) << terminal.str();
    choices.emplace(*session, file);
    session->on<ChoiceRefused>(
        [this](const ChoiceRefused& e, Origin) { refusal = e.reason.str(); });
    session->driver().bus.publishes<ChoosePlugin, PluginChoice>();
    session->start(tool::Session::Opening::NOTHING);
    session->kernel().tick();
  }

  /// Returns why not, if it is refused.
  std::string choose(Name plugin, bool on) {
    session->driver().bus.publish(ChoosePlugin{plugin, on});
    session->driver().bus.flush();
    session->kernel().tick();
    session->kernel().tick();
    return std::exchange(refusal, "");
  }
  const PluginChoice& choiceOf(Name plugin) {
    return *session->driver().bus.get<PluginChoice>(plugin);
  }
  bool runs(const std::string& plugin) const { return session->assembly.plan.isOn(plugin); }

  Scratch here;
  std::ostringstream terminal;
  std::optional<tool::Session> session;
  std::optional<tool::PluginChoices> choices;
  std::string refusal;
};

TEST_F(Choices, APluginGoesOffWithItsDependantsFromTheNextStart) {
  launch();
  EXPECT_EQ(choose("base", false), "");
  EXPECT_FALSE(choiceOf("quest").on);
  EXPECT_TRUE(runs("quest"));
  launch();
  EXPECT_FALSE(runs("base") || runs("quest"));
  EXPECT_EQ(choose("quest", true), "");
  launch();
  EXPECT_TRUE(runs("base") && runs("quest"));
}

TEST_F(Choices, APluginComesOnWithWhatItRequires) {
  launch();
  EXPECT_FALSE(choiceOf("extra").on || choiceOf("extra").native);
  EXPECT_EQ(choose("extra", true), "");
  EXPECT_TRUE(choiceOf("library").on);
  launch();
  EXPECT_TRUE(runs("extra") && runs("library"));
}

TEST_F(Choices, WhatCannotBeHadIsRefusedWithItsReasonAndNothingIsKept) {
  launch({"extra"});
  EXPECT_TRUE(choiceOf("ground").essential && choiceOf("core").native);
  EXPECT_THAT(choose("ground", false), HasSubstr("cannot run without ground"));
  EXPECT_THAT(choose("rival", true), AllOf(HasSubstr("conflict"), HasSubstr("base")));
  EXPECT_THAT(choose("picky", true), HasSubstr("^7.0"));
  EXPECT_THAT(choose("extra", false), HasSubstr("command line"));
  EXPECT_THAT(choose("library", false), HasSubstr("command line"));
  EXPECT_THAT(choose("nobody", true), HasSubstr("no plugin 'nobody'"));
  EXPECT_FALSE(std::filesystem::exists(here.path / "config/plugins.yaml"));
}

TEST_F(Choices, AFileThatIsBrokenOrNewerIsReportedAndNeverWrittenOver) {
  for (const char* text : {"version: 1\ngames: [\n", "version: 3\ngames: 7\n"}) {
    const auto file = here.write("config/plugins.yaml", text);
    terminal.str("");
    launch();
    EXPECT_THAT(terminal.str(), HasSubstr(file.string() + ":"));
    EXPECT_THAT(choose("quest", false), HasSubstr("mend or remove it"));
    EXPECT_TRUE(choiceOf("quest").on);
    EXPECT_EQ(contentsOf(file), text);
  }
}

TEST_F(Choices, OtherGamesAndPluginsThatAreGoneKeepTheirChoices) {
  launch();
  choose("rival", false);
  const auto file = here.path / "config/plugins.yaml";
  // As a second copy of the game would, while this one runs.
  here.write("config/plugins.yaml",
             contentsOf(file) + "    gone: true # for now\n  default: {quest: false}\n");
  EXPECT_EQ(choose("extra", true), "");
  launch();
  EXPECT_TRUE(runs("quest") && runs("extra"));
  EXPECT_THAT(contentsOf(file),
              AllOf(HasSubstr("\"default\""), HasSubstr("\"gone\": true  # for now")));
}

} // namespace
} // namespace kata::test
