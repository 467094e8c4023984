// What players stored with 1.0.0, opened by today's game.

#include "support/scratch.hpp"

#include <items/events.hpp>
#include <kata/events/combat.hpp>
#include <kata/events/facts.hpp>
#include <kata/events/game.hpp>
#include <kata/events/hud.hpp>
#include <kata/events/items.hpp>
#include <kata/events/map.hpp>
#include <kata/events/physics.hpp>
#include <kata/events/player.hpp>
#include <kata/events/preferences.hpp>
#include <kata/events/rooms.hpp>
#include <kata/events/saves.hpp>
#include <kata/events/spawning.hpp>
#include <lampad/events.hpp>
#include <player/events.hpp>

#include <gmock/gmock.h>

#include <set>

namespace kata::test {
namespace {

using testing::HasSubstr;
using testing::IsSupersetOf;
using Names = std::set<std::string>;
using Counts = std::map<std::string, int>;

Names operator+(Names names, const Names& more) {
  names.insert(more.begin(), more.end());
  return names;
}

/// The playthrough as it stood when 1.0.0 saved it.
struct Progress {
  std::string player;
  bool withLampad = false;
  std::string room;
  std::string entry;
  Names facts;
  Counts items;
  Names cleared;
  float maxHealth = 0;
  std::string weapon;
  std::string potion;
  Names objectives;

  friend void PrintTo(const Progress& progress, std::ostream* out) { *out << progress.player; }
};

const Progress kennels{
    .player = "kennels",
    .room = "kennels3",
    .entry = "south",
    .facts = {"completed.tutorialGuide", "completed.hecate", "completed.merchant",
              "completed.wanderingSpirit", "completed.sealedGuardian", "met.singer",
              "seen.kennels"},
    .items = {{"areaSpell", 1}, {"gold", 112}, {"strengthPotion", 1}},
    .cleared = {"selection", "kennels1", "kennels2", "kennelsLarder"},
    .maxHealth = 100,
    .weapon = "sword",
    .potion = "strengthPotion",
    .objectives = {"Find the Bone Key in the Ossuary.", "Find Cerberus, deep in the Kennels."}};

const Progress cerberus{
    .player = "cerberus",
    .withLampad = true,
    .room = "ossuary1",
    .entry = "south",
    .facts = kennels.facts + Names{"seen.shrine", "defeated.cerberus", "cleared.kennels",
                                   "lampad.quenched", "lampad.vigil"},
    .items = {{"areaSpell", 1},
              {"gold", 14},
              {"healthPotion", 5},
              {"pomegranateSeed", 1},
              {"houndsCollar", 1},
              {"lampadOil", 2},
              {"lampadTorch", 1},
              {"swordUpgrade", 2},
              {"knifeUpgrade", 1}},
    .cleared = kennels.cleared + Names{"kennels3", "kennels4", "kennels5", "kennelsShrine",
                                       "kennelsLair", "lampadGrove"},
    .maxHealth = 140,
    .weapon = "sword",
    .potion = "healthPotion",
    .objectives = {"Find the Bone Key in the Ossuary.", "Take the west bookshelf to the Ossuary."}};

const Progress abyss{
    .player = "abyss",
    .withLampad = true,
    .room = "abyss3",
    .entry = "west",
    .facts = cerberus.facts + Names{"seen.ossuary", "defeated.coven", "opened.abyss", "seen.abyss"},
    .items = {{"areaSpell", 1},
              {"gold", 128},
              {"healthPotion", 5},
              {"pomegranateSeed", 1},
              {"houndsCollar", 1},
              {"lampadOil", 2},
              {"lampadTorch", 1},
              {"swordUpgrade", 3},
              {"knifeUpgrade", 2},
              {"bowUpgrade", 1},
              {"strengthPotion", 1},
              {"shieldPotion", 1},
              {"freezeBomb", 1},
              {"boneKey", 1},
              {"covenSeal", 1}},
    .cleared = cerberus.cleared + Names{"ossuary1", "ossuary2", "ossuary3", "ossuary4", "ossuary5",
                                        "ossuaryCharnel", "ossuaryCoven", "abyss1", "abyss2"},
    .maxHealth = 140,
    .weapon = "bow",
    .potion = "healthPotion",
    .objectives = {"Unlock the door in the Bonecaller's Rotunda.",
                   "Take back your sister's name from the Demon."}};

/// The shipped game, on a copy of a player's folder.
class Returning : public testing::Test {
protected:
  void become(const std::string& player) {
    std::filesystem::copy(sourceFolder() / "tests/released/1.0.0/players" / player, user.path,
                          std::filesystem::copy_options::recursive);
  }

