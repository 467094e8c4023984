#include "key_map.hpp"

#include <gmock/gmock.h>

namespace kata::display {
namespace {

using K = sf::Keyboard;
using testing::ElementsAre;
using testing::IsEmpty;

struct Keys : testing::Test {
  KeyMap bind(const Bindings& bindings) { return {bindings, {}, problems}; }

  std::string said;
  Problems problems{[this](KataSeverity, Node, std::string_view message, std::string_view remedy) {
    said.append(message).append(": ").append(remedy);
  }};
};

TEST_F(Keys, APressGivesAllOfTheKeysActionsAndDoesNotRepeat) {
  KeyMap keys = bind({{"dash", {"Space"}}, {"confirm", {"space", "Enter"}}});
  EXPECT_THAT(keys.press(K::Space), ElementsAre("confirm", "dash"));
  EXPECT_THAT(keys.press(K::Space), IsEmpty());
  EXPECT_THAT(keys.press(K::Unknown), IsEmpty());
  EXPECT_EQ(said, "");
}

TEST_F(Keys, AnActionIsHeldUntilItsLastKeyIsReleased) {
  KeyMap keys = bind({{"up", {"W", "Up"}}});
  keys.press(K::W);
  keys.press(K::Up);
  EXPECT_THAT(keys.release(K::W), IsEmpty());
  EXPECT_THAT(keys.release(K::Up), ElementsAre("up"));
  EXPECT_THAT(keys.release(K::Up), IsEmpty());
}

TEST_F(Keys, ReleasingAllEndsEveryHoldAndLetsKeysBePressedAgain) {
  KeyMap keys = bind({{"up", {"W"}}, {"left", {"A"}}, {"down", {"S"}}});
  keys.press(K::W);
  keys.press(K::A);
  EXPECT_THAT(keys.releaseAll(), ElementsAre("left", "up"));
  EXPECT_THAT(keys.press(K::W), ElementsAre("up"));
}

TEST_F(Keys, OnlyAFirstKeyThatIsNotTheStandardOneGetsALabel) {
  const KeyMap keys = bind({{"dash", {"leftshift", "Space"}}, {"attack", {"J", "X"}}});
  EXPECT_THAT(keys.labels(), ElementsAre(testing::Pair("dash", "LeftShift")));
}

TEST_F(Keys, AnUnknownKeyIsAnErrorThatNamesTheNearest) {
  bind({{"dash", {"Spcae"}}});
  EXPECT_EQ(problems.errors(), 1);
  EXPECT_EQ(said, "there is no key called 'Spcae': did you mean 'Space'?");
}

TEST_F(Keys, AMisspeltActionIsWarnedAboutButANewOneIsWelcome) {
  EXPECT_THAT(bind({{"whistle", {"V"}}}).press(K::V), ElementsAre("whistle"));
  EXPECT_EQ(said, "");
  bind({{"atack", {"X"}}});
  EXPECT_EQ(problems.errors(), 0);
  EXPECT_THAT(said, testing::HasSubstr("'attack'"));
}

} // namespace
} // namespace kata::display
