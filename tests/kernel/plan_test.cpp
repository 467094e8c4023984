#include "support/probes.hpp"
#include <kata/version.hpp>

#include <kata/json.hpp>

#include <rapidcheck.h>

namespace kata::test {
namespace {

class Planning : public testing::Test {
protected:
  /// The load order of a game with these `plugins`.
  std::vector<std::string> order(const std::string& plugins) {
    plan = tool::assemble(
               {.home = buildFolder(),
                .game = mods.write("my-game.yaml", "pluginDirs: [mods]\nplugins:\n" + plugins)},
               session.documents, session.diagnostics.problems)
               .plan;
    std::vector<std::string> ids;
    ids.reserve(plan.on.size());
    for (const auto& plugin : plan.on) ids.push_back(plugin.manifest.id);
    return ids;
  }

  Scratch mods;
  std::ostringstream terminal;
  tool::Session session{terminal};
  kernel::Plan plan;
};

TEST_F(Planning, DependenciesLoadFirstThenIdsAndWhatIsRequiredComesAlong) {
  mods.plugin("a", "", "requires: {z: ^1.0}\noptional: {m: ^1.0, absent: ^1.0, unasked: ^1.0}");
  for (const char* id : {"b", "m", "z", "unasked"}) mods.plugin(id, "");
  EXPECT_THAT(order("  m: true\n  a: true\n  b: yes"), ElementsAre("b", "m", "z", "a"));
  EXPECT_EQ(terminal.str(), "");
}

TEST_F(Planning, AnyGraphWithoutACycleLoadsEachPluginAfterWhatItRequires) {
  EXPECT_TRUE(rc::check([&](const std::array<std::uint8_t, 6>& edges, std::uint8_t turn) {
    const auto id = [&](std::size_t i) { return fmt::format("p{}", (i * 5 + turn) % 6); };
    std::string all;
    for (std::size_t i = 0; i < 6; ++i) {
      std::string needs;
      for (std::size_t j = 0; j < i; ++j)
        if ((edges[i] >> j & 1) != 0) needs += id(j) + ',';
      mods.plugin(id(i), "", "requires: [" + needs + "]");
      all += fmt::format("  {}: true\n", id(i));
    }
    const auto ids = order(all);
    RC_ASSERT(ids.size() == 6U);
    for (std::size_t i = 0; i < 6; ++i)
      for (std::size_t j = 0; j < i; ++j)
        RC_ASSERT((edges[i] >> j & 1) == 0 ||
                  std::ranges::find(ids, id(j)) < std::ranges::find(ids, id(i)));
  }));
}

// Plugin i may need any other, and so cycles come up too.
TEST_F(Planning, AnyWishIsEitherMetExactlyOrRefused) {
  constexpr unsigned count = 5;
  using Bits = std::array<std::uint8_t, count>;
  const auto anyBits = rc::gen::resize(100, rc::gen::arbitrary<Bits>());
  EXPECT_TRUE(rc::check([&] {
    const Bits some = *anyBits, others = *anyBits, wishes = *anyBits;
    Bits needs{};
    unsigned wanted = 0, banned = 0;
    std::string game;
    for (unsigned i = 0; i < count; ++i) {
      needs[i] = static_cast<std::uint8_t>(some[i] & others[i] & (others[i] >> 3));
      std::string list;
      for (unsigned j = 0; j < count; ++j)
        if ((needs[i] >> j & 1) != 0) list += fmt::format("p{},", j);
      mods.plugin(fmt::format("p{}", i), "", "requires: [" + list + "]");
      if (wishes[i] % 4 > 1) continue;
      (wishes[i] % 4 == 1 ? wanted : banned) |= 1U << i;
      game += fmt::format("  p{}: {}\n", i, wishes[i] % 4 == 1);
    }
    unsigned loadable = 0;
    for (unsigned turn = 0; turn < count * count; ++turn) {
      const unsigned i = turn % count;
      if ((wanted >> i & 1) != 0) wanted |= needs[i];
      if ((needs[i] & ~loadable) == 0 && (banned >> i & 1) == 0) loadable |= 1U << i;
    }

    const int errors = session.diagnostics.problems.errors();
    unsigned on = 0;
    for (const std::string& id : order(game)) on |= 1U << (id[1] - '0');
    const bool met = session.diagnostics.problems.errors() == errors;
    RC_ASSERT(met == ((wanted & ~loadable) == 0));
    RC_ASSERT(!met || on == wanted);
  }));
}

TEST_F(Planning, AnOptionalPluginThatIsOnMustFit) {
  mods.plugin("a", "", "optional: {b: ^2}");
  mods.plugin("b", "", "requires: [a]");
  EXPECT_THAT(order("  a: true"), ElementsAre("a"));
  EXPECT_EQ(terminal.str(), "");
  order("  b: true");
  EXPECT_THAT(terminal.str(), HasSubstr("a 1.0.0, which needs b ^2, but "));
}

TEST_F(Planning, ACycleGivesWayAtAnOptional) {
  mods.plugin("a", "", "requires: [c]");
  mods.plugin("b", "", "optional: [a]");
  mods.plugin("c", "", "requires: [b]");
  EXPECT_THAT(order("  a: true"), ElementsAre("b", "c", "a"));
  EXPECT_EQ(terminal.str(), "");
}

TEST_F(Planning, ANeedIsTracedToABrokenManifestOrASlip) {
  mods.plugin("a", "", "requires: [torn, physcs]");
  mods.write("mods/torn/plugin.yaml", "id: [");
  order("  a: true\ncontent: [my-game.yaml]");
  for (const char* message : {"a 1.0.0 needs torn *, whose manifest has mistakes\n  mend ",
                              "did you mean 'physics'? If not, install physcs or disable a",
                              "my-game.yaml' is a file, not a folder"})
    EXPECT_THAT(terminal.str(), HasSubstr(message));
}

TEST_F(Planning, EachImpossibleWishIsExplained) {
  mods.plugin("base", "");
  mods.plugin("needy", "", "requires: {base: ^1.0, ghost: ^2}");
  mods.plugin("picky", "", "requires: {needy: ^2.1}\nconflicts: [egg]");
  mods.plugin("egg", "", "requires: {hen: ^1}");
  mods.plugin("hen", "", "requires: {egg: ^1}");
  mods.write("mods/twin/plugin.json", R"({"id": "hen", "version": "1"})");
  order("  picky: true\n  base: false\n  egg: true\n  pikcy: true");
  for (const char* message :
       {"my-game.yaml:4:3: picky 1.0.0 needs needy 1.0.0, which needs base ^1.0, which ",
        "my-game.yaml:4 disables\n  enable base or disable picky",
        "needs ghost ^2, which is not installed", "picky 1.0.0 needs needy ^2.1, but ",
        "picky conflicts with egg, and both are on: ",
        "my-game.yaml:5 enables egg\n  disable picky or egg", "in a cycle: egg -> hen -> egg",
        "the plugin 'hen' is also in ",
        "my-game.yaml:6:3: no plugin 'pikcy' is installed\n  did you mean 'picky'?"})
    EXPECT_THAT(terminal.str(), HasSubstr(message));
}

TEST_F(Planning, MorePluginsThanTheLimitAreRefused) {
  std::string all;
  for (std::size_t i = 0; i <= kernel::Plan::mostPlugins; ++i) {
    const std::string id = "p" + std::to_string(i);
    mods.write("mods/" + id + "/plugin.yaml", "version: 1\nid: " + id);
    all += "  " + id + ": true\n";
  }
  order(all);
  EXPECT_THAT(terminal.str(), testing::HasSubstr("more than 990 plugins are on"));
}

TEST_F(Planning, AMalformedManifestIsExplained) {
  mods.write("mods/a/plugin.yaml",
             "id: a b\nversion: one\nlibrary: ../x\nrequires: {b: soon}\nesential: true");
  order("");
  for (const char* message :
       {"plugin.yaml:1:5: 'a b' cannot be", "plugin.yaml:2:10: 'one' is not a version",
        "plugin.yaml:3:10: '../x' cannot be",
        "plugin.yaml:4:12: this is not a plugin's id with a range", "did you mean 'essential'?"})
    EXPECT_THAT(terminal.str(), HasSubstr(message));
}

TEST_F(Planning, SettingsMergeThroughEveryGameThatIsExtended) {
  mods.plugin("a", "", "settings: {rat: {health: 1, speed: 2, size: 3}, items: [x]}");
  mods.write("base/game.yaml", "pluginDirs: ['..\\mods']\nplugins: {a: {rat: {health: 5}}}");
  order("  a: {rat: {speed: 6}, items: [y]}\nextends: base/game.yaml");
  ASSERT_EQ(plan.on.size(), 1) << terminal.str();
  EXPECT_EQ(toJson(plan.on[0].settings),
            R"({"rat":{"health":5,"speed":6,"size":3},"items":["y"]})");
}

TEST_F(Planning, AGameThatExtendsItselfIsRefused) {
  order("extends: my-game.yaml");
  EXPECT_THAT(terminal.str(), HasSubstr("my-game.yaml:3:10: these game files extend one another"));
}

TEST(Versions, RangesMeanWhatTheyDoElsewhere) {
  using kata::satisfies;
  for (const char* range :
       {"*", "^1.0", "^1.10", "~1.10", "1", "1.10", "=1.10.2", ">=1.9 <2", ">1.9, <=1.10"})
    EXPECT_EQ(satisfies({{1, 10, 2}}, range), true) << range;
  for (const char* range : {"^2", "^1.11", "~1.9", "1.1", ">1.10", "<1.10", "^0.1"})
    EXPECT_EQ(satisfies({{1, 10, 2}}, range), false) << range;
  EXPECT_EQ(satisfies({{0, 2, 0}}, "^0.1"), false);
  for (const char* range : {"soon", "^", "1..2", "=>1", "1.2.3.4"})
    EXPECT_EQ(satisfies({{1, 0, 0}}, range), std::nullopt) << range;
}

TEST(Versions, PreReleasesComeInSemanticOrder) {
  const std::vector<std::string> rising{"0.9.9",        "1.0.0-2",       "1.0.0-10",
                                        "1.0.0-alpha",  "1.0.0-alpha.3", "1.0.0-alpha.x",
                                        "1.0.0-beta.9", "1.0.0-beta.12", "1.0.0-rc-1",
                                        "1.0.0",        "1.0.1-0"};
  for (std::size_t i = 0; i < rising.size(); ++i) {
    EXPECT_EQ(parseVersion(rising[i]).value().str(), rising[i]);
    for (std::size_t j = 0; j < rising.size(); ++j)
      EXPECT_EQ(parseVersion(rising[i]) < parseVersion(rising[j]), i < j) << rising[i] << rising[j];
  }
  EXPECT_EQ(parseVersion("1.0.0+linux.007"), parseVersion("1.0.0"));
  for (const char* text :
       {"1.0.0-", "1.0.0-a..b", "1.0.0-01", "1.0.0+", "1.0-beta", "1.0.0-é", "v1"})
    EXPECT_EQ(parseVersion(text), std::nullopt) << text;
}

TEST(Versions, APreReleaseIsBelowItsReleaseAndBeyondTheOneBefore) {
  const Version beta = parseVersion("2.0.0-beta.2").value();
  for (const char* range :
       {"*", "^2.0.0-beta.1", ">=1.0", "2.0.0-beta.2", ">2.0.0-alpha <2.0.0-rc"})
    EXPECT_EQ(satisfies(beta, range), true) << range;
  for (const char* range : {"^2.0", "^1.0", "<2", "2.0.0", "^2.0.0-beta.3"})
    EXPECT_EQ(satisfies(beta, range), false) << range;
  EXPECT_EQ(satisfies(parseVersion("1.3.0-rc.1").value(), "^1.0"), true);
}

} // namespace
} // namespace kata::test