  void launch(bool withLampad) {
    TestSetup setup{.pluginDirs = {buildFolder() / "tests/released/plugins"},
                    .userDir = user.path,
                    .title = true,
                    .answerTicks = 10};
    setup.plugins = {"bosses", "breakables",  "cerberus", "enemies",   "hud",
                     "items",  "facts",       "menus",    "narrative", "npcs",
                     "player", "preferences", "quests",   "rooms",     "saves",
                     "traps",  "monsters",    "levers",   "allies",    "relics"};
    if (withLampad) setup.plugins.emplace_back("lampad");
    game.emplace(setup);
    game->tick(5);
  }

  void load(const Progress& progress) {
    become(progress.player);
    launch(progress.withLampad);
    game->send(LoadGame{1});
  }

  Counts items() {
    Counts counts;
    for (const ItemHeld& held : game->all<ItemHeld>()) counts[held.tag.str()] = held.count;
    return counts;
  }

  /// What the interact key could do anywhere in the room.
  std::string offers() {
    std::string prompts;
    for (const Offer& offer : game->all<Offer>()) prompts += offer.prompt.str() + "\n";
    return prompts;
  }

  void expectLampadProgress() {
    const auto* tally = game->get<lampad::Tally>();
    ASSERT_NE(tally, nullptr);
    EXPECT_EQ(tally->quenched, 2);
    EXPECT_EQ(tally->swept, 2);
    EXPECT_NE(game->get<Modifier>(game->player(), Name("lampad.vigil")), nullptr);
    EXPECT_TRUE(game->seen<lampad::RitePerformed>().empty());
  }

