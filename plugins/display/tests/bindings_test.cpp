#include "input/key_bindings.hpp"
#include "input/key_names.hpp"
#include "input/old_bindings.hpp"

#include <gmock/gmock.h>

#include <random>

namespace kata::display {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

struct Keys : testing::Test {
  KeyBindings bind(const WrittenBindings& written, InputDevice device = InputDevice::KEYBOARD) {
    return {device, written, {}, problems};
  }
  KeyBindings usual() {
    return bind({{"up", {"W", "Up"}},
                 {"down", {"S", "Down"}},
                 {"dash", {"Space"}},
                 {"attack", {"J"}},
                 {"confirm", {"Space", "J", "Enter"}},
                 {"cancel", {"Esc"}},
                 {"pause", {"Esc"}}});
  }

  std::string said;
  Problems problems{[this](KataSeverity, Node, std::string_view message, std::string_view remedy) {
    said.append(message).append(": ").append(remedy);
  }};
};

TEST_F(Keys, AKeyMeansAllOfItsActionsWhateverCaseItWasWrittenIn) {
  const KeyBindings keys = bind({{"dash", {"Space"}}, {"confirm", {"space", "Enter"}}});
  EXPECT_THAT(keys.actionsOf("Space", false), ElementsAre("confirm", "dash"));
  EXPECT_THAT(keys.actionsOf("Z", false), IsEmpty());
  EXPECT_EQ(said, "");
}

TEST_F(Keys, AnUnknownKeyOrButtonIsAnErrorThatNamesTheNearest) {
  bind({{"dash", {"Spcae"}}});
  EXPECT_EQ(std::exchange(said, ""), "there is no key called 'Spcae': did you mean 'Space'?");
  bind({{"dash", {"Strat"}}}, InputDevice::GAMEPAD);
  EXPECT_EQ(said, "there is no button called 'Strat': did you mean 'Start'?");
  EXPECT_EQ(problems.errors(), 2);
}

TEST_F(Keys, AMisspeltActionIsWarnedAboutButANewOneIsWelcome) {
  EXPECT_THAT(bind({{"whistle", {"V"}}}).actionsOf("V", false), ElementsAre("whistle"));
  EXPECT_EQ(said, "");
  bind({{"atack", {"X"}}});
  EXPECT_EQ(problems.errors(), 0);
  EXPECT_THAT(said, testing::HasSubstr("'attack'"));
}

TEST_F(Keys, AProvidedActionGetsItsWishIfThatIsFreeAndElseASpareKey) {
  KeyBindings keys = usual();
  keys.setYielding({}, {"W", "F", "G", "H"});
  keys.setProvided({{"chant", ""}, {"drum", "F"}, {"horn", "F"}, {"lyre", "Esc"}, {"dash", "V"}});
  EXPECT_THAT(keys.keysOf("drum"), ElementsAre("F"));
  EXPECT_THAT(keys.keysOf("chant"), ElementsAre("G"));
  EXPECT_THAT(keys.keysOf("horn"), ElementsAre("H"));
  EXPECT_THAT(keys.keysOf("lyre"), IsEmpty());
  EXPECT_THAT(keys.actions(), Contains("lyre")); // so that it can be bound
  EXPECT_THAT(keys.keysOf("dash"), ElementsAre("Space"));
}

TEST_F(Keys, ANewActionGivesWayToWhatTheGameOrThePlayerHasBound) {
  KeyBindings keys =
      bind({{"dash", {"Space"}}, {"usePotion", {"5"}}, {"weapon4", {"4"}}, {"weapon5", {"5"}}});
  keys.setYielding({"weapon4", "weapon5"}, {"F", "G", "H", "C"});
  keys.setProvided({{"whistle", "V"}});
  keys.restore("dash", "4 V G");
  for (const char* key : {"4", "V", "G"})
    EXPECT_THAT(keys.actionsOf(key, false), ElementsAre("dash"));
  EXPECT_THAT(keys.actionsOf("5", false), ElementsAre("usePotion"));
  EXPECT_THAT(keys.keysOf("weapon5"), ElementsAre("F"));
  EXPECT_THAT(keys.keysOf("weapon4"), ElementsAre("H"));
  EXPECT_THAT(keys.keysOf("whistle"), ElementsAre("C"));
  EXPECT_EQ(keys.stored("weapon4") + keys.stored("whistle"), "");
  keys.reset();
  EXPECT_THAT(keys.keysOf("weapon4"), ElementsAre("4"));
}

TEST_F(Keys, RebindingAProvidedActionMovesNoOtherAndOutlastsANewMod) {
  KeyBindings keys = usual();
  keys.setYielding({}, {"F", "G"});
  keys.setProvided({{"drum", "V"}, {"horn", "V"}});
  EXPECT_FALSE(keys.bind("drum", "T"));
  EXPECT_THAT(keys.keysOf("horn"), ElementsAre("F"));
  EXPECT_FALSE(keys.bind("drum", "V"));
  EXPECT_EQ(keys.stored("drum"), "V");
  keys.setProvided({{"bell", "V"}, {"drum", "V"}});
  EXPECT_THAT(keys.actionsOf("V", false), ElementsAre("drum"));
  EXPECT_THAT(keys.keysOf("bell"), ElementsAre("F"));
}

TEST_F(Keys, AFreeKeyReplacesOnlyTheActionsFirst) {
  KeyBindings keys = usual();
  EXPECT_FALSE(keys.bind("up", "T"));
  EXPECT_THAT(keys.keysOf("up"), ElementsAre("T", "Up"));
  EXPECT_THAT(keys.actionsOf("W", false), IsEmpty());
}

TEST_F(Keys, ATakenKeyIsSwappedButMenusKeepTheirShareOfIt) {
  KeyBindings keys = usual();
  EXPECT_EQ(keys.bind("dash", "J"), "attack");
  EXPECT_THAT(keys.keysOf("attack"), ElementsAre("Space"));
  EXPECT_THAT(keys.keysOf("confirm"), ElementsAre("Space", "J", "Enter"));
}

TEST_F(Keys, EscEndsACaptureAndGoesOnPausingWhenPauseIsMoved) {
  KeyBindings keys = usual();
  keys.bind("dash", "Esc");
  EXPECT_THAT(keys.keysOf("dash"), ElementsAre("Space"));
  keys.bind("pause", "P");
  EXPECT_THAT(keys.keysOf("pause"), ElementsAre("P", "Esc"));
  EXPECT_THAT(keys.actionsOf("Esc", false), ElementsAre("cancel", "pause"));
}

TEST_F(Keys, AnArrowCanAttackInPlayAndStillSteersMenus) {
  KeyBindings keys = usual();
  keys.bind("attack", "Up");
  EXPECT_THAT(keys.actionsOf("Up", false), testing::Not(Contains("up")));
  EXPECT_THAT(keys.actionsOf("Up", true), ElementsAre("attack", "up"));
}

TEST_F(Keys, NoRunOfRebindingsLosesAnActionMakesAClashOrShutsThePlayerOut) {
  const std::vector<std::string> pool{"W", "S", "Up", "Down", "Space", "J", "Enter", "Esc", "X"};
  KeyBindings keys = usual();
  const std::vector<Name> actions = keys.actions();
  std::seed_seq seed{1};
  std::mt19937 random(seed);
  const auto among = [&](const std::string& key, bool inMenu, List<Name> wanted) {
    std::vector<Name> found = keys.actionsOf(key, inMenu);
    std::erase_if(found, [&](Name action) { return !wanted.contains(action); });
    return found;
  };
  for (int i = 0; i < 500; ++i) {
    keys.bind(actions[random() % actions.size()], pool[random() % pool.size()]);
    for (const Name action : actions) ASSERT_THAT(keys.keysOf(action), testing::Not(IsEmpty()));
    for (const std::string& key : pool) {
      ASSERT_LE(among(key, false, {"up", "down", "dash", "attack", "pause"}).size(), 1U) << key;
      ASSERT_LE(among(key, true, {"up", "down", "confirm", "cancel"}).size(), 1U) << key;
    }
    ASSERT_THAT(keys.actionsOf("Down", true), Contains("down"));
    ASSERT_THAT(keys.actionsOf("Enter", true), Contains("confirm"));
    ASSERT_THAT(keys.actionsOf("Esc", true), Contains("cancel"));
    ASSERT_THAT(keys.actionsOf("Esc", false), Contains("pause"));
  }
}

TEST_F(Keys, OnlyChangesAreStoredAndTheyReadBack) {
  KeyBindings keys = usual();
  keys.bind("up", "T");
  EXPECT_EQ(keys.stored("up"), "T Up");
  EXPECT_EQ(keys.stored("down"), "");

  KeyBindings later = usual();
  EXPECT_TRUE(later.restore("up", "t, up"));
  EXPECT_THAT(later.keysOf("up"), ElementsAre("T", "Up"));
  EXPECT_FALSE(later.restore("up", "T Elbow"));
  EXPECT_THAT(later.keysOf("up"), ElementsAre("W", "Up"));
}

TEST_F(Keys, AMouseButtonReplacesTheActionsButtonAndLeavesItsKey) {
  KeyBindings keys = bind({{"attack", {"J", "MouseLeft"}}, {"dash", {"Space"}}});
  keys.bind("attack", "MouseBack");
  EXPECT_THAT(keys.keysOf("attack"), testing::UnorderedElementsAre("J", "MouseBack"));
  keys.bind("dash", "WheelUp");
  EXPECT_THAT(keys.keysOf("dash"), testing::UnorderedElementsAre("Space", "WheelUp"));
}

TEST_F(Keys, LettersOfVersionOneBecomeThePlacesThatTypeThem) {
  KeyBindings keys =
      bind({{"up", {"W", "Up"}}, {"ability", {"Q"}}, {"attack", {"J", "MouseLeft"}}});
  keys.restore("up", "Z Up");
  keys.restore("attack", "M");
  KeyboardLayout azerty;
  azerty.typedAt = {{"Z", "W"}, {"Q", "A"}, {"M", "Semicolon"}};
  migrateKeys(keys, azerty);
  EXPECT_THAT(keys.keysOf("up"), ElementsAre("W", "Up"));
  EXPECT_THAT(keys.keysOf("ability"), ElementsAre("A"));
  EXPECT_THAT(keys.keysOf("attack"), ElementsAre("Semicolon", "MouseLeft"));
}

} // namespace
} // namespace kata::display
