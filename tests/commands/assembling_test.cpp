// Games that an integrator puts together.

#include "support/probes.hpp"

namespace kata::test {
namespace {

namespace fs = std::filesystem;

constexpr std::array gameParts{"enemies", "bosses", "cerberus", "narrative", "npcs"};

class Combination : public testing::TestWithParam<unsigned> {
protected:
  static bool isOn(std::string_view id) {
    return (GetParam() >> (std::ranges::find(gameParts, id) - gameParts.begin()) & 1) != 0;
  }

  /// A room has its foe if the plugin is on, and otherwise clears by itself.
  static std::string visit(const char* room, const char* plugin, const char* arrival) {
    const std::string cleared = fmt::format("{{roomCleared: {{roomId: {}}}}}", room);
    return fmt::format("  - publish: {{enterRoom: {{roomId: {}}}}}\n", room) +
           (isOn(plugin) ? fmt::format("  - expect: {}\n  - never: {}\n", arrival, cleared)
                         : fmt::format("  - expect: {}\n", cleared));
  }

  static std::string meetTheSage() {
    const std::string steps = "  - publish: {spawnNpc: {entity: $sage, npcId: tutorialGuide, "
                              "x: 16, y: 20}}\n  - wait: 0.1\n  - press: interact\n";
    if (!isOn("npcs")) return steps + "  - never: startDialogue\n";
    if (!isOn("narrative")) return steps + "  - expect: {npcInteractionFinished: {npc: $sage}}\n";
    return steps + "  - expect: {startDialogue: {npc: $sage}}\n  - press: cancel\n"
                   "  - expect: {dialogueFinished: {npc: $sage}}\n";
  }

  Scratch here;
};

TEST_P(Combination, ChecksWithNoErrorAndPlays) {
  std::string game = "extends: default\nplugins:\n";
  for (const char* id : gameParts) game += fmt::format("  {}: {}\n", id, isOn(id));
  here.write("game.yaml", game);
  here.write("tour.yaml", "game: game.yaml\nroom: selection\nsteps:\n" + meetTheSage() +
                              visit("kennels1", "enemies", "{spawnEntity: {kind: rat}}") +
                              visit("kennelsLair", "cerberus", "cerberusAssembled") +
                              visit("abyssThrone", "bosses", "demonStateChanged") +
                              "  - noState: {pluginInfo: {status: stopped}}\n");
  for (const char* command : {"check --game game.yaml", "scenario tour.yaml"}) {
    const Outcome outcome = here.katabasis(command);
    EXPECT_EQ(outcome.status, 0) << game << outcome.err;
  }
}

INSTANTIATE_TEST_SUITE_P(OnAndOff, Combination, testing::Range(0U, 1U << gameParts.size()));

class Example : public testing::TestWithParam<std::string> {
protected:
  const fs::path folder = sourceFolder() / "docs/examples" / GetParam();
  Scratch here;
};

TEST_P(Example, ChecksCleanAndPassesItsScenario) {
  const Outcome checked =
      here.katabasis(fmt::format("check --game '{}/game.yaml'", folder.string()));
  EXPECT_THAT(checked.out, testing::StartsWith("0 errors, ")) << checked.err;
  EXPECT_THAT(checked.err, testing::Not(testing::ContainsRegex("examples/[^\n]*warning")));
  const Outcome played = here.katabasis(fmt::format("scenario '{}/test.yaml'", folder.string()));
  EXPECT_EQ(played.status, 0) << played.err;
}

TEST_P(Example, PassesTheJobOnThePageAboutCi) {
  fs::copy(folder, here.path, fs::copy_options::recursive);
  fs::create_directory(here.path / "tests");
  fs::rename(here.path / "test.yaml", here.path / "tests/test.yaml");
  std::istringstream page(contentsOf(sourceFolder() / "docs/integrating/ci.md"));
  constexpr std::string_view program = "katabasis ";
  for (std::string line; std::getline(page, line);) {
    if (!line.starts_with(program)) continue;
    const Outcome outcome = here.katabasis(line.substr(program.size()));
    EXPECT_EQ(outcome.status, 0) << line << '\n' << outcome.err;
  }
  EXPECT_THAT(contentsOf(here.path / "scenarios.xml"), HasSubstr(R"(tests="1" failures="0")"));
}

TEST_P(Example, IsWhatTheIntegratorsPageShows) {
  const std::string page = contentsOf(sourceFolder() / "docs/integrating/assembling.md");
  for (const auto& file : fs::recursive_directory_iterator(folder)) {
    const std::string name = file.path().lexically_relative(folder.parent_path());
    if (!file.is_regular_file() || page.find("(../examples/" + name + ")") != std::string::npos)
      continue;
    EXPECT_THAT(page, HasSubstr("# " + name + "\n" + contentsOf(file)));
  }
}

INSTANTIATE_TEST_SUITE_P(Docs, Example, testing::Values("boss-rush", "peaceful", "rebalance"));

} // namespace
} // namespace kata::test
