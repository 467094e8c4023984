#include "pit.hpp"

#include <fmt/format.h>

#include <sstream>

namespace kata::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct Mistake {
  std::string file;
  std::string text; ///< the mistake is on its last line
  std::string message;
  std::string remedy;
};

Mistake effect(const std::string& entry, std::string message, std::string remedy) {
  return {"effects/a.yaml", "effects:\n- " + entry, std::move(message), std::move(remedy)};
}

Mistake trait(const std::string& keys, std::string message, std::string remedy) {
  return effect("{id: a, seconds: 1, " + keys + "}", std::move(message), std::move(remedy));
}

Mistake creature(const std::string& keys, std::string message, std::string remedy) {
  return {"creatures/a.yaml", "creatures:\n- {id: a, " + keys + "}", std::move(message),
          std::move(remedy)};
}

Mistake spawn(const std::string& keys, std::string message, std::string remedy) {
  return {"rooms/selection.patch.yaml", "enemySpawns:\n- {x: 16, y: 20, " + keys + "}",
          std::move(message), std::move(remedy)};
}

Mistake weapon(const std::string& entry, std::string message, std::string remedy) {
  return {"settings/player.patch.yaml", "weapons:\n  " + entry, std::move(message),
          std::move(remedy)};
}

TEST(Mistakes, EachIsFoundWithItsFileLineAndRemedy) {
  const std::string art = "image: images/rat.atlas, ";
  const std::string heal = "publish: {heal: {target: $self, amount: 1}}";
  const std::vector<Mistake> mistakes{
      effect("{id: a}", "would last no time", "add `seconds`"),
      effect("{id: a, base: frezee}", "there is no effect 'frezee'", "'freeze'"),
      effect("{id: a, base: a}", "go round in a circle", "base it on"),
      effect("{id: Burn, seconds: 1}", "cannot be called", "letter case"),
      trait("look: {animation: bubbles}", "has no animation 'bubbles'", ""),
      trait("immune: slwo", "there is no effect 'slwo'", "'slow'"),
      trait("modifiers: {stat: move_sped, factor: 2}", "there is no stat 'move_sped'",
            "'move_speed'"),
      trait("modifiers: {stat: reach}", "changes nothing", "add `factor`"),
      trait("modifiers: {stat: critical_chance, add: 1, chance: 0.2}", "only for damage_dealt",
            "as `add`"),
      trait("modifiers: {stat: damage_taken, add: 1, damageType: fier}", "of the type 'fier'",
            "'fire'"),
      trait("modifiers: {stat: damage_taken, add: 1, via: traps}", "no blow comes via 'traps'",
            "'trap'"),
      trait("triggers: {on: hurts, " + heal + "}", "no moment or event 'hurts'", "'hurt'"),
      trait("triggers: {on: think, " + heal + "}", "no trigger hears it", "every"),
      trait("triggers: {on: {hit: {wepon: bow}}, " + heal + "}", "has no field 'wepon'",
            "'weapon'"),
      trait("triggers: {on: hurt, when: $lots > 1, " + heal + "}", "there is no $lots", "'$lost'"),
      trait("triggers: {on: dash, publish: {heal: {target: $other}}}", "there is no $other", ""),
      trait("triggers: {on: hit, publish: {heal: {amount: $other}}}", "needs a number",
            "$other.health"),
      trait("triggers: {on: hit, publish: {applyEffect: {effect: brun}}}", "no effect 'brun'",
            "'burn'"),
      trait("triggers: {on: hit, publish: {spawnEntity: {entity: $new, kind: ratt}}}", "'ratt'",
            "'rat'"),
      trait("triggers: {on: hit, publish: {spawnEntity: {kind: rat}}}", "no entity",
            "entity: $new"),
      trait("triggers: {on: hit, publish: {eraseSave: {slot: 1}}}", "beyond the playthrough",
            "library"),
      trait("triggers: {on: death, publish: {hitArea: {source: $self}}}", "source has died",
            "remove `source`"),
      trait("triggers: {on: hit, chance: 25%, " + heal + "}", "must be a finite number",
            "0.25 for 25%"),
      trait("triggers: {on: hit, publish: {hitArea: {amount: 1}}}", "has no 'x'", "x: $x, y: $y"),
      trait("triggers: {on: hit, publish: {hitArea: {x: 1, amount: 1, faction: player}}}",
            "no faction 'player'", "$self.faction"),
      trait("triggers: {on: hit, publish: {floatText: {text: $lost}}}", "not worked out", ""),
      trait("triggers: {on: {hit: {weapon: bwo}}, " + heal + "}", "no weapon 'bwo'", "'bow'"),
      trait("triggers: {on: hit, when: $other.kind == 'Rat', " + heal + "}", "kind 'Rat'", "'rat'"),
      trait("triggers: {on: hit, when: $weapon == bow, " + heal + "}", "taken for a fact",
            "== 'bow'"),
      trait("modifiers: {stat: move_speed, add: 1, weapon: bow}", "picks blows", "remove it"),
      creature("base: rat, hunts: player", "no faction 'player'", "human"),
      creature("base: rat, triggers: {on: attack, " + heal + "}", "only the hero", "on: hit"),
      weapon("Bow: {quick: {damage: 1}}", "there is no weapon 'Bow'", "'bow'"),
      weapon("bow: {quick: {count: 3}}", "unknown key 'count'", "under `shot`"),
      creature("health: 5", "'image' is missing", "`base:`"),
      creature("base: ratt", "based on the kind 'ratt'", "'rat'"),
      creature("base: urn", "based on the kind 'urn'", ""),
      creature("base: rat, helth: 5", "unknown key 'helth'", "'health'"),
      creature("base: rat, image: images/spider.atlas", "has no animation 'charge'", ""),
      creature(art + "behaviours: {use: shot}", "no behaviour 'shot'", "'shoot'"),
      creature(art + "behaviours: chase", "needs `use`", "{use: chase}"),
      creature(art + "behaviours: {use: shoot, count: 0}", "'count' must be from 1", ""),
      creature(art + "behaviours: {use: summon}", "'kind' is missing", ""),
      creature(art + "behaviours: {use: split, kind: ratt}", "'ratt'", "'rat'"),
      creature(art + "behaviours: [{use: chase}, {use: strike}]", "never used", "chase last"),
      creature(art + "phases: [{below: 0.2}, {below: 0.5}]", "not below the one before",
               "most health"),
      {"creatures/a.yaml", "creatures:\n- {id: rat, health: 90}", "enemies provides the kind 'rat'",
       "settings/enemies.patch.yaml"},
      spawn("kind: rat, with: {helth: 5}", "unknown key 'helth'", "'health'"),
      spawn("kind: rat, with: {health: -5}", "'health' must be more than 0", ""),
      spawn("kind: cerberus, with: {tos: 1}", "unknown key 'tos'", "'toss'"),
      weapon("fang: {base: knif}", "there is no weapon 'knif'", "'knife'"),
      weapon("bwo: {remove: true}", "there is no weapon 'bwo'", "'bow'"),
      weapon("fang: {base: knife, action: pause}", "already has another use", "of its own"),
      weapon("fang: {base: knife, quick: {effect: venom}}", "there is no effect 'venom'",
             "effects/")};

  for (const auto& [file, text, message, remedy] : mistakes) {
    Scratch here;
    here.plugin(
        "mod", "",
        "requires: {items: ^1.0, creatures: ^1.0, enemies: ^1.0, player: ^1.0, cerberus: ^1.0}");
    here.write("mods/mod/content/" + file, text + '\n');
    const Outcome outcome = here.katabasis("check --plugin-dir mods --enable mod --disable audio");
    const std::size_t at = outcome.err.find(message);
    ASSERT_NE(at, std::string::npos) << text << '\n' << outcome.err;
    const std::size_t line = outcome.err.rfind('\n', at) + 1;
    const std::size_t end = outcome.err.find('\n', outcome.err.find('\n', at) + 1);
    EXPECT_THAT(outcome.err.substr(line, end - line),
                AllOf(HasSubstr(file + ":2:"), HasSubstr(remedy)))
        << text;
  }
}

