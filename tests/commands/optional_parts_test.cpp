// Content that is meant for an `optional` plugin.

#include "support/probes.hpp"

namespace kata::test {
namespace {

using testing::Not;

class OptionalParts : public testing::Test {
protected:
  OptionalParts() {
    const std::string needs =
        "requires: [items, rooms, creatures, enemies, npcs, narrative, player]\n";
    here.plugin("cellars", "versioned",
                needs + "settings: {serves: [1]}\nprovides: {facts: [cellars.dry]}");
    here.write("cellars/content/items/brew.yaml",
               "items: [{id: cellarBrew, name: Brew, kind: treasure, texture: "
               "images/items/icons.atlas, animation: gold}]");
    here.write("cellars/content/creatures/vat.yaml", "creatures: [{id: vatCrawler, base: rat}]");
    here.write("cellars/content/rooms/cellar.yaml",
               "layout: \"####\\n#..#\\n####\"\nentryPoints: [{id: start, x: 1, y: 1}]\n"
               "exits: [{x: 2, y: 1, to: selection}]");
    here.write("cellars/content/rooms/selection.patch.yaml",
               "exits: [{id: trapdoor, x: 19, y: 21, to: cellar}]");
    std::filesystem::copy(here.path / "mods/cellars", here.path / "cellars");
    std::filesystem::remove_all(here.path / "mods/cellars");
    here.plugin("addon", "", needs + "optional: [cellars]");
  }

  void add(const std::string& path, const std::string& text) const {
    here.write("mods/addon/content/" + path, text);
  }
  Outcome run(const std::string& command) const {
    return here.katabasis(command + " --plugin-dir mods --enable addon");
  }
  void expectCleanHoweverItIsAbsent() const {
    for (const std::string how : {"", "--plugin-dir cellars"}) {
      const Outcome outcome = run("check --strict " + how);
      EXPECT_EQ(outcome.status, 0) << how << outcome.err;
    }
    const Outcome present = run("check --plugin-dir cellars --enable cellars");
    EXPECT_EQ(present.status, 0) << present.err;
    EXPECT_THAT(present.err, Not(HasSubstr("note: ")));
  }

  Scratch here;
};

TEST_F(OptionalParts, PatchesOfItsFilesAndEntriesAreSkipped) {
  add("rooms/cellar.patch.yaml", "title: A drier cellar");
  add("rooms/selection.patch.yaml", "exits: [{id: trapdoor, x: 18}]");
  expectCleanHoweverItIsAbsent();
  add("rooms/selection.patch.yaml", "exits: [{id: trapdoor, remove: true}]");
  expectCleanHoweverItIsAbsent();
}

TEST_F(OptionalParts, OnlyTheEntryThatNamesItsThingGoes) {
  add("rooms/selection.patch.yaml",
      "enemySpawns: [{kind: vatCrawler, x: 16, y: 12}, {kind: spider, x: 17, y: 12}]");
  add("items/merchant.patch.yaml", "shops: [{id: merchant, wares: [{id: cellarBrew, price: 30}]}]");
  expectCleanHoweverItIsAbsent();
  here.write("s.yaml", "room: selection\nsteps:\n- never: {spawnEntity: {x: 16, y: 12}}\n"
                       "- expect: {spawnEntity: {kind: spider}}");
  EXPECT_EQ(run("scenario s.yaml").status, 0);
  EXPECT_EQ(run("scenario s.yaml --plugin-dir cellars --enable cellars").status, 1);
}

TEST_F(OptionalParts, WhatIsBuiltOnSomethingSkippedIsSkippedToo) {
  add("creatures/big.yaml", "creatures: [{id: hulk, base: vatCrawler}]");
  add("rooms/selection.patch.yaml", "enemySpawns: [{kind: hulk, x: 16, y: 12}]");
  expectCleanHoweverItIsAbsent();
  EXPECT_THAT(run("list kinds").out, Not(HasSubstr("hulk")));
}

TEST_F(OptionalParts, ItsEventsAndNamesInEventsAreNoMistake) {
  add("rooms/selection.patch.yaml",
      "triggers: [{on: roomCleared, publish: {giveItem: {itemId: cellarBrew}}},\n"
      "  {on: hurt, publish: {giveItem: {itemId: cellarBrew}}}]");
  expectCleanHoweverItIsAbsent();
  add("rooms/selection.patch.yaml",
      "triggers: [{on: cellarFlooded, publish: endGame}, {on: hurt, publish: floodCellar}]");
  EXPECT_EQ(run("check --strict --enable devtools").status, 0);
}

TEST_F(OptionalParts, SoAreItsWeaponsAndItsArt) {
  here.write("cellars/content/settings/player.patch.yaml", "weapons: {bungStarter: {base: sword}}");
  std::filesystem::create_directories(here.path / "cellars/content/images");
  std::filesystem::copy(sourceFolder() / "plugins/display/content/images/display/icon.png",
                        here.path / "cellars/content/images/hogshead.png");
  add("settings/player.patch.yaml",
      "weapons: {bungStarter: {aimCone: 5}, mallet: {base: bungStarter}}");
  add("items/cask.yaml", "items: [{id: cask, name: Cask, texture: images/hogshead.png}]");
  expectCleanHoweverItIsAbsent();
}

TEST_F(OptionalParts, ItsFactsAreFalseAtDoorsAndTriggersEvenIfItIsInstalled) {
  add("rooms/selection.patch.yaml",
      "triggers: [{when: cellars.dry, publish: {giveItem: {itemId: gold}}}]\n"
      "exits: [{id: hatch, x: 18, y: 21, to: kennels1, when: cellars.dry}]");
  here.write("s.yaml", "room: selection\nsteps:\n- never: giveItem\n"
                       "- state: {exitMark: {tag: hatch, open: false}}");
  EXPECT_EQ(run("scenario s.yaml --plugin-dir cellars").status, 0);
}

TEST_F(OptionalParts, ASlipIsStillFoundAndSoIsAnyOtherMistake) {
  add("items/merchant.patch.yaml", "shops: [{id: merchant, wares: [{id: helthPotion, price: 3}]}]");
  add("rooms/selction.patch.yaml", "title: Home");
  add("rooms/kennels1.patch.yaml", "titel: Home");
  const Outcome outcome = run("check");
  EXPECT_EQ(outcome.out, "3 errors, 0 warnings\n");
  add("items/merchant.patch.yaml", "shops: [{id: merchnat, wares: [{id: gold, price: 3}]}]");
  EXPECT_THAT(run("check").err, Not(HasSubstr("meant for cellars")));
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("did you mean 'healthPotion'?"),
                                 HasSubstr("did you mean 'rooms/selection.yaml'?"),
                                 HasSubstr("did you mean 'title'?")));
}

TEST_F(OptionalParts, WithNoOptionalPluginTheseAreErrors) {
  here.write("mods/addon/plugin.yaml", "{id: addon, version: 1.0.0, requires: [items, rooms]}");
  add("rooms/cellar.patch.yaml", "title: A drier cellar");
  add("items/merchant.patch.yaml", "shops: [{id: merchant, wares: [{id: cellarBrew, price: 30}]}]");
  const Outcome outcome = run("check");
  EXPECT_EQ(outcome.out, "2 errors, 0 warnings\n");
  EXPECT_THAT(outcome.err, HasSubstr("there is no 'rooms/cellar.yaml' to patch"));
}

} // namespace
} // namespace kata::test