  Scratch user;
  std::optional<TestGame> game;
};

/// Its source knows only SLOW and FREEZE, and nothing of variants.
TEST(ReleasedPlugin, ItsEnemiesFeelANewSlowAndANewStunAndTakeVariants) {
  TestGame game({.plugins = {"lampad", "creatures", "player"},
                 .room = "lampadGrove",
                 .documents = {{"effects/new.yaml",
                                "effects: [{id: tar, seconds: 9, modifiers: {stat: move_speed, "
                                "factor: 0.25}}, {id: stun, base: freeze, seconds: 9}]"},
                               {"creatures/new.yaml",
                                "creatures: [{id: elder, base: lampad, hurl: {damage: 1}}]"}},
                 .pluginDirs = {(buildFolder() / "tests/released/plugins").string()}});
  const Entity elder = game.mint();
  game.send(SpawnEntity{elder, "elder", 1, 1, {}, {R"({"drowse": 3, "health": 70})"}});
  EXPECT_EQ(game.health(elder), 70);
  const auto stride = [&] {
    const Vec2 from = game.position(elder);
    game.wait(0.5F);
    return distance(from, game.position(elder));
  };
  EXPECT_NEAR(stride(), 0.8, 0.02);
  game.send(ApplyEffect{elder, named<Effect>("tar")});
  EXPECT_NEAR(stride(), 0.2, 0.02);
  game.send(ApplyEffect{elder, named<Effect>("stun")});
  game.wait(4);
  for (const lampad::Hurled& hurled : game.seen<lampad::Hurled>()) EXPECT_NE(hurled.entity, elder);
  EXPECT_THAT(game.problems(), testing::Not(HasSubstr("health"))) << "its `with` has only drowse";
}

struct Save : Returning, testing::WithParamInterface<Progress> {};
INSTANTIATE_TEST_SUITE_P(Campaign, Save, testing::Values(kennels, cerberus, abyss));

TEST_P(Save, OpensWhole) {
  const Progress& saved = GetParam();
  load(saved);

  const auto entered = game->seen<RoomEntered>();
  ASSERT_EQ(entered.size(), 1U);
  EXPECT_EQ(entered[0].roomId.str(), saved.room);
  EXPECT_EQ(entered[0].entry.str(), saved.entry);
  EXPECT_FALSE(game->all<RoomHold>().empty()) << "its fight was still to come";
  EXPECT_EQ(game->all<SaveSlot>().first()->status, SlotStatus::GOOD);

  // A later game may hold further facts and objectives, but none of the story's ahead of time.
  Names facts, objectives, cleared;
  const Names story = abyss.facts + Names{"completed.singer", "defeated.demon", "named.sister"};
  for (const Fact& fact : game->all<Fact>())
    if (story.contains(fact.tag.str())) facts.insert(fact.tag.str());
  for (const Objective& objective : game->all<Objective>()) objectives.insert(objective.text.str());
  for (const KnownRoom& room : game->all<KnownRoom>())
    if (room.cleared) cleared.insert(room.tag.str());
  EXPECT_EQ(facts, saved.facts);
  EXPECT_THAT(objectives, IsSupersetOf(saved.objectives));
  EXPECT_EQ(cleared, saved.cleared);

  EXPECT_EQ(items(), saved.items);
  EXPECT_EQ(game->health(game->player()), saved.maxHealth);
  EXPECT_EQ(game->get<WeaponInHand>(game->player())->weapon.str(), saved.weapon);
  ASSERT_NE(game->get<PotionChosen>(), nullptr);
  EXPECT_EQ(game->get<PotionChosen>()->itemId.str(), saved.potion);
  if (saved.withLampad) expectLampadProgress();
  EXPECT_EQ(game->problems(), "");
}

TEST_P(Save, ItsClearedRoomsStayCleared) {
  load(GetParam());
  for (const std::string& room : GetParam().cleared) {
    game->forget();
    game->send(EnterRoom{room});
    EXPECT_EQ(game->all<CurrentRoom>().first()->roomId.str(), room);
    EXPECT_TRUE(game->seen<RoomHold>().empty()) << room;
  }
  EXPECT_EQ(items(), GetParam().items) << "no reward is given twice";
}

TEST_F(Returning, WhatWasSmashedOpenedOrTakenStaysSo) {
  load(cerberus);
  game->send(EnterRoom{"kennelsLarder"});
  EXPECT_THAT(offers(), Not(HasSubstr("chest")));
  game->forget();
  game->send(HitArea{.source = game->player(),
                     .faction = "human",
                     .x = 13,
                     .y = 5,
                     .radius = 12,
                     .amount = 1,
                     .throughWalls = true});
  EXPECT_TRUE(game->seen<DropLoot>().empty()) << "no urn was left whole";
  game->send(EnterRoom{"kennelsLair"});
  EXPECT_THAT(offers(), Not(HasSubstr("Collar")));
  game->send(EnterRoom{"lampadGrove"});
  EXPECT_THAT(offers(), Not(HasSubstr("Torch")));
}

TEST_F(Returning, TrapsThatFellStillStayStill) {
  load(cerberus);
  game->send(EnterRoom{"kennels3"});
  game->send(MoveEntity{game->player(), 15, 6});
  game->wait(6);
  EXPECT_EQ(game->health(game->player()), cerberus.maxHealth);
}

TEST_F(Returning, AnOutsidePluginsProgressOutlastsASaveMadeWithoutIt) {
  become("abyss");
  launch(false);
  game->send(LoadGame{1});
  game->send(EnterRoom{"selection"});
  game.reset();

  launch(true);
  game->send(LoadGame{1});
  EXPECT_EQ(game->all<CurrentRoom>().first()->roomId.str(), "selection");
  EXPECT_EQ(items(), abyss.items);
  expectLampadProgress();
}

TEST_F(Returning, OptionsKeepTheirChoices) {
  become("customised");
  launch(true);
  std::map<std::string, std::string> chosen;
  for (const Preference& it : game->all<Preference>()) chosen[it.tag.str()] = it.value.str();
  const decltype(chosen) stored{{"difficulty", "harsh"},     {"flashes", "off"},
                                {"lampadTemper", "fierce"},  {"musicVolume", "80"},
                                {"pauseOnFocusLoss", "off"}, {"screenShake", "off"},
                                {"textSize", "large"},       {"textSpeed", "fast"}};
  EXPECT_THAT(chosen, IsSupersetOf(stored));
  EXPECT_EQ(game->problems(), "");
}

TEST_F(Returning, AHarshGameWithFierceLampadsTriplesAnEmber) {
  become("customised");
  launch(true);
  game->send(GameStarted{.roomId = "lampadGrove"});
  ASSERT_TRUE(game->waitUntil([&] { return !game->seen<DamageTaken>().empty(); }, 10));
  EXPECT_EQ(game->seen<DamageTaken>()[0].amount, 4 * 2 * 1.5F);
}

} // namespace
} // namespace kata::test