TEST(Example, TheVenomModChecksCleanIsShortAndPassesItsScenarios) {
  const std::filesystem::path folder = sourceFolder() / "docs/examples/venom";
  const Scratch here;
  const Outcome checked =
      here.katabasis(fmt::format("check --game '{}/game.yaml'", folder.string()));
  EXPECT_THAT(checked.out, testing::StartsWith("0 errors, 0 warnings")) << checked.err;

  std::ptrdiff_t lines = std::ranges::count(contentsOf(folder / "plugin.yaml"), '\n');
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder / "content"))
    if (file.path().extension() == ".yaml") lines += std::ranges::count(contentsOf(file), '\n');
  EXPECT_LT(lines, 150);

  for (const char* name : {"poison", "gear", "den"}) {
    const Outcome played =
        here.katabasis(fmt::format("scenario '{}/tests/{}.yaml'", folder.string(), name));
    EXPECT_EQ(played.status, 0) << played.err;
  }
}

TEST(Example, ThePageThatTeachesFromItQuotesItTruly) {
  std::istringstream page(contentsOf(sourceFolder() / "docs/modding/no-code.md"));
  std::string file;
  int quoted = 0;
  for (std::string line; std::getline(page, line);) {
    if (line.starts_with("    # venom/")) {
      file = contentsOf(sourceFolder() / "docs/examples" / line.substr(6));
    } else if (!line.starts_with("    ")) {
      file.clear();
    } else if (!file.empty()) {
      EXPECT_THAT(file, HasSubstr(line.substr(4) + '\n'));
      ++quoted;
    }
  }
  EXPECT_GT(quoted, 100);
}

} // namespace
} // namespace kata::test
